from dataclasses import replace

import numpy as np
import pytest

from lexcore.morphemes import morpheme_scores, resemblance, word_formation
from lexcore.morphemes.aligner import align_morphemes, translate_terms, unlisted_terms
from lexcore.morphemes.settings import CONTEXT_MODELS, Settings
from lexcore.morphemes.term_signals import TermSignals
from lexcore.morphemes.trials import try_methods


def firsts(rankings, *items):
    return [rankings[item][0].text for item in items]


@pytest.mark.parametrize("method", [*CONTEXT_MODELS, "context", "best"])
def test_morphemes_that_look_unlike_are_aligned_in_both_directions(direction, method):
    assert firsts(align_morphemes(direction, method), "over-", "un-") == ["sur-", "in-"]
    assert firsts(align_morphemes(direction.reversed(), method), "sur-", "in-") == ["over-", "un-"]


@pytest.mark.parametrize("association", ["log-likelihood", "pmi", "odds-ratio"])
@pytest.mark.parametrize("similarity", ["jaccard", "cosine"])
def test_every_pair_of_measures_aligns(direction, association, similarity):
    chosen = replace(direction, settings=Settings(association, similarity, window=5))

    assert firsts(align_morphemes(chosen, "vect-lem"), "over-") == ["sur-"]


@pytest.mark.parametrize("method", [*CONTEXT_MODELS, "context", "best"])
def test_terms_are_translated_through_their_parts(direction, method):
    rankings = translate_terms(direction, method, ["xenograft", "overvoltage", "absent"])

    assert firsts(rankings, "xenograft", "overvoltage") == ["xénogreffe", "surtension"]
    assert rankings["absent"] == []


def test_a_simple_word_is_translated_by_its_contexts(direction):
    assert sorted(unlisted_terms(direction)) == ["dog", "overvoltage", "xenograft"]
    for method in ("distapp", "context", "best"):
        assert firsts(translate_terms(direction, method, ["dog"]), "dog") == ["chien"]


def test_context_compares_no_spellings(direction, monkeypatch):
    for module in (morpheme_scores, resemblance, word_formation):
        monkeypatch.setattr(module, "likeness", None)

    assert translate_terms(direction, "context", ["xenograft"])["xenograft"]


def test_test_items_leave_the_dictionary_in_every_spelling(direction):
    gold = {"overvoltage": ["surtension"], "dog": ["chien"]}
    leaks = [("over-voltage", "surtension"), ("dog", "chien")]
    leaky = replace(direction, dictionary=direction.dictionary + leaks)

    clean, tested = (list(try_methods(way, "terms", ["best"], gold)) for way in (direction, leaky))

    assert tested == clean


def test_a_word_that_stands_in_for_an_unknown_one_shows_no_signal_of_its_entry(direction):
    word = np.array([direction.source.corpus.find("overload")])
    morphemes = align_morphemes(direction, "best")

    seen, blind = (
        TermSignals(way, morphemes, with_spelling=True).shortlist(word)
        for way in (direction, direction.without(["overload"]))
    )

    assert [seen.listed.sum(), blind.listed.sum()] == [1, 0]
    for name in ("exact", "approximate", "family", "families", "claimed"):
        assert seen.signals[name] == pytest.approx(blind.signals[name], abs=1e-5), name
