import json
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest
from django.urls import reverse
from scipy.stats import spearmanr

from annotation.models import Rating
from annotation.quality import agreement
from annotation.quality.agreement import agreement_record, outlook
from annotation.quality.exclusion import exclude_rater, readmit_rater
from annotation.releases.rules import release_edition
from lexcore.agreement import Reliability
from tests.cast import client_for
from tests.raters import reword, set_up


def get(cast, route="api-agreement", *arguments, **query):
    url = reverse(route, args=[cast.study.pk, "en", *arguments])
    return client_for(cast.researcher).get(url, query)


def pairwise(table):
    return np.mean([spearmanr(a, b, nan_policy="omit")[0] for a, b in combinations(table, 2)])


def test_partial_overlap_gives_what_scipy_does(cast, panel):
    table = np.array([panel.careful() for _ in range(4)])
    for number, row in enumerate(table):
        row[number * 15 : number * 15 + 12] = np.nan
    raters = [panel.add(row) for row in table]
    rests = [np.nanmean(np.delete(table, number, axis=0), axis=0) for number in range(4)]
    mean = np.mean(
        [spearmanr(*both, nan_policy="omit")[0] for both in zip(table, rests, strict=True)]
    )
    found = get(cast).json()
    first = found["independent"]
    assert first["pairwise"]["value"] == pytest.approx(pairwise(table))
    assert first["mean"]["value"] == pytest.approx(mean)
    assert first["mean"]["interval"][0] < mean < first["mean"]["interval"][1]
    assert found["histogram"] == np.histogram(np.nanmean(table, axis=0), range(7))[0].tolist()
    assert f"{mean:.3f}" in get(cast, "agreement").text
    cell = get(cast, "api-rater-agreement", raters[0].pk).json()["results"][0]
    assert (cell["rho"], cell["pairs"]) == (pytest.approx(pairwise(table[:2])), 36)


def test_both_rounds_are_reported_and_a_release_keeps_them(cast, panel):
    table = np.array([panel.careful() for _ in range(3)])
    first, *_ = (panel.add(row) for row in table)
    before = agreement_record(cast.english)
    panel.store(first, table[1, :20], round="review")
    table[0, :20] = table[1, :20]
    record = agreement_record(cast.english)
    assert (before["reviewed"], record["independent"]) == (None, before["independent"])
    assert record["reviewed"]["pairwise"]["value"] == pytest.approx(pairwise(table))
    page = get(cast, "agreement").text
    assert page.index("Independent round") < page.index("After the review round")
    release = release_edition(cast.english, by=cast.manager)
    assert release.record["agreement"] == json.loads(json.dumps(record, allow_nan=False))


def test_figures_are_remembered_but_never_stale(cast, panel, monkeypatch):
    raters = [panel.add(panel.careful()) for _ in range(4)]
    calls, measure = [], agreement.measure_agreement
    monkeypatch.setattr(agreement, "measure_agreement", lambda r: calls.append(r) or measure(r))

    def correct():
        rating = raters[0].ratings.first()
        Rating.objects.filter(pk=rating.pk).update(status="superseded")
        panel.store(raters[0], [(rating.score + 3) % 7])

    changes = [
        correct,
        lambda: exclude_rater(raters[1], "Test", by=cast.manager),
        lambda: readmit_rater(raters[1], by=cast.manager),
        lambda: reword(cast, panel.pairs[5]),
        lambda: set_up(cast.english, quota=2),
    ]
    last = get(cast).json()
    for change in changes:
        change()
        calls.clear()
        now = get(cast).json()
        assert now["independent"]["alpha"] != last["independent"]["alpha"]
        assert (get(cast).json(), len(calls)) == (now, 1)
        last = now


def test_a_higher_target_needs_more_raters(cast, panel):
    for _ in range(4):
        panel.add(panel.careful())
    found = get(cast, target=0.99).json()
    single = found["reliability"]["single"]
    needed = next(n for n in range(1, 999) if n * single / (1 + (n - 1) * single) >= 0.99)
    assert found["outlook"] == {"needed": needed, "more": needed - 4}
    assert f"{needed - 4} more raters" in get(cast, "agreement", target=0.99).text
    assert get(cast, target=0.5).json()["outlook"]["more"] == 0
    assert get(cast, target=1).status_code == 400


def test_too_few_ratings_give_no_number(cast, panel):
    assert "No ratings yet" in get(cast, "agreement").text
    for _ in range(2):
        panel.add([3, 3, 3, 3])
        assert get(cast).json()["independent"]["pairwise"] == {"value": None, "interval": None}
        assert "undefined" in get(cast, "agreement").text


def test_a_crowds_heat_map_shows_the_busiest_in_as_many_queries(
    cast, panel, django_assert_max_num_queries
):
    for number in range(30):
        panel.add(panel.careful()[: 10 + number])
    url, client = reverse("agreement", args=[cast.study.pk, "en"]), client_for(cast.manager)
    with django_assert_max_num_queries(10):
        page = client.get(url).text
    assert "use all 30" in page and "rater-31" in page and "rater-02" not in page


@pytest.mark.parametrize(("raters", "more"), [(3.98, 7), (4, 7), (3.5, 8)])
def test_the_raters_shown_and_those_to_add_make_those_needed(raters, more):
    reliability = Reliability(halves=0.6, single=0.46, value=0.77, raters=raters)
    assert outlook(SimpleNamespace(reliability=reliability), 0.9) == (11, more)
