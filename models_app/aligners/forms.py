import zipfile
from collections.abc import Sequence
from tempfile import TemporaryFile
from typing import Any

from django import forms
from django.core.files import File
from django.core.files.uploadedfile import UploadedFile

from annotation.models import Member
from lexcore.errors import InputError
from lexcore.models import describe_settings
from lexcore.morphemes.settings import METHODS, Settings
from lexcore.words import MAX_WORD_LENGTH
from models_app.aligners.rules import request_aligner
from models_app.aligners.sources import BUILT_IN, INPUTS, Role, sources_of
from models_app.models import Aligner
from models_app.resources.uploads import add_resource
from models_app.training.forms import setting_field
from models_app.training.options import file_key

_HELP: dict[str, str] = {
    Role.CORPUS: "Text or CoNLL-U files, up to 500 for both corpora, or a zip of any number.",
    Role.DICTIONARY: "Two words a line, the study's source language first.",
    Role.AFFIXES: "One a line, with a hyphen for its place: xeno- or -logy.",
}


class ManyFilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> list[UploadedFile]:
        clean_one = super().clean
        return [clean_one(file) for file in (data if isinstance(data, list) else [data]) if file]


class AlignerForm(forms.Form):
    """Each input is chosen from those at hand, or uploaded in the field after it."""

    name = forms.CharField(max_length=200, required=False, help_text="Shown on the leaderboard.")
    method = forms.ChoiceField(
        choices=[(method, method) for method in reversed(METHODS["morphemes"])],
        help_text="Ranks the lexicon. The leaderboard scores every method.",
    )
    use_corrections = forms.BooleanField(
        label="Use the study's corrected splits", required=False, initial=True
    )

    def __init__(self, member: Member, language: str, **options: Any) -> None:
        super().__init__(**options)
        self.member, self.language = member, language
        for name, sources in sources_of(member.study, language).items():
            input, choices = INPUTS[name], [(key, one.label) for key, one in sources.items()]
            if input.role == Role.DICTIONARY:
                boxes = forms.CheckboxSelectMultiple
                chooser = forms.MultipleChoiceField(choices=choices, widget=boxes, required=False)
            else:
                blank = [] if BUILT_IN in sources else [("", "Choose…")]
                chooser = forms.ChoiceField(choices=blank + choices, required=False)  # type: ignore[assignment]
            chooser.label = title = input.title(member.study, language)
            if choices:
                self.fields[name] = chooser
            self.fields[f"{name}_files"] = FilesField(
                label=f"{title}: or upload one" if choices else title,
                help_text=_HELP[input.role],
                required=not choices,
                allow_empty_file=True,
                widget=ManyFilesInput if input.role == Role.CORPUS else forms.FileInput,
            )
        for field in describe_settings(Settings):
            self.fields[field.name] = setting_field(field)

    def groups(self) -> dict[str, list[forms.BoundField]]:
        """Affix lists are folded away with the settings, unless a language has none."""
        main = [
            self[field]
            for name, input in INPUTS.items()
            if input.role != Role.AFFIXES or name not in self.fields
            for field in (name, f"{name}_files")
            if field in self.fields
        ]
        main.append(self["name"])
        return {"main": main, "advanced": [field for field in self if field not in main]}

    def start(self, name: str, method: str, use_corrections: bool, **fields: Any) -> Aligner:
        return request_aligner(
            self.language,
            {input: self._keys(input, fields) for input in INPUTS},
            by=self.member,
            name=name,
            method=method,
            settings={field.name: fields[field.name] for field in describe_settings(Settings)},
            use_corrections=use_corrections,
        )

    def _keys(self, name: str, fields: dict[str, Any]) -> list[str]:
        """An upload joins the chosen dictionaries, and replaces any other choice."""
        chosen, files = fields.get(name) or [], fields[f"{name}_files"]
        uploaded = [self._upload(name, files)] if files else []
        return chosen + uploaded if isinstance(chosen, list) else uploaded or [chosen]

    def _upload(self, name: str, files: Sequence[UploadedFile]) -> str:
        role, language = INPUTS[name].role, INPUTS[name].language(self.member.study, self.language)
        if len(files) == 1:
            return file_key(add_resource(files[0], role, language, by=self.member))
        with TemporaryFile() as packed:
            _pack(files, packed)
            bundle = File(packed, f"{files[0].name} and {len(files) - 1} more.zip")
            return file_key(add_resource(bundle, role, language, by=self.member))


class SplitForm(forms.Form):
    word = forms.CharField(max_length=MAX_WORD_LENGTH)
    parts = forms.CharField(max_length=2 * MAX_WORD_LENGTH, required=False)


class SplitsFileForm(forms.Form):
    file = forms.FileField(
        label="Splits",
        help_text="A word and its parts on each row, such as xenograft and xeno- + graft. "
        "A word with no parts stays whole.",
    )


class VerdictForm(forms.Form):
    morpheme = forms.CharField(max_length=MAX_WORD_LENGTH)
    translation = forms.CharField(max_length=MAX_WORD_LENGTH)
    verdict = forms.CharField()


def _pack(files: Sequence[UploadedFile], target: Any) -> None:
    if any(str(file.name).lower().endswith(".zip") for file in files):
        raise InputError("Upload a corpus as one zip, or as text files.")
    with zipfile.ZipFile(target, "w") as archive:
        for number, file in enumerate(files, 1):
            with archive.open(f"{number}/{file.name}", "w") as member:
                member.writelines(file.chunks())
