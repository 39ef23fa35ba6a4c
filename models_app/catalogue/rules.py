"""Having the server download something or read a path, which only a site administrator may."""

import re
from pathlib import Path

from django.core.exceptions import PermissionDenied
from django.db import transaction

from lexcore.catalogue import RESOURCES, find_resource
from lexcore.errors import InputError
from lexcore.grader.readers import READERS
from lexcore.languages import language_tag
from lexcore.vectors.sources import DEFAULT_ENCODER, HUB
from lexgrade.accounts.models import User
from models_app.catalogue.tasks import fetch_shared
from models_app.jobs.rules import cancel_job
from models_app.models import SharedResource

BENCHMARKS = "hyperlex"
BENCHMARK_LANGUAGES = ("de", "it", "hr")

_HUB_NAME = re.compile(r"(?:hub:|https://huggingface\.co/)?(\w[\w.-]*(?:/\w[\w.-]*)?)/?", re.ASCII)


def benchmark_sources(
    *, non_commercial: bool = False, encoder: bool = True, grader_models: bool = False
) -> list[str]:
    """What it takes to train on the benchmarks as the paper did."""
    dictionaries = [
        resource.name
        for resource in RESOURCES.values()
        if resource.role == "dictionary"
        and resource.language in BENCHMARK_LANGUAGES
        and (non_commercial or not resource.non_commercial)
    ]
    sources = [BENCHMARKS, "wordnet", *dictionaries]
    sources += [DEFAULT_ENCODER] if encoder else []
    return sources + [reader.source for reader in READERS["large"] if grader_models]


@transaction.atomic
def get_benchmarks(*, by: User, **wanted: bool) -> list[SharedResource]:
    """Fetch them all, and import HyperLex and CL-HyperLex as a study that `by` manages."""
    sources = benchmark_sources(**wanted)
    return [_fetch(source, by, as_study=source == BENCHMARKS) for source in sources]


@transaction.atomic
def fetch_public(name: str, *, by: User, non_commercial: bool = False) -> SharedResource:
    resource = find_resource(name)
    if resource.non_commercial and not non_commercial:
        raise InputError(
            f"{resource.title} is for non-commercial use only ({resource.licence}). "
            "Confirm that your use is non-commercial."
        )
    if name.startswith("omw-"):  # Its entries point into WordNet.
        _fetch("wordnet", by)
    return _fetch(name, by)


@transaction.atomic
def add_vectors(source: str, language: str = "", *, by: User) -> SharedResource:
    """Offer every study an encoder on the hub, or an encoder or vector file on the server."""
    _check_administrator(by)
    if name := _HUB_NAME.fullmatch(source):
        return _fetch(HUB + name[1], by)
    path = Path(source)
    if not path.is_absolute():
        raise InputError("Give a hub model as OWNER/NAME, or a full path that starts with /.")
    try:
        is_file, is_folder = path.is_file(), path.is_dir()
    except OSError as error:
        raise InputError(f"The server cannot read {path}: {error.strerror}.") from error
    if not (is_file or is_folder):
        raise InputError(f"The server has no file or folder {path}.")
    if is_file and not language:
        raise InputError("Say which language the vector file holds.")
    return _fetch(str(path), by, language=language_tag(language) if is_file else "")


@transaction.atomic
def withdraw(shared: SharedResource, *, by: User) -> None:
    """Stop fetching it, and stop jobs from downloading it. No file is deleted."""
    _check_administrator(by)
    if shared.job:
        cancel_job(shared.job)
    shared.delete()


def _fetch(source: str, by: User, language: str = "", as_study: bool = False) -> SharedResource:
    _check_administrator(by)
    shared, is_new = SharedResource.objects.select_for_update().get_or_create(source=source)
    under_way = shared.job is not None and shared.job.is_active
    if is_new or as_study or not (shared.is_ready or under_way):
        title = RESOURCES[source].title if source in RESOURCES else source
        shared.job = fetch_shared.enqueue(
            f"Fetch {title}", study=None, by=by, source=source, as_study=as_study
        )
    shared.language = language
    shared.save()
    return shared


def _check_administrator(user: User) -> None:
    if not user.is_superuser:
        raise PermissionDenied
