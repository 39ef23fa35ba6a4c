import numpy as np
import pytest
from django.urls import reverse
from scipy.stats import spearmanr

from annotation.models import Probe, Qualification, Rating
from annotation.quality.exclusion import exclude_rater
from annotation.quality.flags import longest_run
from annotation.quality.raters import rater_reports
from annotation.quality.scores import Scores
from tests.cast import client_for
from tests.raters import probes


def reports(panel):
    return {report.rater: report for report in rater_reports(Scores(panel.edition))}


def test_each_kind_of_careless_rater_is_flagged_and_no_careful_one(cast, panel):
    careful = [panel.add(panel.careful()) for _ in range(6)]
    stuck = panel.careful()
    stuck[19:36] = [5, *[2] * 15, 5]
    wavering, failing = panel.add(panel.careful()), panel.add(panel.careful())
    panel.store(wavering, (panel.truth[:12] + 3) % 7, round="repeat")
    panel.store(careful[0], panel.truth[:12], round="repeat")
    for probe in probes(cast, Probe.Kind.CHECK, 4):
        for rater, score in [(failing, 4), (careful[0], 5)]:
            Rating.objects.create(probe=probe, rater=rater, wording=0, round="check", score=score)
    rejected = panel.add([])
    Qualification.objects.create(rater=rejected, right=1, asked=5, admitted=False)
    Qualification.objects.create(rater=careful[1], right=1, asked=5, admitted=True)
    expected = {
        rejected: ["failed the test"],
        panel.add(6 - panel.careful()): ["reversed scale"],
        panel.add(panel.random.integers(7, size=60)): ["low agreement"],
        panel.add(panel.careful(), seconds=0.3): ["too fast"],
        panel.add(stuck): ["low agreement", "long run"],
        wavering: ["inconsistent"],
        failing: ["fails checks"],
    }
    found = reports(panel)
    assert {rater: report.flags for rater, report in found.items() if report.flags} == expected
    first = found[careful[0]]
    assert (first.repeats_close, first.checks_right, first.median_seconds) == (12, 4, 3)
    client = client_for(cast.manager)
    listed = client.get(reverse("api-raters", args=[cast.study.pk, "en"])).json()["results"]
    assert listed[-1]["run"] == {"length": 15, "score": 2}
    assert "7 are flagged" in client.get(reverse("raters", args=[cast.study.pk, "en"])).text


def test_imported_ratings_have_no_pace_or_run_and_unknown_words_are_no_scores(panel):
    rater = panel.add(sorted(panel.careful()), seconds=None)
    rater.ratings.filter(pair__in=panel.pairs[:5]).update(score=None)
    report = reports(panel)[rater]
    assert (report.ratings, report.unknown, report.median_seconds, report.run) == (
        55,
        5,
        None,
        None,
    )


def test_an_excluded_rater_is_still_measured_against_the_rest(cast, panel):
    table = np.array([panel.careful() for _ in range(4)])
    rater, *_ = [panel.add(row) for row in table]
    exclude_rater(rater, "Test", by=cast.manager)
    rho = spearmanr(table[0], table[1:].mean(axis=0))[0]
    assert reports(panel)[rater].with_rest == (pytest.approx(rho), 60)


def test_honest_raters_of_a_lopsided_study_seldom_have_an_odd_run():
    random, shares = np.random.default_rng(0), [0.7, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05]
    runs = [
        longest_run(random.choice(7, 2616, p=shares), dict(enumerate(shares))) for _ in range(300)
    ]
    assert sum(run.chance < 0.001 for run in runs) <= 1
    assert longest_run(np.full(30, 6), {6: 0.3}).chance < 0.001
