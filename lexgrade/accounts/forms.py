from contextlib import suppress
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from lexcore.errors import InputError
from lexcore.languages import language_name, language_tag
from lexgrade.accounts.models import User


class LanguagesField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Native languages"),
            help_text=_("Separate several with commas. Data sheets show them, without your name."),
            required=False,
            max_length=200,
        )

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, list):
            return ", ".join(map(_as_typed, value))
        return value

    def clean(self, value: Any) -> list[str]:
        return [name for name in super().clean(value).split(",") if name.strip()]


def _as_typed(tag: str) -> str:
    """The language's name if that reads back as the tag, which “Portuguese (BR)” does not."""
    name = language_name(tag, get_language())
    with suppress(InputError):
        if language_tag(name) == tag:
            return name
    return tag


class NewAccountForm(forms.Form):
    username = forms.CharField(
        label=_("User name"),
        help_text=_("Letters and digits, without spaces."),
        max_length=150,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters."),
        strip=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    email = forms.EmailField(label=_("E-mail address (optional)"), required=False, max_length=254)
    native_languages = LanguagesField()


class SignInForm(AuthenticationForm):
    # Django's message says that user names are case-sensitive, which ours are not.
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("The user name or the password is wrong."),
    }
    username = UsernameField(label=_("User name"), widget=forms.TextInput({"autofocus": True}))


class ProfileForm(forms.Form):
    native_languages = LanguagesField()
    email = forms.EmailField(label=_("E-mail address (optional)"), required=False, max_length=254)
    wants_email = forms.BooleanField(
        label=_("E-mail me when work is waiting, at most once a day"), required=False
    )

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        if not settings.EMAIL_ENABLED:
            del self.fields["wants_email"]


class GuestForm(forms.ModelForm):
    """An account with no role yet, such as an outside researcher's."""

    class Meta:
        model = User
        fields = ["username", "starts_studies"]
        labels = {"username": "User name"}
        help_texts = {"username": "Letters and digits, without spaces."}

    def clean_username(self) -> str:
        if User.named(username := self.cleaned_data["username"]):
            raise forms.ValidationError("That user name is taken.")
        return username


class TokenForm(forms.Form):
    name = forms.CharField(label="What is the token for?", max_length=100)
