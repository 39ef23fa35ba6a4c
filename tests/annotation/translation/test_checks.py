import pytest

from annotation.models import Edition, Study
from annotation.translation.checks import Checker
from annotation.translation.desk import doubted_answers
from annotation.translation.rules import dismiss_checks
from lexcore.benchmarks import graded_set
from lexcore.words import WordPair
from tests.needs import public_data
from tests.translators import new_pairs, translate, words_of


def checker(known=(), symmetric=False):
    return Checker(Edition(study=Study(symmetric=symmetric)), known)


@pytest.mark.parametrize(
    ("text", "failed"),
    [
        ("Auto/auto", ["same-word"]),
        ("citta'/luogo", ["apostrophe"]),
        ("perche’/cosa", ["apostrophe"]),
        ("caff`e/cosa", ["apostrophe"]),
        ("città/opera d'arte", []),
        ("aujourd'hui/presqu'île", []),
        ("сoбака/зверь", ["mixed-scripts"]),
        ("β-carotene/IT-компания", []),
        ("食べ物/Tシャツ", []),
        ("/", []),
    ],
)
def test_checks_on_one_pair(text, failed):
    assert checker().failed(words_of("a/b"), words_of(text)) == failed


def test_what_the_source_repeats_is_no_fault():
    known = [(words_of("a/b"), words_of("x/y"))]
    assert checker(known).failed(words_of("A/b"), words_of("X/y")) == []
    assert checker(known).failed(words_of("c/b"), words_of("X/y")) == ["repeat"]
    assert checker(known).failed(words_of("c/b"), words_of("y/x")) == []
    assert checker(known, symmetric=True).failed(words_of("c/b"), words_of("y/x")) == ["repeat"]
    assert checker().failed(words_of("a/a"), words_of("x/x")) == []


def test_a_translator_is_warned_of_their_own_repeats_only_and_can_dismiss_it(cast):
    dog, [hound] = cast.pairs()[0], new_pairs(cast, "hound/animal")
    translate(cast.translator, dog, "Hund/Tier")
    assert translate(cast.translator2, hound, "Hund/Tier").checks == []
    repeat = translate(cast.translator, hound, "hund/Tier")
    assert list(doubted_answers(cast.translator)) == [repeat]
    dismiss_checks(hound, by=cast.translator)
    assert not doubted_answers(cast.translator)


def test_the_faults_of_the_published_italian_set_are_found(monkeypatch):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))
    english, italian = (
        [WordPair(p.word1, p.word2) for p in graded_set(tag)[0]] for tag in ("en", "it")
    )
    seen, failed = checker(), []
    for source, words in zip(english, italian, strict=True):
        failed += seen.failed(source, words)
        seen.add(source, words)
    assert (failed.count("same-word"), failed.count("repeat")) == (85, 54)
    assert "apostrophe" in failed
