from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from lexcore.errors import InputError
from lexcore.languages import language_tag
from lexgrade.accounts.models import User


def new_account(
    username: str, password: str, email: str = "", native_languages: Iterable[str] = ()
) -> User:
    """The account, unsaved: hashing a password is too slow to do under the write lock."""
    user = User(username=username, email=email, native_languages=_tags(native_languages))
    try:
        validate_password(password, user)
        user.set_password(password)
        user.full_clean(validate_unique=False, validate_constraints=False)
    except ValidationError as error:
        raise InputError(" ".join(error.messages)) from error
    return user


def save_account(user: User) -> None:
    with suppress(IntegrityError), transaction.atomic():
        if not User.named(user.username):
            return user.save()
    raise InputError(_("That user name is taken. Choose another."))


def account_without_password(prefix: str, **fields: Any) -> User:
    suffix = get_random_string(8, "abcdefghjkmnpqrstuvwxyz23456789")
    return User.objects.create_user(f"{prefix}-{suffix}", **fields)


def first_account_secret() -> str | None:
    """The secret of the link that creates the first account; None once there is one."""
    if User.objects.filter(is_superuser=True).exists():
        return None
    return salted_hmac("first account", "", algorithm="sha256").hexdigest()[:32]


@transaction.atomic
def create_first_account(username: str, password: str, **details: Any) -> User:
    if first_account_secret() is None:
        raise InputError("The first account exists already.")
    user = new_account(username, password, **details)
    user.is_superuser = user.is_staff = True
    save_account(user)
    return user


def update_profile(user: User, **changes: Any) -> None:
    if "native_languages" in changes:
        changes["native_languages"] = _tags(changes["native_languages"])
    for field, value in changes.items():
        setattr(user, field, value)
    if user.wants_email and not user.email:
        raise InputError(_("Give an e-mail address to be told of waiting work."))
    user.save(update_fields=list(changes))


def password_link(user: User) -> tuple[str, str, str]:
    """A route and its arguments. The link works once, for three days."""
    person = urlsafe_base64_encode(str(user.pk).encode())
    return "password_reset_confirm", person, default_token_generator.make_token(user)


def erase_identity(user: User) -> None:
    """Remove all that names the person, and close the account."""
    AccessAttempt.objects.filter(username=user.username.lower()).delete()
    LogEntry.objects.filter(object_repr=user.username).update(object_repr="erased")
    user.tokens.all().delete()
    user.username = f"erased:{user.pk}"  # Nobody can choose a name with a colon.
    user.first_name = user.last_name = user.email = user.participant_id = ""
    user.native_languages, user.last_login, user.erased_at = [], None, timezone.now()
    user.is_active = user.is_staff = user.is_superuser = user.wants_email = False
    user.set_unusable_password()
    user.save()


def _tags(languages: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(language_tag, languages)))
