"""What the stored installation, a sample study with two models, must still give."""

from annotation.models import Decision, Translation
from annotation.rating.counted import counted_scores
from evaluation.models import Result
from lexcore.words import Pair
from models_app.training.storing import load_trained


def summarise(study):
    counted = [counted_scores(edition, reviewed=True) for edition in study.editions.all()]
    pair = Pair("lion", "en", "animal", "en", "N")
    results = Result.objects.filter(entry__study=study)
    return {
        "work": {
            "ratings": [[len(scores), sum(scores.values())] for scores in counted],
            "translations": Translation.objects.filter(translator__study=study).count(),
            "decisions": Decision.objects.filter(pair__edition__study=study).count(),
            "datasets": {
                f"{dataset} {dataset.content_hash}": str(sum(row.score for row in dataset.rows()))
                for dataset in study.datasets.all()
            },
        },
        "predictions": {
            model.name: float(load_trained(model).score([pair])[0])
            for model in study.trained_models.all()
        },
        "results": results.count(),
    }
