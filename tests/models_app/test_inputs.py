"""What of a study reaches a model."""

from fractions import Fraction

import pytest

from annotation.models import Decision, SourcePair
from annotation.releases.rules import release_scores
from annotation.releases.secrecy import hide_test_scores
from annotation.settling import settle
from annotation.studies.pairs import add_pairs
from lexcore.errors import InputError
from lexcore.models import Kind
from lexcore.words import WordPair
from models_app.models import TrainedModel
from models_app.training.inputs import build_inputs
from models_app.training.options import options_of
from models_app.training.recipes import complete_recipe
from models_app.training.rules import request_training
from tests.models_app.material import upload, upload_material

LEARNER = Kind("learner", "Learner", "", object, None, None, needs=("ratings",))
PARTS = {
    "random": ["train", "train", "dev", "test", "test", "train"],
    "lexical": ["test", "", "train", "train", "dev", "train"],
}


@pytest.fixture
def released(cast):
    for pair, random, lexical in zip(cast.study.pairs.all(), *PARTS.values(), strict=True):
        pair.random_split, pair.lexical_split = random, lexical
        pair.save()
    cast.settle_german()
    scores = {position: Fraction(position) for position in range(1, 7)}
    return [release_scores(e, scores, by=cast.manager) for e in (cast.english, cast.german)]


def learnt(cast, **chosen):
    recipe = complete_recipe(LEARNER, cast.study, options_of(cast.study), chosen)
    model = TrainedModel(study=cast.study, recipe=recipe, split=recipe["split"])
    return [f"{row.pair.lang1}{row.pair.lang2}{row.source}" for row in build_inputs(model).ratings]


def test_a_learner_gets_the_train_and_development_parts_only(cast, released):
    assert learnt(cast) == [f"{tag}{tag}{n}" for tag in ("en", "de") for n in (1, 2, 3, 6)]
    assert learnt(cast, split="lexical", source_only=True) == ["enen3", "enen4", "enen5", "enen6"]


def test_scores_hidden_by_the_other_split_are_not_learnt(cast, released):
    hide_test_scores("random", 5, by=cast.manager)
    assert learnt(cast, split="lexical", source_only=True) == ["enen3", "enen6"]


def test_other_kinds_get_no_scores_and_no_translations(cast, released):
    _, dictionary = upload_material(cast)
    inputs = build_inputs(request_training("clear", by=cast.researcher)[0])
    assert inputs.ratings == []
    assert [entry.location.name for entry in inputs.dictionaries] == [dictionary.name]


def test_the_studys_own_translations_are_refused_as_a_dictionary(cast):
    add_pairs([SourcePair(word1=f"a{n}", word2=f"b{n}") for n in range(15)], by=cast.manager)
    lines = ""
    for pair in cast.pairs():
        words = WordPair(*(f"{word}e" for word in pair.source.words))
        settle(pair, words, kind=Decision.Kind.ADJUDICATED, by=cast.adjudicator)
        lines += "".join(f"{word} {word}e\n" for word in pair.source.words)

    def inputs_with(text):
        key = f"file:{upload(cast.researcher, text, 'dictionary', 'de').pk}"
        return build_inputs(request_training("xemb", by=cast.researcher, dictionaries=[key])[0])

    with pytest.raises(InputError, match="own translations"):
        inputs_with(lines)
    assert inputs_with(lines + "".join(f"c{n} d{n}\n" for n in range(100))).dictionaries
