from evaluation.analysis.inspection import Inspection
from lexcore.charts import Chart, Point, scatter


def against_people(inspection: Inspection) -> Chart:
    pairs, result = inspection.pairs, inspection.result
    points = [
        Point(people, model, f"{row.word1} → {row.word2}")
        for row, people, model in zip(
            pairs.rows, pairs.scores.tolist(), inspection.predicted.tolist(), strict=True
        )
    ]
    title = f"{result.entry} against people on {result.column}"
    return scatter(title, points, "People’s score", "The model’s score")
