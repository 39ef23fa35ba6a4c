"""Importing a study from its archive."""

import zipfile
import zlib
from array import array
from collections.abc import Iterator, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files import File
from django.db import DataError, IntegrityError, transaction
from django.db.models import Field, Model

from annotation.audit import record
from annotation.files.archive import contents
from annotation.files.archive.reading import Archive
from annotation.files.archive.releases import check_dataset
from annotation.files.archive.values import checked_column
from annotation.files.outsiders import new_outsider
from annotation.models import Dataset, Release, Role, Study
from annotation.people.rules import add_member
from annotation.signals import dataset_created
from lexcore.errors import InputError
from lexcore.languages import language_tag
from lexgrade.accounts.models import User
from lexgrade.database import in_steps, paced, refresh_statistics
from lexgrade.inserting import STEP, insert_rows, stored_fields
from lexgrade.web.progress import report

NewIds = dict[type[Model], dict[int, int]]

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, StopIteration, ArithmeticError),
    *(LookupError, TypeError, ValueError, ValidationError, IntegrityError, DataError),
)


def import_study(file: File, *, by: User) -> Study:
    """A new, private study that `by` manages. Its earlier members are there by pseudonym only.

    It has no active member, and so is seen by nobody, until all of it is written.
    """
    ids: NewIds = {}
    try:
        study = _unpack(Archive(file), ids)
        _check_study(study)
    except Exception as error:
        _discard(ids)
        if isinstance(error, _DAMAGE):
            raise InputError(f"{file.name} is not a study's archive, or it is damaged.") from error
        raise
    with transaction.atomic():
        study.members.update(active=False)
        record("Imported the study from its archive", by=add_member(study, by, Role.MANAGER))
        for dataset in study.datasets.filter(superseded=False):
            dataset_created.send(type(dataset), dataset=dataset)
    return study


def _unpack(archive: Archive, ids: NewIds) -> Study:
    people = ids[User] = {}
    for old_ids, languages in archive.table(contents.PEOPLE, ["native_languages"], STEP)[1]:
        for old, tags in zip(old_ids, languages, strict=True):
            people[old] = new_outsider(native_languages=[language_tag(str(t)) for t in tags]).pk
    names, old_ids, steps = _checked_steps(archive, Study, ids)
    [[row]] = steps
    study = Study.objects.create(**dict(zip(names, row, strict=True)))
    ids[Study] = {old_ids[0]: study.pk}
    study.refresh_from_db()
    _, *models = contents.archived_models()
    targets = {target for model in models for target in contents.references(model).values()}
    for model in models:
        names, old_ids, steps = _checked_steps(archive, model, ids)
        for step in paced(steps):
            with transaction.atomic():
                insert_rows(model, names, step)
        refresh_statistics(model)
        if model in targets:
            new_ids = contents.rows_of(model, study.pk).values_list("pk", flat=True)
            ids[model] = dict(zip(old_ids, new_ids, strict=True))
    return study


def _checked_steps(
    archive: Archive, model: type[Model], ids: NewIds
) -> tuple[list[str], array, Iterator[list[tuple]]]:
    """The fields, the rows' old ids (filled as the rows are read), and some rows at a time."""
    fields = {field.name: field for field in contents.archived_fields(model)}
    names, steps = archive.table(
        contents.file_name(model), list(fields), contents.rows_a_step(model)
    )
    # One default for a whole step would repeat, and a token must not.
    fresh = [field for field in stored_fields(model) if field.unique and field.name not in fields]
    old_ids = array("q")

    def checked() -> Iterator[list[tuple]]:
        for old, *given in steps:
            old_ids.extend(old)
            named = zip(names, given, strict=True)
            columns = [_stored(fields[name], values, ids) for name, values in named]
            columns += [[field.get_default() for _ in old] for field in fresh]
            yield list(zip(*columns, strict=True))

    return names + [field.name for field in fresh], old_ids, checked()


def _stored(field: Field, values: Sequence[Any], ids: NewIds) -> Sequence[Any]:
    if not field.is_relation:
        return checked_column(field, values)
    new_ids = ids[contents.references(field.model)[field]]
    return [None if old is None else new_ids[old] for old in values]


def _check_study(study: Study) -> None:
    """What pages and jobs rely on, and no single field shows."""
    languages = list(study.editions.values_list("language", flat=True))
    positions = list(study.pairs.values_list("position", flat=True))
    if study.source_language not in languages or languages != list(map(language_tag, languages)):
        raise ValueError("languages")
    if positions != list(range(1, len(positions) + 1)) or study.scale_min >= study.scale_max:
        raise ValueError("pairs or scale")
    if Release.objects.filter(edition__study=study).exclude(datasets__kind=Dataset.Kind.RELEASE):
        raise ValueError("a release without its pairs")
    for model, is_sound in contents.INCLUDED.items():
        if not all(map(is_sound, contents.rows_of(model, study.pk).iterator())):
            raise ValueError(model)
    for done, dataset in enumerate(study.datasets.iterator(1)):
        report("Checking the data sets…", done, study.datasets.count())
        check_dataset(dataset, len(positions))


def _discard(ids: NewIds) -> None:
    report("Undoing the import…")
    for study_id in ids.get(Study, {}).values():
        for model in reversed(contents.archived_models()):
            written = contents.rows_of(model, study_id).values_list("pk", flat=True)
            for step in in_steps(list(written)):
                model._base_manager.filter(pk__in=step).delete()
    for step in in_steps(list(ids.get(User, {}).values())):
        User.objects.filter(pk__in=step).delete()
