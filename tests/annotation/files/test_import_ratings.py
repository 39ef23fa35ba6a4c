import pytest
from django.urls import reverse

from annotation.files.imports import storing_ratings
from annotation.models import Decision, Invitation, Rating
from annotation.people.invitations import accept
from annotation.rating.queue import count_waiting
from annotation.releases.snapshot import single_ratings
from annotation.settling import settle
from lexcore.errors import InputError
from lexcore.words import WordPair
from tests.cast import client_for

WIDE = "word1;word2;Anna;Ben;mean\nEiche;Baum;5;;5\nhund;tier;6;0;3\nKuh;Tier;;;\n"
LONG = "word1,word2,rater,score\nEiche,Baum,Anna,5\nHund,Tier,Anna,6\nHund,Tier,Ben,0\n"
COUNTED = [(1, "de-rater-03", 6), (1, "de-rater-04", 0), (2, "de-rater-03", 5)]


@pytest.fixture(autouse=True)
def settled(cast):
    cast.settle_german()


@pytest.mark.parametrize("text", [WIDE, LONG, "id,Anna,Ben\n2.0,5,\n1,6,0\n"])
def test_ratings_count_under_new_pseudonyms(cast, send, text):
    assert send("upload-ratings", text) == "OK: Imported 3 ratings."
    assert single_ratings(cast.german) == COUNTED
    assert not cast.german.members.last().user.is_active


def test_a_second_file_continues_the_same_raters(cast, send):
    send("upload-ratings", WIDE)
    assert "already has every rating" in send("upload-ratings", LONG)
    send("upload-ratings", LONG + "Rad,Auto,anna,1\nRad,Auto,rater,2\n")
    assert single_ratings(cast.german) == [*COUNTED, (5, "de-rater-01", 2), (5, "de-rater-03", 1)]
    send("upload-ratings", LONG, new_raters=True)
    assert len(single_ratings(cast.german)) == 8


def test_a_changed_score_needs_saying_so_and_keeps_the_old_one(cast, send):
    send("upload-ratings", LONG)
    changed = LONG.replace("Anna,6", "Anna,4")
    assert "line 3: Anna has already given this pair 6" in send("upload-ratings", changed)
    send("upload-ratings", changed, replace=True)
    assert single_ratings(cast.german)[0] == (1, "de-rater-03", 4)
    assert Rating.objects.get(status="superseded").score == 6


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Rad,Auto,Ben,7", "line 5: 7 is not a whole number from 0 to 6"),
        ("Kuh,Tier,Ben,1", "line 5: there is no pair “Kuh → Tier”"),
        ("Kuh,Tier,Ben,1\nRad,Auto,Ben,7", "“Kuh → Tier” here line 6: 7 is not"),
        ("Rad,Auto,rater,1\nRad,Auto,de-rater-01,1", "two raters are both de-rater-01"),
    ],
)
def test_a_bad_row_leaves_no_rating_and_no_rater(cast, send, row, cause):
    members = cast.study.members.count()
    assert cause in send("upload-ratings", LONG + row)
    assert (Rating.objects.count(), cast.study.members.count()) == (0, members)


def test_repeated_pairs_are_matched_in_order(cast, send):
    settle(cast.pairs()[3], WordPair("Hund", "Tier"), kind=Decision.Kind.IMPORTED, by=None)
    send("upload-ratings", "word1,word2,Anna\nHund,Tier,\nEiche,Baum,5\nHund,Tier,1\n")
    assert [(pair, score) for pair, _, score in single_ratings(cast.german)] == [(2, 5), (4, 1)]


def after_each_step(monkeypatch, act):
    insert = storing_ratings.insert_rows
    monkeypatch.setattr(storing_ratings, "STEP", 1)
    monkeypatch.setattr(storing_ratings, "insert_rows", lambda *args: (insert(*args), act()))


def test_an_interrupted_import_counts_for_nothing(cast, send, monkeypatch):
    text = LONG + "Rad,Auto,rater,2\nSchach,Sport,Ben,3\n"

    def fail():
        assert single_ratings(cast.german) == []
        if Rating.objects.count() == 5:
            raise RuntimeError("killed")

    with monkeypatch.context() as patch, pytest.raises(RuntimeError, match="killed"):
        after_each_step(patch, fail)
        send("upload-ratings", text)
    assert (single_ratings(cast.german), Rating.objects.count()) == ([], 4)
    send("upload-ratings", LONG)
    assert (single_ratings(cast.german), Rating.objects.count()) == (COUNTED, 3)


def test_a_pair_reworded_meanwhile_stops_the_import(cast, send, monkeypatch):
    pair, words = cast.pairs()[0], WordPair("Köter", "Tier")
    after_each_step(monkeypatch, lambda: settle(pair, words, kind=Decision.Kind.IMPORTED, by=None))
    assert "nothing was imported" in send("upload-ratings", LONG)
    assert not Rating.objects.exists()


def test_an_imported_rater_carries_on_with_an_account(cast, send):
    send("upload-ratings", LONG)
    anna = cast.german.members.get(user__first_name="Anna")
    url = reverse("api-imported-person", args=[cast.study.pk, anna.pk])
    first, second = (client_for(cast.manager).post(url).json()["id"] for _ in range(2))
    assert accept(Invitation.objects.get(pk=first), cast.outsider) == anna
    assert count_waiting(cast.outsider.memberships.get(active=True)) == 4
    assert single_ratings(cast.german) == COUNTED
    with pytest.raises(InputError, match="was used"):
        accept(Invitation.objects.get(pk=second), cast.admin)


def test_an_imported_name_can_be_erased(cast, send):
    send("upload-ratings", LONG)
    args = [cast.study.pk, cast.german.members.get(user__first_name="Anna").pk]
    client = client_for(cast.manager)
    assert "Anna (no account)" in client.get(reverse("person", args=args)).text
    page = client.post(reverse("imported-person", args=args), {"erase": ""}, follow=True)
    assert "Anna" not in page.text
    assert single_ratings(cast.german) == COUNTED
