from collections import Counter

from annotation.adjudication.discussion import add_comment
from annotation.models import Decision, Member, Role, Study, Translation
from annotation.people.rules import add_member
from annotation.rating.counted import counted_scores
from annotation.rating.queue import count_waiting
from annotation.settling import settle
from annotation.translation.answers import Answer
from annotation.translation.rules import submit_translations
from lexcore.words import WordPair
from tests.raters import (
    answer,
    fresh,
    hand,
    item_for,
    more_pairs,
    new_rater,
    probes,
    rate_everything,
    rate_hand,
    reword,
    set_up,
)


def words(items):
    return [item["word1"] for item in items]


def test_each_rater_meets_every_pair_once_in_an_order_of_their_own(cast):
    more_pairs(cast, 344)
    first = words(rate_everything(cast.english_rater))
    second = words(hand(new_rater(cast.english, "second")).items)
    assert sorted(first) == sorted(pair.word1 for pair in cast.pairs(cast.english))
    assert first[:20] != second[:20]


def test_a_rater_resumes_where_they_stopped(cast):
    first, *rest = hand(cast.english_rater).items
    answer(cast.english_rater, first, 3)
    assert hand(cast.english_rater).items == rest
    assert count_waiting(fresh(cast.english_rater)) == 5


def test_pairs_arrive_as_they_are_settled(cast):
    assert hand(cast.rater).stage == "waiting"
    reword(cast, cast.pairs()[0])
    assert words(rate_hand(cast.rater)) == ["neu"]
    assert hand(cast.rater).stage == "waiting"


def test_a_reworded_pair_is_dealt_again_in_its_new_words(cast):
    cast.settle_german()
    answer(cast.rater, item_for(cast.rater, "Hund"), 6)
    reword(cast, cast.pairs()[0], "Köter")
    reword(cast, cast.pairs()[1], "Buche")
    expected = ["Buche", "Köter", "Rad", "Schach", "Tier", "Tomate"]
    assert sorted(words(hand(cast.rater).items)) == expected


def test_nobody_rates_what_they_translated_or_adjudicated_in_any_language(cast):
    rater = cast.english_rater
    held = item_for(rater, "dog")
    translator = add_member(cast.study, rater.user, Role.TRANSLATOR, cast.german)
    adjudicator = add_member(cast.study, rater.user, Role.ADJUDICATOR, cast.german)
    dog, oak, *_ = cast.pairs()
    Translation.objects.create(pair=dog, translator=translator, word1="Hund", word2="Tier")
    settle(oak, WordPair("Eiche", "Baum"), kind=Decision.Kind.ADJUDICATED, by=adjudicator)
    assert sorted(words(hand(rater).items)) == ["animal", "chess", "tomato", "wheel"]
    assert answer(rater, held, 6).status == "late"
    Study.objects.update(may_rate_own_pairs=True)
    assert "oak" in words(hand(rater).items)


def test_the_completion_code_shows_only_once_the_work_is_done(cast):
    Member.objects.update(completion_code="C0DE")
    set_up(cast.english, pairs_per_rater=4)
    *most, last = hand(cast.english_rater).items
    assert len(most) == 3
    for item in most:
        answer(cast.english_rater, item, 3)
    assert hand(cast.english_rater).completion_code == ""
    answer(cast.english_rater, last, 3)
    assert hand(cast.english_rater).completion_code == "C0DE"
    assert count_waiting(fresh(cast.english_rater)) == 0
    assert hand(cast.rater).completion_code == ""


def test_check_pairs_and_repeats_look_like_the_rest_and_do_not_count(cast):
    more_pairs(cast, 94)
    probes(cast, "check", 20)
    set_up(cast.english, check_every=10, repeat_every=20)
    items = rate_everything(cast.english_rater)
    rounds = Counter(cast.english_rater.ratings.values_list("round", flat=True))
    assert rounds == {"independent": 100, "check": 10, "repeat": 5}
    looks = {(*item, len(item["item"]), item["pos"], item["lang1"]) for item in items}
    assert len(looks) == 1
    assert len(counted_scores(cast.english, reviewed=True)) == 100
    given = list(cast.english_rater.ratings.order_by("pk").values_list("pair", "round"))
    for place, (pair, round) in enumerate(given):
        if round == "repeat":
            assert place - given.index((pair, "independent")) >= 20


def test_an_adjudicator_does_not_rate_a_pair_that_they_talked_into_agreement(cast):
    adjudicator = add_member(cast.study, cast.rater.user, Role.ADJUDICATOR, cast.german)
    dog = cast.pairs()[0]

    def translate(word, by):
        submit_translations([Answer(dog.pk, WordPair(word, "Tier"))], by=by)

    translate("Hund", cast.translator)
    translate("Köter", cast.translator2)
    add_comment(dog, "Is that not rude?", by=adjudicator)
    translate("Hund", cast.translator2)
    assert (words(hand(cast.rater).items), words(hand(cast.rater2).items)) == ([], ["Hund"])
