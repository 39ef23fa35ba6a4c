import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest
from django.db import connection, transaction

from annotation.adjudication import queue, suggestions
from annotation.adjudication.case import describe_case
from annotation.adjudication.suggestions import Suggestion
from annotation.models import Rating, Role
from annotation.people.rules import add_member
from annotation.studies.corrections import correct_pair
from lexcore.errors import InputError
from tests.cast import client_for, make_user
from tests.translators import decide, german_url, translate, translate_twice, words_of


@pytest.fixture
def pair(cast):
    return translate_twice(cast, cast.pairs()[0], "Hund/Viech", "Köter/Tier")


def test_the_choices_are_either_answer_and_one_word_from_each(cast, pair):
    choices = [choice.words for choice in describe_case(pair, cast.german).choices]
    assert choices == list(map(words_of, ["Hund/Viech", "Köter/Tier", "Hund/Tier", "Köter/Viech"]))


def test_new_words_retire_ratings_and_mended_case_does_not(cast, pair):
    decide(cast.adjudicator, pair, "hund/tier")
    cast.store_scores(cast.rater, [6])
    decide(cast.adjudicator, pair, "Hund/Tier")
    assert Rating.objects.get().status == "current"
    decide(cast.adjudicator, pair, "Rüde/Tier")
    assert Rating.objects.get().status == "retired"
    assert [decision.word1 for decision in pair.decisions.all()] == ["hund", "Hund", "Rüde"]


def test_nobody_decides_or_sees_a_pair_that_they_translated(cast, pair):
    both = add_member(cast.study, cast.translator.user, Role.ADJUDICATOR, cast.german)
    with pytest.raises(InputError, match="someone else must decide"):
        decide(both, pair, "Hund/Tier")
    assert (queue.count_waiting(both), queue.count_waiting(cast.adjudicator)) == (0, 1)
    assert client_for(both).get(german_url(cast, "adjudicate-pair", pair.pk)).status_code == 404
    assert queue.count_undecidable(cast.german) == 0
    cast.german.members.filter(pk=cast.adjudicator.pk).update(active=False)
    assert queue.count_undecidable(cast.german) == 1


def test_a_pair_with_one_answer_is_closed_to_adjudicators(cast):
    pair = cast.pairs()[0]
    translate(cast.translator, pair, "Hund/Tier")
    assert not queue.visible_pairs(cast.adjudicator)
    with pytest.raises(InputError, match="still being translated"):
        decide(cast.adjudicator, pair, "Hund/Tier")


def test_an_adjudicator_who_also_rates_cannot_browse_source_scores(cast, pair):
    agreed = translate_twice(cast, cast.pairs()[1], "Eiche/Baum", "Eiche/Baum")
    assert set(queue.visible_pairs(cast.adjudicator)) == {pair, agreed}
    add_member(cast.study, cast.adjudicator.user, Role.RATER, cast.english)
    assert set(queue.visible_pairs(cast.adjudicator)) == {pair}


def test_two_adjudicators_start_apart_and_cannot_overwrite_each_other(cast, pair):
    other = translate_twice(cast, cast.pairs()[1], "Eiche/Baum", "Eiche/Holz")
    second = add_member(cast.study, make_user("second"), Role.ADJUDICATOR, cast.german)
    assert [queue.next_pair(one) for one in (cast.adjudicator, second)] == [pair, other]
    seen = pair.revision
    decide(second, pair, "Hund/Tier", revision=seen)
    with pytest.raises(InputError, match="changed while"):
        decide(cast.adjudicator, pair, "Köter/Tier", revision=seen)


def test_a_report_waits_until_a_decision_that_came_after_seeing_it(cast, pair):
    decide(cast.adjudicator, pair, "Köter/Tier")
    pair.reports.create(rater=cast.rater, wording=pair.wording, text="That is rude.")
    page = client_for(cast.adjudicator).get(german_url(cast, "adjudicate"), follow=True)
    assert "That is rude." in page.text
    decide(cast.adjudicator, pair, "Köter/Tier", seconds=3600)
    assert queue.count_waiting(cast.adjudicator) == 1
    decide(cast.adjudicator, pair, "Köter/Tier")
    assert queue.count_waiting(cast.adjudicator) == 0


@pytest.mark.parametrize("word1", ["Tier", "treuer Freund"])
def test_doubtful_words_need_confirming_on_the_page(cast, pair, word1):
    client, url = client_for(cast.adjudicator), german_url(cast, "adjudicate-pair", pair.pk)
    form = {"word1": word1, "word2": "Tier", "revision": pair.revision, "shown_at": time.time() - 9}
    assert "right all the same" in client.post(url, form).text
    assert not pair.decisions.exists()
    client.post(url, form | {"confirmed": "on"})
    assert (pair.decisions.get().word1, pair.decisions.get().seconds >= 9) == (word1, True)


def test_suggestions_reach_the_adjudicator_only(cast, pair, monkeypatch):
    monkeypatch.setattr(suggestions, "_suggesters", [])
    suggestions.suggester(lambda edition, word: [Suggestion(f"{word}-ling", "An aligner")])
    for route in ("adjudicate-pair", "api-adjudication-pair"):
        assert "dog-ling" in client_for(cast.adjudicator).get(german_url(cast, route, pair.pk)).text
    own = client_for(cast.translator).get(german_url(cast, "own-translation", pair.pk))
    assert "dog-ling" not in own.text


def test_the_api_lists_and_decides_all_or_nothing(cast, pair):
    client, url = client_for(cast.adjudicator), german_url(cast, "api-adjudication")
    [waiting] = client.get(url).json()["results"]
    assert [answer["word1"] for answer in waiting["answers"]] == ["Hund", "Köter"]
    good = {"pair": pair.pk, "word1": "Hund", "word2": "Tier", "revision": waiting["revision"]}
    foreign = good | {"pair": cast.pairs(cast.english)[0].pk}
    for decisions, status in [([good, foreign], 400), ([good, good], 400), ([good], 200)]:
        reply = client.post(url, {"decisions": decisions}, content_type="application/json")
        assert (reply.status_code, pair.decisions.count()) == (status, status == 200)
    assert client.get(url, {"show": "decided"}).json()["results"][0]["word2"] == "Tier"


def test_a_correction_waits_for_a_decision_without_a_deadlock(transactional_db, cast, pair):
    def correct():
        with closing(connection):
            correct_pair(pair.source, word1="wolf", by=cast.manager)

    with ThreadPoolExecutor(1) as other:
        with transaction.atomic():
            decide(cast.adjudicator, pair, "Hund/Tier", dismiss_checks=True)
            correction = other.submit(correct)
            wait([correction], 0.3)
        correction.result()
    pair.refresh_from_db()
    assert (pair.state, pair.decisions.count()) == ("translating", 1)
