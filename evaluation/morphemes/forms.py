from typing import Any

from django import forms

from annotation.models import Study
from evaluation.morphemes.gold import origins_of
from lexcore.languages import language_name
from lexcore.tables import Upload
from models_app.aligners.extending import extendable_models


class GoldListForm(forms.Form):
    origin = forms.ChoiceField(label="Make it from")
    file = forms.FileField(
        required=False,
        help_text="Two terms or morphemes a line, the study's source language first. "
        "A hyphen marks a morpheme's place: xeno-, -logy.",
    )
    language = forms.ChoiceField(label="Translations into")
    name = forms.CharField(max_length=200, required=False)

    def __init__(self, study: Study, **options: Any) -> None:
        super().__init__(**options)
        tags = dict.fromkeys(study.aligners.order_by("-id").values_list("language", flat=True))
        languages = [(tag, language_name(tag)) for tag in tags]
        self.fields["language"].choices = languages  # type: ignore[attr-defined]
        self.fields["origin"].choices = origins_of(study).items()  # type: ignore[attr-defined]

    def clean_file(self) -> Upload | None:
        file = self.cleaned_data["file"]
        return file and Upload(file.name, file.read())


class ExtensionForm(forms.Form):
    def __init__(self, study: Study, **options: Any) -> None:
        super().__init__(**options)
        models = study.trained_models.filter(pk__in=[m.pk for m in extendable_models(study)])
        aligners = study.aligners.exclude(ready_at=None)
        self.can_be_sent = models.exists() and aligners.exists()
        self.fields["base"] = forms.ModelChoiceField(models, empty_label=None, label="CLEAR model")
        self.fields["aligner"] = forms.ModelChoiceField(aligners, empty_label=None)
