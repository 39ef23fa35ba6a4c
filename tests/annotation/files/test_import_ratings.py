from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest
from django.db import connection, transaction
from django.urls import reverse

from annotation.files.imports import staged_ratings, storing_ratings
from annotation.files.outsiders import invite_to_carry_on
from annotation.models import Decision, Invitation, Rating, Role, Translation
from annotation.people.invitations import accept
from annotation.people.rules import add_member
from annotation.people.work import work_done
from annotation.quality.raters import rater_reports
from annotation.quality.scores import Scores
from annotation.rating.counted import counted_scores
from annotation.rating.crowd import lock_pool
from annotation.rating.queue import count_waiting
from annotation.releases.rules import release_edition
from annotation.releases.snapshot import single_ratings
from annotation.settling import lock_pairs, settle
from annotation.studies.rules import change_settings
from lexcore.errors import InputError
from lexcore.words import WordPair
from tests.cast import client_for
from tests.raters import more_pairs, reword, set_up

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


def test_a_changed_score_keeps_its_place_in_an_overfull_pair(cast, send):
    send("upload-ratings", "pair,Anna,Ben,Cleo\n1,6,5,4\n")
    set_up(cast.german, quota=2)
    for score in (3, 2):
        send("upload-ratings", f"pair,Anna\n1,{score}\n", replace=True)
        assert scores(cast) == [score, 5]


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


def test_an_interrupted_import_counts_for_nothing(cast, send, fetch, monkeypatch):
    text = LONG + "Rad,Auto,rater,2\nSchach,Sport,Ben,3\n"

    def fail():
        assert single_ratings(cast.german) == []
        if Rating.objects.count() == 5:
            raise RuntimeError("killed")

    with monkeypatch.context() as patch, pytest.raises(RuntimeError, match="killed"):
        after_each_step(patch, fail)
        send("upload-ratings", text)
    assert (single_ratings(cast.german), Rating.objects.count()) == ([], 4)
    assert b"de-rater" not in fetch("edition-download", "de", "rating-history", "csv")[1]
    assert not any(work.answers for work in work_done(list(cast.german.members.all())))
    assert [report.rater for report in rater_reports(Scores(cast.german))] == [
        cast.rater,
        cast.rater2,
    ]
    send("upload-ratings", LONG)
    assert (single_ratings(cast.german), Rating.objects.count()) == (COUNTED, 3)


@pytest.fixture
def half_counted(cast, send, monkeypatch):
    """A known rater's import was accepted, and died after the first of its steps."""
    cast.store_scores(cast.rater, [0, 0])
    count, steps = staged_ratings._count, iter([True])

    def count_once(*arguments):
        if not next(steps, False):
            raise RuntimeError("killed")
        count(*arguments)

    with monkeypatch.context() as patch, pytest.raises(RuntimeError, match="killed"):
        patch.setattr(staged_ratings, "STEP", 1)
        patch.setattr(staged_ratings, "_count", count_once)
        send(
            "upload-ratings",
            "pair,rater,score\n" + "".join(f"{n},rater,{n}\n" for n in range(1, 6)),
            replace=True,
        )


def scores(cast):
    return [score for *_, score in single_ratings(cast.german)]


def test_half_of_an_accepted_import_is_never_kept_and_a_worker_finishes_it(cast, half_counted):
    assert scores(cast) == [1, 0]
    with pytest.raises(InputError, match="being imported"):
        release_edition(cast.german, by=cast.manager)
    for file in ("archive.zip", "editions/de/files/ratings-long.csv"):
        refusal = client_for(cast.manager).get(f"/api/studies/{cast.study.pk}/{file}")
        assert "being imported" in refusal.json()["detail"]
    staged_ratings.finish_interrupted_imports()
    assert scores(cast) == [1, 2, 3, 4, 5]
    staged_ratings.check_no_import(study=cast.study)


def test_work_done_after_an_import_was_accepted_stands(cast, send, half_counted):
    third, fourth = cast.pairs()[2:4]
    cast.rater.ratings.create(pair=third, wording=third.wording, score=6)
    settle(fourth, WordPair("Paradeiser", "Obst"), kind=Decision.Kind.IMPORTED, by=None)
    assert send("upload-ratings", "pair,rater,score\n6,rater,0\n").startswith("OK")
    assert scores(cast) == [1, 2, 6, 5, 0]
    kept = cast.rater.ratings.filter(score__in=[3, 4]).order_by("score")
    assert [rating.status for rating in kept] == ["superseded", "retired"]


def test_a_pair_reworded_meanwhile_stops_the_import(cast, send, monkeypatch):
    pair, words = cast.pairs()[0], WordPair("Köter", "Tier")
    after_each_step(monkeypatch, lambda: settle(pair, words, kind=Decision.Kind.IMPORTED, by=None))
    assert "nothing was imported" in send("upload-ratings", LONG)
    assert not Rating.objects.exists()
    for rater in (cast.rater, cast.rater2):
        cast.store_scores(rater, [6, 5])
    assert release_edition(cast.german, by=cast.manager).record["exclusions"] == []
    page = client_for(cast.manager).get(reverse("agreement", args=[cast.study.pk, "de"]))
    assert "excluded rater" not in page.text


@pytest.mark.skipif(connection.vendor == "sqlite", reason="It has a single lock.")
def test_an_import_waits_for_the_crowd_without_a_deadlock(transactional_db, cast):
    pair = cast.pairs()[0]
    ratings = [storing_ratings.NewRating(0, pair.pk, pair.wording, 4)]

    def store():
        with closing(connection):
            storing_ratings.store_ratings(
                cast.german, ratings, {0: cast.rater}, [], by=cast.manager
            )

    with ThreadPoolExecutor(1) as other:
        with transaction.atomic():
            lock_pool(cast.german)
            stored = other.submit(store)
            wait([stored], 0.5)
            lock_pairs([pair.pk])
        stored.result()
    assert scores(cast) == [4]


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


def test_downloaded_reviews_do_not_replace_the_independent_round(cast, send, fetch):
    cast.store_scores(cast.rater, [1, 5])
    Rating.objects.create(
        pair=cast.pairs()[0], rater=cast.rater, wording=1, score=6, round="review"
    )
    _, downloaded = fetch("edition-download", "de", "ratings-long", "csv")
    send("upload-ratings", downloaded.replace(b"01,5", b"01,4"), replace=True)
    assert sorted(counted_scores(cast.german, reviewed=False).values()) == [1, 4]
    refusal = send("upload-ratings", downloaded.replace(b"01,6", b"01,3"), replace=True)
    assert "line 2: de-rater-01 has reviewed this pair" in refusal


def test_a_file_without_words_does_not_bring_retired_ratings_back(cast, send):
    text = "pair,Anna,Ben\n1,6,0\n2,5,\n"
    send("upload-ratings", text)
    reword(cast, cast.pairs()[0])
    assert "line 2: this pair was reworded" in send("upload-ratings", text + "3,2,2\n")
    assert single_ratings(cast.german) == [(2, "de-rater-03", 5)]


def test_nobody_is_imported_as_rater_of_a_pair_that_they_translated(cast, send):
    translator = add_member(cast.study, cast.rater.user, Role.TRANSLATOR, cast.german)
    Translation.objects.create(pair=cast.pairs()[0], translator=translator)
    text = LONG.replace("Anna", "rater")
    assert "line 3: rater translated or adjudicated this pair" in send("upload-ratings", text)
    change_settings(may_rate_own_pairs=True, by=cast.manager)
    assert send("upload-ratings", text) == "OK: Imported 3 ratings."


def test_a_rater_whose_imported_name_is_gone_is_not_counted_twice(cast, send):
    more_pairs(cast, 40)
    for pair in cast.pairs()[6:]:
        reword(cast, pair, f"w{pair.pk}")
    rows = [f"{number},{number % 7},{number % 5}" for number in range(1, 47)]
    send("upload-ratings", "\n".join(["pair,Anna,Ben", *rows[:40]]))
    anna = cast.german.members.get(user__first_name="Anna")
    accept(invite_to_carry_on(anna, by=cast.manager), cast.outsider)
    updated = "\n".join(["pair,Anna,Ben", "1,0,1", *rows[1:]])
    assert "Anna has the scores of de-rater-03" in send("upload-ratings", updated)
    send("upload-ratings", updated.replace("Anna", "de-rater-03"), replace=True)
    assert len(single_ratings(cast.german)) == 92
    other = [f"{number},{number % 6}" for number in range(1, 47)]
    assert send("upload-ratings", "\n".join(["pair,Cleo", *other])).startswith("OK")
