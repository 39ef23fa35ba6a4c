from typing import Any

from django import forms

from annotation.models import SourcePair, Study
from annotation.studies import corrections, rules


def language_field(label: str, initial: str = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        initial=initial,
        max_length=100,
        help_text="Its name, or a code such as pt-BR.",
        widget=forms.TextInput({"list": "language-names"}),
    )


class NewStudyForm(forms.ModelForm):
    source_language = language_field("Language of the source pairs", "English")

    class Meta:
        model = Study
        fields = ["name", "source_language", *rules.QUESTION]


class SettingsForm(forms.ModelForm):
    class Meta:
        model = Study
        fields = rules.SETTINGS
        widgets = {name: forms.Textarea({"rows": 3}) for name in ("description", "citation")}

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        fixed = rules.question_is_fixed(self.instance)
        for name in rules.QUESTION if fixed else ():
            self.fields[name].disabled = True
            self.fields[name].help_text = "Fixed, since scores exist."


class LanguageForm(forms.Form):
    language = language_field("Add a language")


class PairForm(forms.ModelForm):
    class Meta:
        model = SourcePair
        fields = corrections.FIELDS
        labels = {"word1": "First word (X)", "word2": "Second word (Y)", "score": "Source score"}
        help_texts = {"pos": "N for nouns, V for verbs.", "relation": "Such as hyp-1 or mero."}


class CorrectionForm(PairForm):
    keep_translations = forms.BooleanField(
        label="This only mends a spelling: keep the translations",
        required=False,
        help_text="New words are rated again in the source language and, without this tick, "
        "translated and rated again in the others. Earlier work is kept. New words lose the "
        "source score unless you change it too.",
    )
