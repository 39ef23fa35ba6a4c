"""Cutting a new data set into the parts that models are ranked on."""

from itertools import product

import numpy as np

from annotation.models import Dataset
from evaluation.models import Column, Part
from evaluation.scoring.gold import Gold
from evaluation.scoring.yardsticks import copied_scores, human_figures, same_benchmark
from lexcore.benchmarks import published_split
from lexcore.metrics.scoring import score_graded
from lexcore.splits import Split, held_out
from lexcore.words import WordPair

GRADED_PARTS = (Part.ALL, Part.RANDOM, Part.LEXICAL, Part.NEW_WORDS)

Wordings = dict[str, dict[int, WordPair]]


def make_columns(gold: Gold) -> None:
    dataset = gold.dataset
    if dataset.columns.exists():
        return
    history, benchmark = _released_wordings(dataset), same_benchmark(gold)
    human, ceiling = human_figures(dataset)
    copied = copied_scores(gold)
    columns = []
    for part in GRADED_PARTS:
        parts = _parts(dataset, part.split_name) if part.split_name else {}
        rows = _rows_of(gold, part, parts, history)
        copying = score_graded(gold.scores[rows], copied[rows], gold.groups(rows))
        is_published = benchmark and (not parts or _same_split(parts, part.split_name))
        columns.append(
            Column(
                study_id=dataset.study_id,
                dataset=dataset,
                part=part,
                name=dataset.name,
                benchmark=benchmark if is_published else "",
                rows=rows,
                size=len(rows),
                human=human.value,
                human_interval=human.interval,
                ceiling=ceiling.value,
                ceiling_interval=ceiling.interval,
                copy_source=copying.value,
                copy_interval=copying.interval,
            )
        )
    Column.objects.bulk_create(columns, ignore_conflicts=True)


def _parts(dataset: Dataset, split: str) -> dict[int, str]:
    return dict(dataset.study.pairs.values_list("position", f"{split}_split"))


def _same_split(parts: dict[int, str], split: str) -> bool:
    placed = {position: part for position, part in parts.items() if part}
    return placed == published_split(split).parts


def _rows_of(gold: Gold, part: Part, parts: dict[int, str], history: list[Wordings]) -> list[int]:
    counts = np.ones(len(gold.rows), dtype=bool)
    if part.split_name:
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
