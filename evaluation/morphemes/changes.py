"""How far an aligner's additions to the dictionary move a CLEAR model on the leaderboard."""

from typing import NamedTuple

from annotation.access import Access
from evaluation.leaderboard.figures import Figure, Place, cut, digits_for, read_figures
from evaluation.models import Column, Entry, Result
from lexcore.metrics.bootstrap import interval
from models_app.models import Extension


class Change(NamedTuple):
    """The extended model's figures, and by how much they exceed the base model's."""

    column: str
    value: float | None
    value_change: float | None
    interval: list[float | None] | None  # Of the change, from the resamples that both met.
    coverage: float
    coverage_change: float

    @property
    def coverage_points(self) -> float:
        return 100 * self.coverage_change


class Comparison(NamedTuple):
    extension: Extension
    changes: list[Change]


def compare_extensions(access: Access, columns: list[Column]) -> list[Comparison]:
    study = access.study
    extensions = Extension.objects.filter(model__study=study).select_related("model__job", "base")
    if not extensions:
        return []
    models = [pk for extension in extensions for pk in (extension.model_id, extension.base_id)]
    entries: dict[int | None, int] = dict(
        Entry.objects.filter(model__in=models).values_list("model", "pk")
    )
    figures = read_figures(Result.objects.filter(column__in=columns, entry__in=entries.values()))
    digits = digits_for(access)

    def changes(extension: Extension) -> list[Change]:
        new, old = (entries.get(pk, 0) for pk in (extension.model_id, extension.base_id))
        return [
            _change(column.name, after, before, digits)
            for column in columns
            if (after := figures.get(Place(new, column.pk)))
            and (before := figures.get(Place(old, column.pk)))
        ]

    return [Comparison(extension, changes(extension)) for extension in extensions]


def _change(column: str, after: Figure, before: Figure, digits: int | None) -> Change:
    gain = bounds = None
    if after.value is not None and before.value is not None:
        gain = cut(after.value - before.value, digits)
    if after.interval and before.interval:
        ends = interval(after.replicates - before.replicates)
        bounds = [cut(end, digits) for end in ends] if ends else None
    reach = after.coverage - before.coverage
    return Change(column, cut(after.value, digits), gain, bounds, after.coverage, reach)
