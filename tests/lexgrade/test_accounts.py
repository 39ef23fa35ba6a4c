import re

import pytest
from django.urls import reverse

from lexcore.errors import InputError
from lexgrade.accounts.models import User
from lexgrade.accounts.rules import first_account_secret, new_account, save_account, update_profile
from tests.cast import PASSWORD, client_for


def sign_in(client, name, password):
    return client.post(reverse("sign-in"), {"username": name, "password": password})


@pytest.mark.django_db
def test_the_first_account_needs_the_link_and_the_link_works_once(client):
    form = {"username": "ada", "password": PASSWORD}
    link = reverse("first-account", args=[first_account_secret()])
    assert client.post(reverse("first-account", args=["guess"]), form).status_code == 404
    assert client.post(link, form).url == "/"
    assert client_for(None).post(link, form | {"username": "eve"}).status_code == 404
    assert list(User.objects.values_list("username", "is_superuser")) == [("ada", True)]


def test_a_user_name_is_taken_in_any_case(cast, client):
    assert sign_in(client, "Rater", PASSWORD).url == "/"


def test_failed_sign_ins_lock_one_name_and_not_the_classroom(cast, client):
    for attempt in range(10):
        sign_in(client, "RATER" if attempt % 2 else "rater", "wrong")
    assert sign_in(client, "rater", PASSWORD).status_code == 429
    assert sign_in(client, "rater2", PASSWORD).url == "/"


def test_a_token_works_until_it_is_revoked(cast, client):
    page = client_for(cast.manager)
    secret = page.post(reverse("tokens"), {"name": "script"}).context["secret"]
    headers = {"Authorization": f"Bearer {secret}"}
    listed = client.get(reverse("api-tokens"), headers=headers).json()["results"]
    assert [token["name"] for token in listed] == ["script"]
    assert secret not in str(listed)
    page.post(reverse("revoke-token", args=[listed[0]["id"]]))
    assert client.get(reverse("api-me"), headers=headers).status_code == 401


def test_native_languages_are_typed_by_name(cast):
    page = client_for(cast.rater)
    page.post(reverse("account"), {"native_languages": "Deutsch, croatian, pt-br"})
    assert page.get(reverse("api-me")).json()["native_languages"] == ["de", "hr", "pt-BR"]
    refused = page.post(reverse("account"), {"native_languages": "Gibberish!"})
    assert "is not a language" in refused.text


def test_a_password_is_reset_by_email(cast, client, mailoutbox):
    User.objects.filter(username="rater").update(email="rater@example.org")
    client.post(reverse("password_reset"), {"email": "rater@example.org"})
    link = re.search(r"/reset/\S+", mailoutbox[0].body).group()
    new = dict.fromkeys(["new_password1", "new_password2"], "a different phrase")
    client.post(client.get(link).url, new)
    assert sign_in(client_for(None), "rater", "a different phrase").url == "/"


def test_requests_past_the_rate_are_refused(cast, settings):
    settings.REQUESTS_A_MINUTE = 0
    reply = client_for(cast.rater).get(reverse("api-me"))
    assert reply.status_code == 429
    assert "Retry-After" in reply


def test_case_is_ignored_beyond_ascii_too(cast, client):
    save_account(new_account("željko", PASSWORD))
    assert sign_in(client, "Željko", PASSWORD).url == "/"
    with pytest.raises(InputError, match="is taken"):
        save_account(new_account("Željko", PASSWORD))
    assert "is taken" in client_for(cast.admin).post("/accounts/", {"username": "Željko"}).text


@pytest.mark.parametrize("reader", ["en", "de", "hr"])
def test_the_account_page_can_be_saved_as_it_is_shown(cast, reader):
    tags = ["de", "pt-BR", "ee", "gsw", "zh-Hant"]
    update_profile(cast.rater.user, native_languages=tags)
    page, headers = client_for(cast.rater), {"Accept-Language": reader}
    shown = re.search(
        r'name="native_languages" value="(.*?)"', page.get("/account/", headers=headers).text
    )
    assert page.post("/account/", {"native_languages": shown[1]}).status_code == 302
    assert page.get(reverse("api-me")).json()["native_languages"] == tags
