import pytest
from django.urls import reverse

from annotation.models import Role
from annotation.people.recovery import erase_member, grant_reset, replace_member
from annotation.people.rules import add_member, erase_person, set_active
from annotation.rating.counted import counted_scores
from annotation.studies.rules import create_study
from lexcore.errors import InputError
from lexgrade.accounts.rules import update_profile
from lexgrade.accounts.tokens import issue_token
from tests.cast import client_for


def test_a_managers_link_sets_a_password_once(cast, client):
    page = reverse("person", args=[cast.study.pk, cast.rater.pk])
    link = client_for(cast.manager).post(page, {"action": "reset"}).context["link"]
    client.post(
        client.get(link).url, dict.fromkeys(["new_password1", "new_password2"], "new phrase 1")
    )
    assert client.get(reverse("api-me")).json()["username"] == "rater"
    assert "has expired" in client_for(None).get(link).text


def test_a_reset_revokes_the_tokens_that_whoever_held_the_account_could_have_made(cast, client):
    def reads(secret):
        headers = {"Authorization": f"Bearer {secret}"}
        return client_for(None).get(reverse("api-me"), headers=headers).status_code

    own, other = (issue_token(member.user, "script")[1] for member in (cast.rater, cast.rater2))
    route, *arguments = grant_reset(cast.rater, by=cast.manager)
    form = client.get(reverse(route, args=arguments)).url
    assert reads(own) == 200
    new = dict.fromkeys(["new_password1", "new_password2"], "new phrase 1")
    assert "tokens no longer work" in client.post(form, new, follow=True).text
    assert (reads(own), reads(other)) == (401, 200)


@pytest.mark.parametrize("act", [grant_reset, erase_member])
def test_a_manager_cannot_take_over_an_account_that_reaches_further(cast, act):
    add_member(cast.other_manager.study, cast.rater.user, Role.RESEARCHER)
    administrator = add_member(cast.study, cast.admin, Role.RATER, cast.german)
    for member in (cast.rater, administrator, cast.researcher):
        with pytest.raises(InputError, match="only its administrator"):
            act(member, by=cast.manager)


def test_erasing_someone_keeps_their_ratings(cast):
    cast.settle_german()
    cast.store_scores(cast.rater, [6, 5, 0])
    update_profile(cast.rater.user, email="me@example.org", native_languages=["de"])
    their_browser = client_for(cast.rater)
    erase_member(cast.rater, by=cast.manager)

    user = cast.study.members.get(pk=cast.rater.pk).user
    assert (user.username, user.email, user.native_languages) == (f"erased:{user.pk}", "", [])
    assert their_browser.get(reverse("api-me")).status_code == 401
    assert sorted(counted_scores(cast.german, reviewed=True).values()) == [0, 5, 6]


def test_a_replaced_person_loses_access_and_their_role_is_offered(cast):
    invitation = replace_member(cast.translator, by=cast.manager)
    assert (invitation.role, invitation.edition) == (Role.TRANSLATOR, cast.german)
    assert (
        client_for(cast.translator).get(reverse("api-study", args=[cast.study.pk])).status_code
        == 404
    )


def test_a_study_keeps_a_manager(cast):
    with pytest.raises(InputError, match="needs a manager"):
        set_active(cast.manager, False, by=cast.manager)
    with pytest.raises(InputError, match="needs a manager"):
        erase_person(cast.manager.user)


def test_an_administrator_adds_an_account_that_may_start_studies(cast, client):
    admin = client_for(cast.admin)
    assert "is taken" in admin.post(reverse("accounts"), {"username": "RATER"}).text
    added = admin.post(reverse("accounts"), {"username": "colleague", "starts_studies": "on"})
    new = dict.fromkeys(["new_password1", "new_password2"], "new phrase 1")
    client.post(client.get(added.context["link"]).url, new)
    assert client.get(reverse("new-study")).status_code == 200


def test_someone_who_tried_the_sample_can_still_be_erased(cast):
    create_study(name="Sample", is_sample=True, by=cast.researcher.user)
    erase_person(cast.researcher.user)
    assert not cast.researcher.user.is_active
