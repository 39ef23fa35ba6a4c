from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from annotation.models import Role, Study
from annotation.people.invitations import DAYS, MAX_DAYS, MAX_PLACES
from lexgrade.accounts.forms import LanguagesField


class InvitationForm(forms.Form):
    role = forms.ChoiceField(choices=Role, initial=Role.RATER)
    language = forms.ChoiceField(
        required=False, help_text="Managers and researchers work in every language."
    )
    places = forms.IntegerField(
        label="People who can use the link", initial=1, min_value=1, max_value=MAX_PLACES
    )
    days = forms.IntegerField(
        label="Days until it expires", initial=DAYS, min_value=1, max_value=MAX_DAYS
    )
    completion_code = forms.CharField(
        label="Prolific completion code (optional)",
        required=False,
        max_length=50,
        help_text="With a code, raters join by their Prolific id, and see it once they finish.",
    )

    def __init__(self, study: Study, **options: Any) -> None:
        super().__init__(**options)
        editions = study.editions.order_by("-id")
        choices = [(edition.language, str(edition)) for edition in editions]
        self.fields["language"].choices = choices  # type: ignore[attr-defined]


class NativeLanguagesForm(forms.Form):
    native_languages = LanguagesField()
    native_languages.help_text = "Separate several with commas. They go into data sheets."


class ParticipantForm(forms.Form):
    participant_id = forms.SlugField(label=_("Prolific id"), max_length=64)
    native_languages = LanguagesField()
