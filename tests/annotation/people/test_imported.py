"""People who are known by their imported work."""

import pytest
from django.urls import reverse

from annotation.files.imports.ratings import ratings_importer
from annotation.files.outsiders import add_outsider, invite_to_carry_on
from annotation.models import Invitation, Role
from annotation.people.invitations import accept
from annotation.rating.pool import unrated_pairs
from lexcore.errors import InputError
from lexcore.tables import Upload, read_table
from tests.cast import client_for
from tests.translators import translate


@pytest.fixture
def anna(cast):
    """She and the cast's translator translated “dog”, and no other pair."""
    anna = add_outsider("Anna", Role.TRANSLATOR, cast.german)
    for translator in (anna, cast.translator):
        translate(translator, cast.pairs()[0], "Hund/Tier")
    cast.settle_german()
    return anna


def import_rating(cast, row, **options):
    table = read_table(Upload("ratings.csv", f"word1,word2,rater,score\n{row}\n".encode()))
    ratings_importer(cast.german, by=cast.manager, **options).plan(table).carry_out()
    return cast.german.members.last()


@pytest.mark.parametrize("name", ["anna", "translator"])
def test_an_import_refuses_ratings_by_a_pairs_translator(cast, anna, name):
    with pytest.raises(InputError, match=f"{name} translated or adjudicated this pair"):
        import_rating(cast, f"Hund,Tier,{name},6")
    namesake = import_rating(cast, f"Hund,Tier,{name},6", new_raters=True)
    assert namesake.user.memberships.count() == 1


def test_whoever_carries_on_gets_both_roles_and_not_their_own_pairs(cast, anna):
    rater = import_rating(cast, "Eiche,Baum,ANNA,5")
    links = [invite_to_carry_on(member, by=cast.manager) for member in (rater, anna)]
    assert set(unrated_pairs(accept(links[0], cast.outsider))) == set(cast.pairs()[2:])
    assert accept(Invitation.objects.get(pk=links[1].pk), cast.outsider) == anna
    assert cast.outsider.memberships.filter(active=True).count() == 2


def test_someone_with_no_account_cannot_be_taken_back_to_owe_work(cast, anna):
    url = reverse("api-member", args=[cast.study.pk, anna.pk])
    reply = client_for(cast.manager).patch(url, {"active": True}, "application/json")
    anna.refresh_from_db()
    assert (reply.status_code, anna.active) == (400, False)


def test_a_manager_gives_their_native_languages(cast, anna):
    manager, ids = client_for(cast.manager), [cast.study.pk, anna.pk]
    form = {"action": "languages", "native_languages": "German, hr"}
    assert "German, Croatian" in manager.post(reverse("person", args=ids), form, follow=True).text
    change = {"native_languages": ["Italian"]}
    reply = manager.patch(reverse("api-member", args=ids), change, "application/json")
    assert reply.json()["native_languages"] == ["it"]
    colleague = reverse("api-member", args=[cast.study.pk, cast.researcher.pk])
    assert manager.patch(colleague, change, "application/json").status_code == 400
