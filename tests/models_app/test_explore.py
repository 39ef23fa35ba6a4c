import json

import numpy as np
import pytest

from lexcore.words import Pair
from models_app.explorer.spaces import space_of
from models_app.models import Job
from models_app.storage import local_folder
from models_app.training.storing import load_trained
from tests.cast import client_for
from tests.jobs import run_jobs
from tests.models_app.material import trained, upload
from tests.word2vec import read_word2vec


@pytest.fixture
def model(cast):
    return trained(cast)


def get(cast, model, place="explore", api="/api", **query):
    address = f"{api}/studies/{cast.study.pk}/models/{model.pk}/{place}/"
    return client_for(cast.researcher).get(address, query)


def test_two_words_get_the_models_score_in_both_directions(cast, model):
    words = {"word1": " Hund", "lang1": "de", "word2": "animal", "lang2": "en"}
    answer = get(cast, model, **words).json()
    (score,) = load_trained(model).score([Pair("Hund", "de", "animal", "en")])
    forward, back = answer["degrees"].values()
    assert forward["score"] == pytest.approx(score)
    assert forward["generality"] == -back["generality"] > 0
    assert "animal" in [found["word"] for found in answer["neighbours"]["general"]]
    page = get(cast, model, api="", **words).text
    assert f"{score:.3f}" in page
    assert page.count('<g class="asked">') == 2


def test_a_word_that_a_vector_file_lacks_is_named(cast):
    upload(cast.researcher, "dog 1 0\nanimal 1 1\n", "vectors")
    model = trained(cast, "distributional")
    answer = get(cast, model, word1="dog", word2="<b>").json()
    assert (answer["unknown"], answer["degrees"]) == (["<b>"], None)
    assert "“<bdi>&lt;b&gt;</bdi>”" in get(cast, model, api="", word1="<b>").text
    assert get(cast, model, word1="dog", lang1="de").status_code == 400


def test_only_a_job_asks_the_encoder(cast, model, monkeypatch):
    settings = local_folder(model.folder) / "space.json"
    stored = json.loads(settings.read_text()) | {"sources": {"en": "hub:a/b", "de": "hub:a/b"}}
    settings.write_text(json.dumps(stored))
    asked = []

    def encode(source, words, progress):
        asked.extend(words)
        return np.ones((len(words), space_of(model).space.matrix.shape[1]), np.float32)

    monkeypatch.setattr("lexcore.vectors.loading.encode", encode)
    assert get(cast, model, word1="dog").status_code == 200
    assert [get(cast, model, word1="wombat").status_code for _ in range(2)] == [202, 202]
    assert (asked, Job.objects.filter(kind="explore").count()) == ([], 1)
    run_jobs()
    assert get(cast, model, word1="Wombat").json()["figure"][0]["word"] == "wombat"


@pytest.mark.parametrize(
    ("format", "language", "name"), [("bin", "", "de_hund"), ("vec", "de", "hund")]
)
def test_the_export_is_in_word2vecs_format(cast, model, format, language, name):
    response = get(cast, model, "vectors", api="", type=format, language=language)
    vectors = read_word2vec(response.getvalue(), binary=format == "bin")
    assert vectors[name] == pytest.approx(space_of(model).vectors([("de", "hund")])[0])


def test_a_job_looks_for_a_new_words_relatives_in_a_large_space(cast, monkeypatch):
    model = trained(cast, "clear-plus")
    assert get(cast, model, word1="doggy").status_code == 200
    monkeypatch.setattr("lexcore.entailment.plus.model.FEW_WORDS", 3)
    assert [get(cast, model, word1=word).status_code for word in ("dog", "doggy")] == [200, 202]
