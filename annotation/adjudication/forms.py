from django import forms
from django.utils.translation import gettext_lazy as _

from annotation.translation.forms import MAX_NUMBER, WordsForm


class RulingForm(WordsForm):
    confirmed = forms.BooleanField(
        label=_("These words are right all the same"),
        required=False,
        widget=forms.CheckboxInput({"autofocus": True}),
    )
    revision = forms.IntegerField(min_value=0, max_value=MAX_NUMBER, widget=forms.HiddenInput)
