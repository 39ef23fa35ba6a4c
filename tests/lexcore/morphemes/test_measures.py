import math

import numpy as np
import pytest
from scipy import sparse
from scipy.stats import chi2_contingency

from lexcore.morphemes.context_models import context_counts
from lexcore.morphemes.measures import associate, compare
from lexcore.morphemes.ranking import Candidate
from lexcore.morphemes.scoring import Scores, group_gold, score_rankings

TABLE = [[10, 2], [3, 25]]


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        ("pmi", math.log(10 * 40 / (12 * 13))),
        ("odds-ratio", math.log(10.5 * 25.5 / (2.5 * 3.5))),
        ("log-likelihood", chi2_contingency(TABLE, False, "log-likelihood").statistic / 2),
    ],
)
def test_association_follows_its_formula_and_drops_repulsion(measure, expected):
    weights = associate(sparse.csr_array(TABLE), measure).toarray()

    assert weights[0].tolist() == pytest.approx([expected, 0])


def test_similarities_follow_their_formulas():
    left, right = sparse.csr_array([[1.0, 2, 0], [0, 0, 0]]), sparse.csr_array([[2.0, 1, 2]])

    assert compare(left, right, "jaccard").ravel() == pytest.approx([2 / 6, 0])
    assert compare(left, right, "cosine").ravel() == pytest.approx([4 / (3 * 5**0.5), 0])


def test_each_context_model_holds_what_the_paper_says(direction):
    side = direction.source

    def context(model):
        row = context_counts(side, model, 7).toarray()[side.morpheme_index["un-"]]
        return {side.units[unit]: row[unit] for unit in np.flatnonzero(row)}

    assert context("lexem") == {"stable": 8, "certain": 8}
    assert context("lem") == {"unstable": 8, "uncertain": 8}
    assert context("lexem+lem") == context("lexem") | context("lem")
    around, weather = side.cooccurrences(7), side.find_unit("weather")
    for model, words in (("vect-lexem", context("lexem")), ("vect-lem", context("lem"))):
        assert context(model)["weather"] == sum(around[side.find_unit(w), weather] for w in words)


def test_scores_count_each_source_item_once_and_a_lost_one_as_a_miss():
    gold = group_gold(
        [("Co-op", "coop"), ("dog", "toutou"), ("dog", "chien"), ("cat", "chat"), ("lost", "perdu")]
    )
    lists = {"co-op": ["co-op"], "dog": ["loup", "chien", "toutou"], "cat": [*"abcdefghij", "chat"]}
    rankings = {item: [Candidate(text, 1) for text in texts] for item, texts in lists.items()}

    overall, different, coverage = score_rankings(rankings, gold)

    assert overall == pytest.approx((4, 25, 50, 50, 75, 100 * (1 + 1 / 2 + 1 / 11) / 4))
    assert different == (2, 0, 50, 50, 50, 25)
    assert coverage == 0.75
    assert score_rankings({}, {}).overall == Scores(0, None, None, None, None, None)
