"""Adds many rows to a study in short steps, and shows them all at once."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.utils import timezone

from annotation.models import Edition, EditionPair, SourcePair, Study
from lexcore.errors import InputError
from lexgrade.database import in_steps, refresh_statistics
from lexgrade.inserting import insert_rows

LEASE = timedelta(minutes=1)
MANY_ROWS = 200
ROWS_A_STEP = 250
BUSY = "Pairs, ratings or a language are being added to this study. Try again in a minute."


class Staging:
    def __init__(self, study: Study) -> None:
        self._study = Study.objects.filter(pk=study.pk)
        self._staged: list[QuerySet] = [
            # With a join, PostgreSQL takes minutes to update rows newer than its statistics.
            EditionPair.with_staged.filter(
                edition__in=Edition.with_staged.filter(study=study), staged=True
            ),
            SourcePair.with_staged.filter(study=study, staged=True),
            Edition.with_staged.filter(study=study, staged=True),
        ]
        self._held_at = timezone.now()
        free = Q(staging_at=None) | Q(staging_at__lt=self._held_at - LEASE)
        if not self._study.filter(free).update(staging_at=self._held_at):
            raise InputError(BUSY)

    def insert(self, model: type[Model], names: Sequence[str], rows: Iterable[tuple]) -> None:
        for step in in_steps(rows, ROWS_A_STEP):
            with self.step():
                insert_rows(model, [*names, "staged"], [(*row, True) for row in step])

    def discard(self) -> None:
        for rows in self._staged:
            for step in in_steps(list(rows.values_list("pk", flat=True))):
                with self.step():
                    rows.filter(pk__in=step).delete()

    def show(self) -> None:
        with self.step():
            shown = sum(rows.update(staged=False) for rows in self._staged)
        if shown >= MANY_ROWS:
            refresh_statistics(Edition, SourcePair, EditionPair)

    def end(self) -> None:
        self._study.filter(staging_at=self._held_at).update(staging_at=None)

    @contextmanager
    def step(self) -> Iterator[None]:
        now = timezone.now()
        with transaction.atomic():
            if not self._study.filter(staging_at=self._held_at).update(staging_at=now):
                raise InputError(BUSY)
            yield
        self._held_at = now


@contextmanager
def staging(study: Study) -> Iterator[Staging]:
    """One at a time in a study. Rows that an interrupted one left stay unseen until the next."""
    stage = Staging(study)
    try:
        stage.discard()
        yield stage
        stage.show()
    finally:
        stage.end()
