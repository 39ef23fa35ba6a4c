"""The pages on which accounts are added, reset and erased, outside any one study."""

from django.contrib import auth
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation.people.rules import erase_person
from lexgrade.accounts.forms import GuestForm
from lexgrade.accounts.models import User
from lexgrade.accounts.rules import password_link
from lexgrade.accounts.views import account_view
from lexgrade.web.links import full_link
from lexgrade.web.paging import page_of


@account_view
def accounts(request: HttpRequest, admin: User) -> HttpResponse:
    if not admin.is_superuser:
        raise PermissionDenied
    users = User.objects.filter(is_active=True, sample_owner=None).order_by("username")
    form, chosen = GuestForm(request.POST if "username" in request.POST else None), None
    if form.is_valid():
        form, chosen = GuestForm(), User.objects.create_user(**form.cleaned_data)
    elif name := request.POST.get("reset"):
        chosen = get_object_or_404(users, username=name)
    elif name := request.POST.get("erase"):
        erase_person(get_object_or_404(users, username=name))
        return redirect("accounts")
    link = chosen and full_link(request, *password_link(chosen))
    context = {"form": form, "chosen": chosen, "link": link, "page": page_of(request, users)}
    return render(request, "annotation/people/accounts.html", context)


@require_POST
@account_view
def erase_me(request: HttpRequest, user: User) -> HttpResponse:
    erase_person(user)
    auth.logout(request)
    return redirect("sign-in")
