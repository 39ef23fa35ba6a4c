import unicodedata
from datetime import timedelta

import pytest
from django.utils import timezone

from annotation.models import Member, Rating, Translation
from annotation.rating.counted import counted_ratings
from annotation.studies.corrections import correct_pair
from annotation.translation.answers import Answer
from annotation.translation.comparing import translation_agreement
from annotation.translation.rules import submit_translations
from lexcore.errors import InputError
from tests.translators import decide, new_translator, translate, translate_twice, words_of


@pytest.fixture
def pair(cast):
    return cast.pairs()[0]


@pytest.mark.parametrize(
    ("second", "state", "words"),
    [
        (unicodedata.normalize("NFD", " köter /TIER"), "settled", "Köter/Tier"),
        ("Koter/Tier", "adjudicating", "/"),
        ("Tier/Köter", "adjudicating", "/"),
        ("/", "adjudicating", "/"),
    ],
)
def test_two_answers_settle_only_if_they_agree(cast, pair, second, state, words):
    translate(cast.translator, pair, "Köter/Tier")
    assert pair.state == "translating"
    translate(cast.translator2, pair, second)
    assert (pair.state, pair.words) == (state, words_of(words))


def test_two_who_find_no_translation_agree(cast, pair):
    assert translate_twice(cast, pair, "/", "/").state == "untranslatable"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Hund/", "both words"),
        (" /_", "both words"),
        ("großer Hund/Tier", "no single word"),
        ("großer_Hund/Tier", "no single word"),
        ("x" * 201 + "/Tier", "at most 200"),
        ("Hu\0nd/Tier", "control characters"),
    ],
)
def test_one_bad_answer_stores_none(cast, text, message):
    first, second = cast.pairs()[:2]
    answers = [Answer(first.pk, words_of("Hund/Tier")), Answer(second.pk, words_of(text))]
    with pytest.raises(InputError, match=message):
        submit_translations(answers, by=cast.translator)
    assert not Translation.objects.exists()


def test_several_words_are_taken_with_the_tick_and_joiners_need_none(cast, pair):
    assert translate(cast.translator, pair, "großer Hund/Tier", no_single_word=True).no_single_word
    assert translate(cast.translator, pair, "کتاب\u200cها/چیز").word1 == "کتاب\u200cها"


def test_only_the_languages_translators_translate(cast, pair):
    with pytest.raises(InputError, match="not part of your work"):
        translate(cast.translator, cast.pairs(cast.english)[0], "Hund/Tier")
    with pytest.raises(InputError, match="Only a translator"):
        translate(cast.adjudicator, pair, "Hund/Tier")


def test_a_third_answer_is_kept_and_paid_but_changes_nothing(cast, pair):
    translate_twice(cast, pair, "Hund/Tier", "Köter/Tier")
    third = translate(new_translator(cast, "third"), pair, "Hund/Tier", seconds=4000)
    assert (third.late, third.current, third.seconds) == (True, False, 300)
    assert pair.state == "adjudicating"


def test_a_change_keeps_its_history_and_does_not_raise_agreement(cast, pair):
    translate_twice(cast, pair, "Hund/Tier", "Köter/Tier")
    translate_twice(cast, cast.pairs()[1], "Eiche/Baum", "eiche/baum")
    translate(cast.translator2, pair, "Hund/Tier")
    assert pair.state == "settled"
    history = cast.translator2.translations.filter(pair=pair).order_by("pk")
    assert [(row.word1, row.current) for row in history] == [("Köter", False), ("Hund", True)]
    assert translation_agreement(cast.german) == (2, 1, 0.5, 0.75)


def test_agreement_is_undefined_before_two_answers_meet(cast, pair):
    translate(cast.translator, pair, "Hund/Tier")
    assert translation_agreement(cast.german) == (0, 0, None, None)


def test_a_change_after_agreement_pauses_the_ratings_without_losing_them(cast, pair):
    translate_twice(cast, pair, "Hund/Tier", "Hund/Tier")
    cast.store_scores(cast.rater, [6])
    translate(cast.translator, pair, "Rüde/Tier")
    assert (pair.state, counted_ratings(cast.german).count()) == ("adjudicating", 0)
    decide(cast.adjudicator, pair, "Hund/Tier")
    assert counted_ratings(cast.german).count() == 1


def test_translators_cannot_overrule_the_adjudicator(cast, pair):
    translate_twice(cast, pair, "Hund/Tier", "Köter/Tier")
    decide(cast.adjudicator, pair, "Hund/Tier")
    translate(cast.translator, pair, "Köter/Tier")
    assert (pair.state, pair.word1) == ("adjudicating", "Hund")


def test_giving_in_to_a_decision_or_adding_a_note_reopens_nothing(cast, pair):
    translate_twice(cast, pair, "Hund/Tier", "Köter/Tier")
    decide(cast.adjudicator, pair, "Hund/Tier")
    translate(cast.translator2, pair, "Köter/Tier", note="I still like it.")
    assert pair.state == "settled"
    translate(cast.translator2, pair, "Hund/Tier")
    assert (pair.state, pair.decisions.count()) == ("settled", 1)


def test_spelling_follows_once_both_have_mended_it(cast, pair):
    translate_twice(cast, pair, "hund/tier", "Hund/Tier")
    translate(cast.translator, pair, "hund/tier", note="A note alone changes nothing.")
    assert pair.word1 == "hund"
    translate(cast.translator, pair, "Hund/Tier")
    assert (pair.word1, pair.wording) == ("Hund", 1)


def test_retries_and_overtaken_answers_never_undo_a_correction(cast, pair):
    now = timezone.now()
    Member.objects.update(joined_at=now - timedelta(days=1))
    cast.translator.refresh_from_db()
    first = translate(cast.translator, pair, "Hunt/Tier", token="a")
    translate(cast.translator, pair, "Hund/Tier", token="b")
    assert translate(cast.translator, pair, "Hunt/Tier", token="a") == first
    translate(cast.translator, pair, "Hunnd/Tier", answered_at=now - timedelta(hours=1))
    translate(cast.translator, pair, "Hund/Tier")
    rows = pair.translations.order_by("pk").values_list("word1", "current")
    assert list(rows) == [("Hunt", False), ("Hund", True), ("Hunnd", False)]


def test_two_answers_to_one_pair_in_one_batch_leave_the_last(cast, pair):
    translate_twice(cast, pair, "Hunt/Tier", "Hund/Tier")
    answers = [Answer(pair.pk, words_of(text)) for text in ("Hunnd/Tier", "Hund/Tier")]
    stored = submit_translations(answers, by=cast.translator)
    pair.refresh_from_db()
    assert ([row.current for row in stored], pair.state) == ([False, True], "settled")


def test_a_corrected_source_pair_is_translated_again(cast, pair):
    translate_twice(cast, pair, "Hund/Tier", "Hund/Tier")
    cast.store_scores(cast.rater, [6])
    correct_pair(pair.source, word1="wolf", by=cast.manager)
    assert translate(cast.translator, pair, "Köter/Tier", source_version=0).late
    assert (pair.state, counted_ratings(cast.german).count()) == ("translating", 0)
    assert cast.pairs(cast.english)[0].word1 == "wolf"
    translate_twice(cast, pair, "Wolf/Tier", "Wolf/Tier")
    assert (pair.word1, Rating.objects.get().status) == ("Wolf", "retired")
    assert pair.translations.count() == 5


def test_invisible_marks_from_a_paste_neither_differ_nor_make_a_word(cast, pair):
    translate_twice(cast, pair, "\u200fכלב\u200e/Haus\xadtier\u200b", "כלב/Haustier")
    assert (pair.state, pair.words) == ("settled", words_of("כלב/Haustier"))
    with pytest.raises(InputError, match="both words"):
        decide(cast.adjudicator, pair, "\u200b/\ufeff")
