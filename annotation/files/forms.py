from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from annotation.files.downloads import TABLE_FORMATS
from annotation.files.imports.plan import RATER_COLUMN, Importer
from annotation.files.imports.preview import MAX_UPLOAD_BYTES
from annotation.files.outsiders import MAX_NAME_LENGTH
from annotation.files.sheets import MAX_SHEET_PAIRS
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
        required=False,
        widget=forms.Select(
            choices=[("", _("Detect")), ("true", _("Column names")), ("false", _("Data"))]
        ),
    )

    def choice_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in ImportForm.base_fields]

    def choices(self) -> dict[str, Any]:
        return {field.name: self.cleaned_data[field.name] for field in self.choice_fields()}

    def read_options(self, importer: Importer) -> ReadOptions:
        """The preview posts one `role` for each of the file's columns, in their order.

        Of two columns with one role, the one that the user has just `changed` has it.
        """
        roles = self.data.getlist("role")  # type: ignore[attr-defined]
        chosen = sorted(
            enumerate(roles, 1), key=lambda c: f"role-{c[0]}" == self.data.get("changed")
        )
        numbers = {role: number for number, role in chosen}
        single = [role for role in importer.roles if role != RATER_COLUMN] if roles else []
        return ReadOptions(
            self.cleaned_data["encoding"],
            {role: numbers.get(role, 0) for role in single},
            self.cleaned_data["has_header"],
            sorted(number for number, role in chosen if role == RATER_COLUMN),
        )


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
    file = forms.FileField(
        label="Archive",
        widget=forms.FileInput(
            {"accept": ".zip", "data-max-bytes": settings.UPLOAD_LIMITS["import-study"]}
        ),
    )
