import numpy as np

from lexcore.entailment.lexicon import Lexicon, gather
from lexcore.entailment.plus.senses import add_weighted_wordnet
from lexcore.models import Dictionary, Inputs
from lexcore.progress import silent
from lexcore.wordnet import load_omw, load_wordnet


def holds(lexicon, relation, *entries):
    first, second = (np.array([lexicon.numbers[name.replace(":", "\t")]]) for name in entries)
    return lexicon.holds(relation, first, second)[0]


def test_senses_come_in_order_with_their_ancestors_and_other_languages_words():
    wordnet = load_wordnet()
    dog = wordnet.senses("Dog", "N")[0].synset
    assert (len(wordnet.ids), wordnet.ids[dog]) == (117_659, "02084071-n")
    assert wordnet.lemmas[dog] == ["dog", "domestic dog", "canis familiaris"]
    assert wordnet.glosses[dog].startswith("a member of the genus Canis")
    assert wordnet.ancestors(dog)[wordnet.senses("animal", "N")[0].synset] == 2
    assert dog in load_omw("de")["hund"] and dog in load_omw("ru")["собака"]


def test_constraints_hold_at_any_distance_and_in_the_target_language():
    inputs = Inputs({"en": "", "de": ""}, True, dictionaries=[Dictionary("de", "omw-de")])
    lexicon = gather(inputs, silent, target_wordnets=True)
    assert holds(lexicon, "entailment", "en:beagle", "en:animal")
    assert not holds(lexicon, "entailment", "en:animal", "en:beagle")
    assert holds(lexicon, "synonyms", "en:car", "en:automobile")
    assert holds(lexicon, "antonyms", "en:war", "en:peace")
    assert holds(lexicon, "dictionary", "en:dog", "de:hund")
    assert holds(lexicon, "entailment", "de:hund", "de:tier")


def test_clear_plus_attracts_first_senses_and_repels_parts():
    lexicon = Lexicon()
    add_weighted_wordnet(lexicon, np.random.default_rng(0))
    assert holds(lexicon, "entailment", "en:beagle", "en:animal")
    assert holds(lexicon, "antonyms", "en:finger", "en:hand")
    assert not holds(lexicon, "antonyms", "en:beagle", "en:animal")
