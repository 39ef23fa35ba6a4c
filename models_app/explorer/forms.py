from typing import Any

from django import forms

from lexcore.languages import language_name
from lexcore.words import MAX_WORD_LENGTH

_TYPED = {"dir": "auto", "autocapitalize": "none", "spellcheck": "false"}


class WordsForm(forms.Form):
    word1 = forms.CharField(
        label="Word", max_length=MAX_WORD_LENGTH, widget=forms.TextInput(_TYPED)
    )
    lang1 = forms.ChoiceField(label="Its language", required=False)
    word2 = forms.CharField(
        label="Second word (optional)",
        max_length=MAX_WORD_LENGTH,
        required=False,
        widget=forms.TextInput(_TYPED),
    )
    lang2 = forms.ChoiceField(label="Its language", required=False)

    def __init__(self, languages: list[str], *arguments: Any) -> None:
        super().__init__(*arguments)
        for name in ("lang1", "lang2"):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [(tag, language_name(tag)) for tag in languages]
