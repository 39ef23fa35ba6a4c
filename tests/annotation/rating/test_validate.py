from fractions import Fraction

import pytest
from django.urls import reverse
from scipy.stats import spearmanr

from annotation.models import Role, Translation
from annotation.people.rules import add_member
from annotation.rating.counted import counted_ratings
from annotation.rating.validation import choose_raters, start_validation
from annotation.releases.rules import release_scores
from lexcore.errors import InputError
from tests.cast import PAIRS, client_for
from tests.raters import answer, hand, rate_hand


@pytest.fixture
def derived(cast):
    cast.settle_german()
    scores = {position: Fraction(str(row[2])) for position, row in enumerate(PAIRS, 1)}
    for edition in (cast.english, cast.german):
        release_scores(edition, scores, by=cast.manager)
    return cast.study.datasets.get(kind="derived")


def test_the_page_gives_rho_between_raters_and_derived_scores(cast, derived):
    raters, manager = [cast.rater, cast.english_rater], client_for(cast.manager)
    url = reverse("validate", args=[cast.study.pk, derived.pk])
    page = manager.post(url, {"size": 10, "raters": [rater.pk for rater in raters]})["Location"]
    gold = {(row.word1, row.word2): float(row.score) for row in derived.rows()}
    rhos = []
    for rater, side in zip(raters, ["word1", "word2"], strict=True):
        items = rate_hand(rater, lambda item, side=side: len(item[side]))
        assert len(items) == 10
        assert all(item["lang1"] != item["lang2"] for item in items)
        expected = [gold[item["word1"], item["word2"]] for item in items]
        rhos.append(spearmanr(expected, [len(item[side]) for item in items]).statistic)
    assert manager.get(f"/api{page}").json()["average_rho"] == pytest.approx(sum(rhos) / 2)
    assert f"{sum(rhos) / 2:.3f}" in manager.get(page).text
    assert not counted_ratings(cast.german).exists()
    assert hand(cast.rater).stage == "rating"


def test_a_validator_skips_pairs_that_they_translated(cast, derived):
    rater = add_member(cast.study, cast.translator.user, Role.RATER, cast.german)
    Translation.objects.create(pair=cast.pairs()[0], translator=cast.translator)
    start_validation(derived, size=333, raters=[rater], exclusive=True, by=cast.manager)
    words = [item["word1"] for item in rate_hand(rater)]
    assert len(words) == 10
    assert not {"dog", "Hund"} & set(words)
    assert hand(rater).stage == "done"


def test_a_validator_who_is_chosen_again_gets_the_rest_of_the_sample(cast, derived):
    terms = {"exclusive": True, "by": cast.manager}
    validation = start_validation(derived, size=5, raters=[cast.rater], **terms)
    answer(cast.rater, hand(cast.rater).items[0], 3)
    for raters in ([], [cast.rater]):
        choose_raters(validation, raters=raters, **terms)
    assert len(rate_hand(cast.rater)) == 4


def test_only_the_raters_of_the_two_languages_can_validate(cast, derived):
    with pytest.raises(InputError, match="Choose among"):
        start_validation(
            derived, size=5, raters=[cast.translator], exclusive=False, by=cast.manager
        )
    assert not derived.validations.exists()
