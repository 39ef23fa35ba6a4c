from collections import Counter

import pytest

from lexcore.wordnet import load_omw, load_wordnet
from lexcore.wordnet.sampling import WEIGHTS, draw_pairs
from models_app.models import Job
from tests.cast import client_for
from tests.jobs import run_jobs
from tests.needs import public_data


@pytest.fixture
def mirror(monkeypatch, empty_mirror):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))


def draw(cast, **fields):
    return client_for(cast.manager).post(
        f"/api/studies/{cast.study.pk}/pairs/from-wordnet/", fields
    )


def test_drawn_pairs_have_their_relations_in_hyperlexs_proportions(mirror):
    pairs, wordnet = draw_pairs("en", 600, seed=3), load_wordnet()
    assert pairs == draw_pairs("en", 600, seed=3) != draw_pairs("en", 600, seed=4)
    assert len({pair[:2] for pair in pairs}) == 600
    assert Counter(pair.pos for pair in pairs) == {"N": 498, "V": 102}
    for relation, count in Counter(pair.relation for pair in pairs).items():
        assert count == pytest.approx(WEIGHTS[relation] * 600 / 2616, abs=10)
    for word1, word2, pos, relation in pairs:
        first, second = (wordnet.senses(word, pos)[0].synset for word in (word1, word2))
        up, down = wordnet.ancestors(first).get(second), wordnet.ancestors(second).get(first)
        found = f"hyp-{min(up, 4)}" if up else f"r-hyp-{min(down, 4)}" if down else None
        assert found == (relation if "hyp-" in relation else None)
        assert (first == second) == (relation == "syn")


def test_other_languages_draw_from_their_own_wordnet(mirror):
    words = {(word, pair.pos) for pair in draw_pairs("de", 100) for word in pair[:2]}
    assert {word.lower() for word, _ in words} <= load_omw("de").keys()
    assert all(word[0].isupper() == (pos == "N") for word, pos in words)


def test_each_draw_adds_new_pairs_once_even_if_its_job_runs_twice(cast, mirror):
    for _ in range(2):
        draw(cast, count=40)
        run_jobs()
    Job.objects.update(state="queued")
    run_jobs()
    assert len({pair.words for pair in cast.study.pairs.all()}) == cast.german.pairs.count() == 86


def test_without_wordnet_the_manager_is_told_whom_to_ask(cast):
    assert "site administrator must first fetch" in draw(cast, count=10).json()["detail"]
