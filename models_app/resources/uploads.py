"""Adding and removing a study's files."""

import re
from functools import partial
from pathlib import PurePath

from django.conf import settings
from django.core.files import File
from django.db import transaction
from django.db.models import ProtectedError

from annotation import audit
from annotation.models import Member
from lexcore.errors import InputError
from lexcore.languages import language_tag
from lexcore.tables.limits import MAX_BYTES
from lexgrade.web.progress import report
from models_app.models import Job, Resource
from models_app.products import check_may_change
from models_app.resources.checks import check_resource
from models_app.resources.tasks import check_upload
from models_app.storage import delete_file, store_file
from models_app.training.options import file_key

MAX_VECTOR_BYTES = settings.UPLOAD_LIMITS["resources"]
CHECKED_AT_ONCE_BYTES = 2**20


def add_resource(file: File, role: str, language: str, *, by: Member) -> Resource:
    """A small file is checked here, and refused if bad. A large one is checked by a job."""
    name = PurePath(file.name or "file").name[-200:]
    resource = Resource(
        study=by.study, role=role, language=language_tag(language), name=name, size=file.size, by=by
    )
    _check_request(resource)
    # The end of the name stays, since its suffix tells the format.
    plain_name = re.sub(r"[^\w.-]|\.(?=\.)", "_", name)[-60:].strip(".") or "file"
    report("Storing the file…")
    resource.file = store_file("resources", file, plain_name)
    try:
        if resource.size <= CHECKED_AT_ONCE_BYTES:
            check_resource(resource)
        with transaction.atomic():
            if resource.size > CHECKED_AT_ONCE_BYTES:
                resource.job = check_upload.enqueue(f"Check {name}", study=by.study, by=by.user)
            resource.save()
            audit.record(f"Uploaded {name} ({resource.get_role_display()})", by=by)
    except BaseException:
        delete_file(resource.file)
        raise
    return resource


@transaction.atomic
def remove_resource(resource: Resource, *, by: Member) -> None:
    """Models that were trained from it stay as they are."""
    check_may_change(resource, resource.by, by)
    for model in by.study.trained_models.filter(job__state__in=Job.ACTIVE):
        if file_key(resource) in model.recipe_keys:
            raise InputError(f"{model} is being trained from {resource}. Let it end, or cancel it.")
    try:
        resource.delete()
    except ProtectedError as error:
        user = next(iter(error.protected_objects))
        raise InputError(f"{resource} cannot be removed while {user} uses it.") from error
    if resource.job:
        resource.job.delete()
    audit.record(f"Removed the file {resource}", by=by)
    transaction.on_commit(partial(delete_file, resource.file))


def _check_request(resource: Resource) -> None:
    if resource.role not in Resource.Role.values:
        raise InputError(f"A file is one of: {', '.join(Resource.Role.values)}.")
    limit = MAX_VECTOR_BYTES if resource.role == Resource.Role.VECTORS else MAX_BYTES
    if resource.size > limit:
        raise InputError(f"{resource} is larger than the limit of {limit // 2**20:,} MB.")
    if not resource.size:
        raise InputError(f"{resource}: the file is empty.")
    is_source = resource.language == resource.study.source_language
    if resource.role == Resource.Role.DICTIONARY and is_source:
        raise InputError(
            "A dictionary translates from the study's source language. "
            "Choose the language that it translates into."
        )
