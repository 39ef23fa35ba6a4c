"""Who stands where. Pages, exports, charts and the API all show this one `Board`."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Q

from annotation.models import Study
from evaluation.leaderboard.figures import Figure, Place, mean_figure, read_figures
from evaluation.models import Column, Entry, Part, Result
from lexcore.metrics.significance import against_leader

TRACKS = {"no-ratings": "Saw no ratings", "ratings": "Trained on ratings"}


@dataclass(frozen=True)
class Standing:
    """A row: one entry, or a sweep's runs that differ only in their seed."""

    name: str
    entries: list[Entry]
    figures: list[Figure | None]

    @property
    def badges(self) -> list[str]:
        return self.entries[0].badges

    @property
    def submitted(self) -> bool:
        return self.entries[0].model_id is None


@dataclass(frozen=True)
class Track:
    key: str
    title: str
    standings: list[Standing]


@dataclass(frozen=True)
class Board:
    """`sort` is the index of the column that orders the rows."""

    study: Study
    part: Part
    columns: list[Column]
    sort: int
    tracks: list[Track]

    @property
    def metric(self) -> str:
        return "Accuracy" if self.part == Part.BINARY else "Spearman’s ρ"


def load_board(
    study: Study, part: Part, sort: int | None = None, dataset: int | None = None, kind: str = ""
) -> Board:
    """The current data sets, of one `kind` if given, or one `dataset`, which may be superseded."""
    columns = board_columns(study, part, dataset, kind)
    by = next((index for index, column in enumerate(columns) if column.pk == sort), 0)
    figures = read_figures(Result.objects.filter(column__in=columns))
    standings = defaultdict(list)
    for name, entries in _series(study):
        row = [_mean_of(entries, column, figures) for column in columns]
        if any(row):
            standings["ratings" if entries[0].split else "no-ratings"].append(
                Standing(name, entries, row)
            )
    tracks = [Track(key, title, standings[key]) for key, title in TRACKS.items() if standings[key]]
    for track in tracks:
        for column in zip(*(standing.figures for standing in track.standings), strict=True):
            _rank([figure for figure in column if figure])
        track.standings.sort(key=lambda s: [_order(f) for f in (s.figures[by], *s.figures)])
    return Board(study, part, columns, by, tracks)


def board_columns(
    study: Study, part: Part, dataset: int | None = None, kind: str = ""
) -> list[Column]:
    """The source language first, then other single languages, then cross-lingual sets."""
    shown = Q(dataset=dataset) if dataset else Q(dataset__superseded=False) | Q(dataset=None)
    if kind:
        shown &= Q(dataset__kind=kind) | Q(dataset=None)
    columns = study.columns.filter(shown, part=part, size__gt=0).select_related("dataset")
    languages = list(study.editions.values_list("language", flat=True))

    def order(column: Column) -> tuple:
        if not (of := column.dataset):
            return (column.pk,)
        places = sorted(map(languages.index, (of.lang1, of.lang2)))
        return of.lang1 != of.lang2, of.kind, *places

    return sorted(columns.defer("rows", "dataset__content"), key=order)


def _series(study: Study) -> list[tuple[str, list[Entry]]]:
    groups = defaultdict(list)
    for entry in study.entries.filter(withdrawn=False).select_related("model__sweep"):
        groups[sweep_series(entry) or (-entry.pk, entry.name)].append(entry)
    return [(name if len(runs) > 1 else runs[0].name, runs) for (_, name), runs in groups.items()]


def sweep_series(entry: Entry) -> tuple[int, str] | None:
    """The sweep and the name shared by runs that differ only in their seed."""
    if not (entry.model and (sweep := entry.model.sweep)):
        return None
    varied = f", {sweep.setting} {entry.model.settings.get(sweep.setting)}" if sweep.setting else ""
    return sweep.pk, sweep.name + varied


def other_runs(entry: Entry) -> list[Entry]:
    if not (entry.model and entry.model.sweep_id):
        return []
    others = Entry.objects.filter(model__sweep=entry.model.sweep_id).exclude(pk=entry.pk)
    series = sweep_series(entry)
    return [run for run in others.select_related("model__sweep") if sweep_series(run) == series]


def _mean_of(entries: list[Entry], column: Column, stored: dict[Place, Figure]) -> Figure | None:
    runs = [figure for entry in entries if (figure := stored.get(Place(entry.pk, column.pk)))]
    return mean_figure(runs) if runs else None


def _rank(figures: list[Figure]) -> None:
    p_values = against_leader([f.value for f in figures], [f.replicates for f in figures])
    best_first = sorted(-figure.value for figure in figures if figure.value is not None)
    for figure, p_value in zip(figures, p_values, strict=True):
        if figure.value is not None:
            figure.rank, figure.p_value = bisect_left(best_first, -figure.value) + 1, p_value


def _order(figure: Figure | None) -> tuple[int, float]:
    """Undefined figures come last, before only the entries that were not scored there."""
    if figure is None or figure.value is None:
        return (2 if figure is None else 1), 0
    return 0, -figure.value
