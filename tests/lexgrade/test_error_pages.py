from django.test import Client
from django.urls import reverse

from tests.cast import client_for

GERMAN = {"Accept-Language": "de"}


def in_german(response):
    return response.status_code, '<html lang="de">' in response.text


def test_missing_and_forbidden_pages_are_in_the_readers_language(cast):
    rater = client_for(cast.rater)
    assert in_german(rater.get("/nothing/", headers=GERMAN)) == (404, True)
    people = reverse("people", args=[cast.study.pk])
    assert in_german(rater.get(people, headers=GERMAN)) == (403, True)


def test_a_stale_form_does_not_tell_someone_signed_in_to_sign_in(cast):
    rater = Client(enforce_csrf_checks=True)
    rater.cookies = client_for(cast.rater).cookies
    response = rater.post(reverse("account"), headers=GERMAN)
    assert in_german(response) == (403, True)
    assert reverse("sign-in") not in response.text


def test_a_failure_is_reported_in_the_readers_language(cast, monkeypatch):
    monkeypatch.setattr("lexgrade.accounts.views.form_page", None)
    rater = client_for(cast.rater)
    rater.raise_request_exception = False
    assert in_german(rater.get(reverse("account"), headers=GERMAN)) == (500, True)


def test_wrong_passwords_and_the_lock_out_are_in_the_readers_language(client, db):
    attempt = {"username": "nobody", "password": "wrong"}
    first, *_, last = (client.post(reverse("sign-in"), attempt, headers=GERMAN) for _ in range(10))
    assert "Der Benutzername oder das Passwort ist falsch." in first.text
    assert in_german(last) == (429, True)
