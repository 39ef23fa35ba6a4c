from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from annotation.access import Access, results_view, study_view
from annotation.files import downloads, forms
from annotation.files.archive.unpacking import import_study
from annotation.files.imports.pairs import pairs_importer
from annotation.files.imports.plan import Importer
from annotation.files.imports.preview import preview_import
from annotation.files.imports.ratings import ratings_importer
from annotation.files.imports.translations import sheet_importer, translations_importer
from annotation.files.outsiders import erase_outsider, invite_to_carry_on, outsiders
from annotation.files.sheets import HOLD_DAYS, MAX_SHEET_PAIRS
from annotation.models import Edition, Member, Role
from annotation.people.links import invitation_link
from annotation.studies.rules import check_may_create_studies
from annotation.translation.queue import open_pairs
from annotation.translation.views import navigation
from lexcore.errors import InputError
from lexcore.tables.sources import ENCODINGS
from lexgrade.web.forms import bind, form_page


def _import_page(
    request: HttpRequest,
    form_class: type[forms.ImportForm],
    make_importer: Callable[..., Importer],
    template: str,
    afterwards: str,
    **context: Any,
) -> HttpResponse:
    """Shows what the posted file would do, and does it unless only a preview was asked for."""
    form = bind(request, form_class)
    if form.is_valid():
        importer = make_importer(**form.choices())
        preview = preview_import(form.cleaned_data["file"], form.read_options(importer), importer)
        if "preview" not in request.POST:
            try:
                messages.success(request, preview.carry_out())
                return redirect(afterwards)
            except InputError as error:
                preview.plan, preview.error = None, error
        encoding = ENCODINGS.get(preview.encoding.removesuffix("-sig"), preview.encoding)
        context |= {"preview": preview, "roles": importer.roles, "encoding": encoding}
    return render(request, f"annotation/files/{template}.html", {"form": form, **context})


def _edition_url(name: str, edition: Edition) -> str:
    return reverse(name, args=[edition.study_id, edition.language])


@study_view(Role.MANAGER)
def upload_pairs(request: HttpRequest, member: Member) -> HttpResponse:
    importer, afterwards = (
        partial(pairs_importer, by=member),
        reverse("pairs", args=[member.study_id]),
    )
    return _import_page(request, forms.PairsForm, importer, "pairs", afterwards)


@study_view(Role.MANAGER)
def edition_files(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    return render(request, "annotation/files/edition.html", {"edition": edition})


@study_view(Role.MANAGER)
def upload_translations(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    importer = partial(translations_importer, edition, by=member)
    afterwards = _edition_url("edition-files", edition)
    return _import_page(request, forms.TranslationsForm, importer, "translations", afterwards)


@study_view(Role.MANAGER)
def upload_ratings(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    importer = partial(ratings_importer, edition, by=member)
    afterwards = _edition_url("edition-files", edition)
    return _import_page(request, forms.RatingsForm, importer, "ratings", afterwards)


@study_view(Role.TRANSLATOR)
def translation_sheet(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    waiting = open_pairs(member).count()
    return _import_page(
        request,
        forms.ImportForm,
        partial(sheet_importer, edition, by=member),
        "sheet",
        _edition_url("translation-sheet", edition),
        **navigation(member),
        waiting=waiting,
        hold_days=HOLD_DAYS,
        sheet_form=forms.SheetForm(initial={"count": min(waiting, MAX_SHEET_PAIRS)}),
    )


@study_view(Role.TRANSLATOR)
@require_POST
def download_sheet(request: HttpRequest, member: Member, edition: Edition) -> FileResponse:
    form = bind(request, forms.SheetForm)
    if not form.is_valid():
        raise InputError(_("A sheet holds from 1 to %d pairs.") % MAX_SHEET_PAIRS)
    return downloads.sheet_file(member, **form.cleaned_data)


@results_view
def download_dataset(request: HttpRequest, access: Access, **file: Any) -> FileResponse:
    return downloads.dataset_file(access, **file)


@results_view
def download_released_ratings(request: HttpRequest, access: Access, **file: Any) -> FileResponse:
    return downloads.released_ratings_file(access, **file)


@study_view(Role.MANAGER)
def download_pairs(request: HttpRequest, member: Member, extension: str) -> FileResponse:
    return downloads.pairs_file(member.study, extension)


@study_view(Role.MANAGER)
def download_edition(
    request: HttpRequest, member: Member, edition: Edition, **file: Any
) -> FileResponse:
    return downloads.edition_file(edition, **file)


@study_view(Role.MANAGER)
def download_archive(request: HttpRequest, member: Member) -> FileResponse:
    return downloads.archive_file(member.study)


@login_required
def upload_archive(request: Any) -> HttpResponse:
    check_may_create_studies(request.user)

    def act(file: UploadedFile) -> HttpResponse:
        study = import_study(file, by=request.user)
        messages.success(
            request,
            "Imported the study. Under People, invite its members to carry on.",
        )
        return redirect("study", study.pk)

    form = bind(request, forms.ArchiveForm)
    return form_page(request, form, act, "annotation/files/import_study.html")


@study_view(Role.MANAGER)
@require_POST
def imported_person(request: HttpRequest, manager: Member, member_id: int) -> HttpResponse:
    member = get_object_or_404(outsiders(manager.study), pk=member_id)
    if "erase" in request.POST:
        erase_outsider(member, by=manager)
        return redirect("person", manager.study_id, member_id)
    link = invitation_link(request, invite_to_carry_on(member, by=manager))
    messages.success(request, f"Whoever opens this link carries on as {member}: {link}")
    return redirect("people", manager.study_id)
