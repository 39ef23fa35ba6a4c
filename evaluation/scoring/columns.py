"""Cutting a new data set into the parts that models are ranked on."""

from itertools import product

import numpy as np

from annotation.models import Dataset
from evaluation.models import Column, Part
from evaluation.scoring.gold import Gold
from evaluation.scoring.yardsticks import Yardsticks, same_benchmark
from lexcore.splits import Split, held_out
from lexcore.words import WordPair

GRADED_PARTS = (Part.ALL, Part.RANDOM, Part.LEXICAL, Part.NEW_WORDS)

Wordings = dict[str, dict[int, WordPair]]


def make_columns(gold: Gold) -> None:
    dataset = gold.dataset
    if dataset.columns.exists():
        return
    history, yardsticks = _released_wordings(dataset), Yardsticks(gold)
    columns = []
    for part in GRADED_PARTS:
        rows = _rows_of(gold, part, history)
        benchmark = same_benchmark(gold, part, rows)
        columns.append(
            Column(
                study_id=dataset.study_id,
                dataset=dataset,
                part=part,
                name=dataset.name,
                benchmark=benchmark,
                rows=rows,
                size=len(rows),
                human=yardsticks.human(),
                ceiling=yardsticks.ceiling(rows),
                copy_source=yardsticks.copy_source(rows),
            )
        )
    Column.objects.bulk_create(columns, ignore_conflicts=True)


def _rows_of(gold: Gold, part: Part, history: list[Wordings]) -> list[int]:
    counts = np.ones(len(gold.rows), dtype=bool)
    if part.split:
        parts = dict(gold.dataset.study.pairs.values_list("position", f"{part.split}_split"))
        sources = [row.sources for row in gold.rows]
        new_words = part == Part.NEW_WORDS
        for wordings in history:
            kept = held_out(gold.pairs, sources, Split(parts, wordings), new_words_only=new_words)
            counts &= np.array(kept, dtype=bool)
    return np.flatnonzero(counts).tolist()


def _released_wordings(dataset: Dataset) -> list[Wordings]:
    """Every way in which its languages were ever released: a model may have learnt from any."""
    languages = list({dataset.lang1, dataset.lang2})
    versions: dict[str, list[dict[int, WordPair]]] = {language: [] for language in languages}
    for released in dataset.study.datasets.filter(kind=Dataset.Kind.RELEASE, lang1__in=languages):
        words = {
            source: WordPair(row.word1, row.word2)
            for row in released.rows()
            for source in row.sources
        }
        # A version that only lacks some pairs of a later one adds nothing.
        earlier = versions[released.lang1]
        earlier[:] = [*(old for old in earlier if not old.items() <= words.items()), words]
    choices = product(*(versions[language] or [{}] for language in languages))
    return [dict(zip(languages, choice, strict=True)) for choice in choices]
