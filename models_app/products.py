"""What models and aligners have in common: a name, a maker, a job, and a stored folder."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

from django.db import transaction
from django.utils import timezone

from annotation.models import Member, Role
from lexcore.errors import InputError
from models_app.jobs.run import Run
from models_app.models import Aligner, Job, TrainedModel
from models_app.storage import delete_folder, store_folder


def numbered_name(name: str, taken: Collection[str], stem_length: int | None = None) -> str:
    """The name, or if it is taken, its start and the lowest free number."""
    candidates = (f"{name[:stem_length]} {number}" for number in count(2))
    return next(free for free in candidates if free not in taken) if name in taken else name


def check_may_change(thing: object, maker: Member, by: Member) -> None:
    if by.role != Role.MANAGER and maker.user_id != by.user_id:
        raise InputError(f"Only the person who made {thing}, or a manager, can do that.")


@contextmanager
def finishing(run: Run, made: Aligner | TrainedModel, area: str, draft: Path) -> Iterator[None]:
    """Store the folder. Save `made` inside, in the transaction that ends the job."""
    made.folder, made.ready_at = store_folder(area, draft), timezone.now()
    try:
        with run.finishing():
            yield
    except BaseException:
        if not type(made).objects.filter(folder=made.folder).exists():
            delete_folder(made.folder)
        raise


def remove(made: Aligner | TrainedModel) -> None:
    """With its job and its folder. Needs a transaction."""
    # Wait for a run that is just finishing, so that its folder is known.
    job = Job.objects.select_for_update().filter(pk=made.job_id or 0).first()
    stored = type(made).objects.filter(pk=made.pk)
    if folder := stored.values_list("folder", flat=True).first():
        transaction.on_commit(partial(delete_folder, folder))
    stored.delete()
    if job:
        job.delete()
