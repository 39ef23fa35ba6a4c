import pytest

from annotation.adjudication import queue
from annotation.adjudication.discussion import add_comment
from annotation.models import Role
from annotation.people.rules import add_member
from annotation.studies.corrections import correct_pair
from annotation.translation.queue import count_waiting
from lexcore.errors import InputError
from tests.cast import client_for
from tests.translators import german_url, new_translator, translate, translate_twice


@pytest.fixture
def pair(cast):
    return translate_twice(cast, cast.pairs()[0], "Hund/Tier", "Köter/Tier")


def discussion(cast, person, pair):
    return client_for(person).get(german_url(cast, "api-pair-discussion", pair.pk))


def test_only_the_adjudicator_opens_a_discussion_and_only_to_the_two(cast, pair):
    assert discussion(cast, cast.translator, pair).status_code == 404
    with pytest.raises(InputError, match="not open to you"):
        add_comment(pair, "What did you write?", by=cast.translator)
    add_comment(pair, "Why Köter?", by=cast.adjudicator)
    seen = discussion(cast, cast.translator, pair).json()
    assert [answer["word1"] for answer in seen["answers"]] == ["Hund", "Köter"]
    assert discussion(cast, new_translator(cast, "third"), pair).status_code == 404


def test_no_discussion_before_both_have_answered(cast):
    pair = cast.pairs()[0]
    translate(cast.translator, pair, "Hund/Tier")
    with pytest.raises(InputError, match="not open to you"):
        add_comment(pair, "The first wrote Hund.", by=cast.adjudicator)


def test_a_question_waits_for_the_translators_and_a_reply_for_the_adjudicator(cast, pair):
    add_comment(pair, "Why Köter?", by=cast.adjudicator)
    assert queue.next_pair(cast.adjudicator) is None
    assert [count_waiting(one) for one in (cast.translator, cast.translator2)] == [6, 6]
    add_member(cast.study, cast.translator2.user, Role.ADJUDICATOR, cast.german)
    url = german_url(cast, "comment-on-pair", pair.pk)
    page = client_for(cast.translator2).post(url, {"text": "<b>Sorry</b>"}, follow=True).text
    assert "&lt;b&gt;Sorry" in page and "Why Köter?" in page
    assert [count_waiting(one) for one in (cast.translator, cast.translator2)] == [6, 5]
    assert queue.next_pair(cast.adjudicator) == pair


def test_translators_are_blind_again_after_the_source_is_corrected(cast, pair):
    add_comment(pair, "Why Köter?", by=cast.adjudicator)
    correct_pair(pair.source, word1="wolf", by=cast.manager)
    translate_twice(cast, pair, "Wolf/Tier", "Isegrim/Tier")
    assert discussion(cast, cast.translator, pair).status_code == 404
    assert queue.next_pair(cast.adjudicator) == pair
