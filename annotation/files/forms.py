from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from annotation.files.downloads import TABLE_FORMATS
from annotation.files.imports.plan import RATER_COLUMN, Importer
from annotation.files.imports.preview import MAX_UPLOAD_BYTES
from annotation.files.outsiders import MAX_NAME_LENGTH
from annotation.files.sheets import MAX_SHEET_PAIRS
from lexcore.errors import InputError
from lexcore.tables import ReadOptions
from lexcore.tables.sources import ENCODINGS


class ImportForm(forms.Form):
    """A subclass's own fields are its importer's choices."""

    file = forms.FileField(
        label=_("File"),
        help_text=_("Excel, CSV, TSV, JSON Lines, or the published HyperLex layout."),
        widget=forms.FileInput({"data-max-bytes": MAX_UPLOAD_BYTES}),
    )
    encoding = forms.ChoiceField(
        label=_("Encoding"), required=False, choices=[("", _("Detect")), *ENCODINGS.items()]
    )
    has_header = forms.NullBooleanField(
        label=_("First row"),
        widget=forms.Select(
            choices=[("", _("Detect")), ("true", _("Column names")), ("false", _("Data"))]
        ),
    )

    def choice_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in ImportForm.base_fields]

    def choices(self) -> dict[str, Any]:
        return {field.name: self.cleaned_data[field.name] for field in self.choice_fields()}

    def read_options(self, importer: Importer) -> ReadOptions:
        """The preview posts one `role` for each of the file's columns, in their order."""
        chosen = list(enumerate(self.data.getlist("role"), 1))  # type: ignore[attr-defined]
        columns: dict[str, str | int] = {}
        for role, label in importer.roles.items():
            if chosen and role != RATER_COLUMN:
                first, *more = [number for number, name in chosen if name == role] or [0]
                if more:
                    raise InputError(_("Only one column can be “%s”.") % label)
                columns[role] = first
        raters = [number for number, name in chosen if name == RATER_COLUMN]
        cleaned = self.cleaned_data
        return ReadOptions(cleaned["encoding"], columns, cleaned["has_header"], raters)


class PairsForm(ImportForm):
    again = forms.BooleanField(
        label="Add the pairs even if the study already has them all", required=False
    )


class TranslationsForm(ImportForm):
    translator = forms.CharField(
        required=False,
        max_length=MAX_NAME_LENGTH,
        help_text="Leave it empty if these are the final translations. With a name, user name or "
        "pseudonym they are that person's answers, to be compared with a second translator's.",
    )
    replace = forms.BooleanField(
        label="Replace settled translations with final ones that differ", required=False
    )


class RatingsForm(ImportForm):
    new_raters = forms.BooleanField(
        label="These are all new raters, even if the study has raters of the same names",
        required=False,
    )
    replace = forms.BooleanField(
        label="Replace ratings that these raters have already given", required=False
    )


class SheetForm(forms.Form):
    count = forms.IntegerField(label=_("Pairs"), min_value=1, max_value=MAX_SHEET_PAIRS)
    extension = forms.ChoiceField(
        label=_("Format"),
        initial="xlsx",
        choices=[(extension, form.label) for extension, form in TABLE_FORMATS.items()],
    )


class ArchiveForm(forms.Form):
    file = forms.FileField(label="Archive", widget=forms.FileInput({"accept": ".zip"}))
