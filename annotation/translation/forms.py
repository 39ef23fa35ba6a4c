import time
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from annotation.models import Edition, EditionPair
from annotation.models.translation import MAX_TEXT_LENGTH
from annotation.settling import UNTRANSLATABLE
from lexcore.errors import InputError
from lexcore.languages import text_direction
from lexcore.words import MAX_WORD_LENGTH, WordPair

MAX_NUMBER = 2**31 - 1


def word_attributes(language: str) -> dict[str, str]:
    """A phone must not capitalise or "correct" what is typed."""
    return {
        "lang": language,
        "dir": text_direction(language),
        "autocomplete": "off",
        "autocapitalize": "none",
        "autocorrect": "off",
        "class": "word",
    }


class TimedForm(forms.Form):
    shown_at = forms.FloatField(initial=time.time, widget=forms.HiddenInput)

    def seconds(self) -> float:
        return max(0, time.time() - self.cleaned_data["shown_at"])


class WordsForm(TimedForm):
    word1 = forms.CharField(max_length=MAX_WORD_LENGTH, required=False)
    word2 = forms.CharField(max_length=MAX_WORD_LENGTH, required=False)
    untranslatable = forms.BooleanField(label=_("Untranslatable"), required=False)

    def __init__(self, *, edition: Edition, pair: EditionPair, **options: Any) -> None:
        super().__init__(**options)
        for name, source in pair.source.words._asdict().items():
            self.fields[name].label = source
            self.fields[name].widget.attrs |= word_attributes(edition.language)

    def words(self) -> WordPair:
        if self.cleaned_data["untranslatable"]:
            return UNTRANSLATABLE
        words = WordPair(self.cleaned_data["word1"], self.cleaned_data["word2"])
        if not all(words):
            raise InputError(str(_("Give both words, or mark the pair as untranslatable.")))
        return words


class ChangeForm(WordsForm):
    no_single_word = forms.BooleanField(label=_("No single word fits"), required=False)
    note = forms.CharField(
        label=_("Note for the adjudicator"), max_length=MAX_TEXT_LENGTH, required=False
    )
    source_version = forms.IntegerField(min_value=0, max_value=MAX_NUMBER, widget=forms.HiddenInput)

    def words(self) -> WordPair:
        typed = any(
            self.cleaned_data[name] for name in self.changed_data if name in WordPair._fields
        )
        if typed and self.cleaned_data["untranslatable"]:
            raise InputError(str(_("Untick “Untranslatable” to give words.")))
        return super().words()
