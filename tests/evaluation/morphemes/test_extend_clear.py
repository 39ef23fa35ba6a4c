from fractions import Fraction

import numpy as np
import pytest
from django.db.models import F
from django.urls import reverse

from annotation.releases.rules import release_scores
from evaluation.models import Result
from lexcore.errors import InputError
from models_app.aligners.extending import request_extension
from models_app.training.rules import request_training
from tests.aligners import make_aligner, upload
from tests.cast import PAIRS, client_for
from tests.corpora import pair_list
from tests.jobs import run_jobs


def vector_file(words):
    rows = np.random.default_rng(len(words)).normal(size=(len(words), 8))
    return "".join(
        f"{word} {' '.join(map(str, row))}\n" for word, row in zip(words, rows, strict=True)
    )


@pytest.fixture
def base(cast):
    """A CLEAR model whose dictionary lacks Hund, which the aligner can translate."""
    member = cast.manager
    cast.settle_german()
    release_scores(cast.german, {n: Fraction(n) for n in range(1, len(PAIRS) + 1)}, by=member)
    english = sorted({word for row in PAIRS for word in row[:2]})
    german = sorted({word.lower() for row in PAIRS for word in row[3:]})
    (model,) = request_training(
        "clear",
        by=member,
        vectors={
            tag: upload(member, "vectors", tag, vector_file(words))
            for tag, words in (("en", english), ("de", german))
        },
        constraints=[upload(member, "entailment", "en", pair_list(row[:2] for row in PAIRS[:4]))],
        dictionaries=[upload(member, "dictionary", "de", "animal\ttier\ntree\tbaum\n")],
        settings={"epochs": 20, "seed": 3},
    )
    run_jobs()
    model.refresh_from_db()
    return model


def test_the_extended_model_gets_its_own_row_and_its_change(cast, base):
    client, address = client_for(cast.researcher), reverse("api-extensions", args=[cast.study.pk])
    body = {"base": base.pk, "aligner": make_aligner(cast.manager).pk}

    model_id = client.post(address, body, "application/json").json()["model"]
    run_jobs()

    model = cast.study.trained_models.get(pk=model_id)
    assert model.settings == base.settings
    assert "Of 11 benchmark words, it had 2 and now has 3." in model.notes[-1]
    # Six pairs are too few for one word to move ρ, so the base model is given figures that differ.
    Result.objects.filter(entry__model=base).update(value=F("value") - 0.25, coverage=0.5)
    (change,) = client.get(address).json()["results"][0]["changes"]
    after = Result.objects.get(entry__model=model, column__part="all")
    before = Result.objects.get(entry__model=base, column__part="all")
    assert change["value_change"] == pytest.approx(after.value - before.value) != 0
    assert change["coverage_change"] == 0.5
    board = client.get(reverse("leaderboard", args=[cast.study.pk])).text
    assert "CLEAR + English–German, against CLEAR" in board


def test_an_aligner_of_another_language_is_refused(cast, base):
    aligner = make_aligner(cast.manager)
    aligner.language = "fr"

    with pytest.raises(InputError, match="has no French"):
        request_extension(base, aligner, by=cast.manager)
