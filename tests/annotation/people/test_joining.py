from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from annotation.files.outsiders import add_outsider, invite_to_carry_on
from annotation.models import Invitation, Role
from annotation.people.invitations import invite, withdraw
from annotation.people.rules import set_active
from lexcore.errors import InputError
from lexgrade.accounts.models import User
from tests.cast import PASSWORD, client_for


def link(cast, role=Role.RATER, **options):
    return reverse("join", args=[invite(role, "de", by=cast.manager, **options).secret])


def join(address, name, password=PASSWORD):
    return client_for(None).post(address, {"username": name, "password": password})


def test_a_link_gives_its_role_to_as_many_people_as_it_has_places(cast):
    address = link(cast, Role.TRANSLATOR, places=2)
    assert [join(address, name).status_code for name in "abc"] == [302, 302, 404]
    member = User.objects.get(username="b").memberships.get()
    assert (member.edition, member.pseudonym) == (cast.german, "de-translator-04")
    assert not User.objects.filter(username="c").exists()


def test_a_refused_account_costs_no_place(cast):
    address = link(cast)
    assert "is taken" in join(address, "RATER").text
    assert "too common" in join(address, "new", "password").text
    assert join(address, "new").status_code == 302


def test_expired_and_withdrawn_links_do_not_work(cast):
    expired = link(cast)
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    withdrawn = link(cast)
    withdraw(Invitation.objects.first(), by=cast.manager)
    assert [join(address, "new").status_code for address in (expired, withdrawn)] == [404, 404]


def test_an_open_link_does_not_bring_back_someone_who_was_taken_off(cast):
    address = link(cast, places=5)
    set_active(cast.rater, False, by=cast.manager)
    assert "You have left" in client_for(cast.rater).post(address).text
    assert not cast.rater.user.memberships.get().active


def test_the_source_language_takes_no_translators(cast):
    with pytest.raises(InputError, match="raters only"):
        invite(Role.TRANSLATOR, "en", by=cast.manager)


def test_knowing_a_prolific_id_does_not_open_the_account(cast):
    address = link(cast, places=10, completion_code="C0DE") + "?PROLIFIC_PID=5f3a"
    participant, stranger = client_for(None), client_for(None)
    assert 'value="5f3a"' in participant.get(address).text
    participant.post(address, {"participant_id": "5f3a"})
    assert participant.get(address).url == "/"

    refusal = stranger.post(address, {"participant_id": "5F3A"})
    assert "already started" in refusal.text
    assert "C0DE" not in refusal.text
    assert stranger.get(reverse("api-me")).status_code == 401
    assert (
        User.objects.get(participant_id__iexact="5f3a").memberships.get().completion_code == "C0DE"
    )
    assert Invitation.objects.get().places_left == 9


def test_a_link_to_carry_on_tells_someone_who_already_has_that_role(cast):
    imported = add_outsider("Anna", Role.RATER, cast.german)
    link = reverse("join", args=[invite_to_carry_on(imported, by=cast.manager).secret])
    assert "You already have this role" in client_for(cast.rater).post(link).text


def test_a_participant_keeps_their_account_when_they_join_a_second_study(cast, client):
    other = invite(Role.RATER, "en", by=cast.other_manager, completion_code="OTHER")
    for address in (link(cast, completion_code="C0DE"), reverse("join", args=[other.secret])):
        client.post(address, {"participant_id": "5f3a"})
    roles = client.get(reverse("home")).context["tasks"]
    assert {role["member"].completion_code for role in roles} == {"C0DE", "OTHER"}
