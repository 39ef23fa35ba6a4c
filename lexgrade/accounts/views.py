from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView, PasswordResetConfirmView, PasswordResetView
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse_lazy
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lexgrade.accounts import rules
from lexgrade.accounts.backend import BACKEND
from lexgrade.accounts.forms import NewAccountForm, ProfileForm, SignInForm, TokenForm
from lexgrade.accounts.models import User
from lexgrade.accounts.tokens import issue_token
from lexgrade.web.forms import bind, form_page
from lexgrade.web.language import View


def account_view(view: Callable[..., HttpResponse]) -> View:
    """Call the view with the signed-in user. A sample study's accounts are not theirs to change."""

    @login_required
    @wraps(view)
    def guarded(request: Any, **kwargs: Any) -> HttpResponse:
        if request.user.sample_owner_id:
            raise PermissionDenied
        return view(request, request.user, **kwargs)

    return guarded


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(
            **context, unclaimed=rules.first_account_secret() is not None
        )


class ForgottenPassword(PasswordResetView):
    template_name = "accounts/forgotten_password.html"
    extra_context = {"email_enabled": settings.EMAIL_ENABLED}


class ResetPassword(PasswordResetConfirmView):
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("home")
    post_reset_login = True
    post_reset_login_backend = BACKEND

    def form_valid(self, form: Any) -> HttpResponse:
        """Whoever held the account could have made a token, and must not stay in by it."""
        response = super().form_valid(form)
        if form.user.tokens.all().delete()[0]:
            messages.warning(self.request, "Your API tokens no longer work. Make new ones.")
        return response


def first_account(request: HttpRequest, secret: str) -> HttpResponse:
    expected = rules.first_account_secret()
    if expected is None or not constant_time_compare(secret, expected):
        raise Http404

    def create(**details: Any) -> HttpResponse:
        auth.login(request, rules.create_first_account(**details), BACKEND)
        return redirect("home")

    form = bind(request, NewAccountForm)
    del form.fields["native_languages"]
    return form_page(request, form, create, "accounts/first_account.html")


@account_view
def profile(request: HttpRequest, user: User) -> HttpResponse:
    def save(**changes: Any) -> HttpResponse:
        rules.update_profile(user, **changes)
        messages.success(request, _("Saved."))
        return redirect("account")

    initial = {field: getattr(user, field) for field in ProfileForm.base_fields}
    form = bind(request, ProfileForm, initial=initial)
    return form_page(request, form, save, "accounts/profile.html")


@account_view
def tokens(request: HttpRequest, user: User) -> HttpResponse:
    def issue(name: str) -> HttpResponse:
        context = {"form": TokenForm(), "secret": issue_token(user, name)[1]}
        return render(request, "accounts/tokens.html", context)

    return form_page(request, bind(request, TokenForm), issue, "accounts/tokens.html")


@require_POST
@account_view
def revoke_token(request: HttpRequest, user: User, token_id: int) -> HttpResponse:
    get_object_or_404(user.tokens, pk=token_id).delete()
    messages.success(request, "The token no longer works.")
    return redirect("tokens")
