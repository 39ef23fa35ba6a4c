"""No route gives hidden scores away.

The hidden pairs trade scores in every table that holds them. Whatever then reads differently
depends on which pair has which score.
"""

import io
import itertools
import re
import zipfile

import pytest
from django.urls import NoReverseMatch, reverse

from annotation.models import Rating, Release
from annotation.releases.rules import release_edition
from annotation.releases.secrecy import hide_test_scores, secret_positions
from evaluation.leaderboard.exports import EXTENSIONS
from tests.cast import client_for
from tests.evaluation.world import noisy, spelling_model
from tests.routes.test_walk import routes

FORM_TOKEN = re.compile(rb"\b[A-Za-z0-9]{64}\b")
# A live bootstrap draws pairs by their place, so trading scores moves its intervals a little.
INTERVAL = re.compile(rb'interval":\[.*?\]|<small>[-\d.]+ to [-\d.]+')


def every_address(world, folder):
    model = spelling_model(world, folder)
    good, poor = (world.enter(f"Noise {noise}", noisy(noise)) for noise in (1, 3))
    results = [world.result(good, part=part) for part in ("all", "random", "lexical")]
    choices = {
        "study_id": [world.study.pk],
        "language": ["en", "de"],
        "dataset_id": [world.english.pk, world.german.pk, world.derived.pk],
        "position": [min(secret_positions(world.study))],
        "member_id": [world.cast.german.members.last().pk],
        "model_id": [model.pk],
        "entry_id": [good.pk],
        "result_id": [result.pk for result in (*results, world.result(good, world.derived))],
        "other_id": [world.result(poor).pk],
        "extension": EXTENSIONS,
        "format": EXTENSIONS,
        "chart": ["ranking"],
    }
    for name, parameters in routes():
        if "study_id" not in parameters:
            continue
        for values in itertools.product(*(choices.get(key, [1]) for key in parameters)):
            try:
                address = reverse(name, kwargs=dict(zip(parameters, values, strict=True)))
            except NoReverseMatch:
                assert choices.keys() >= set(parameters), f"Give {name} its arguments here."
                continue
            yield name, address
            if name in ("result", "api-result", "comparison"):
                yield name, address + "?by=band"


def read_all(addresses, person):
    client, seen = client_for(person), {}
    for name, address in addresses:
        response = client.get(address)
        if response.status_code != 200:
            continue
        body = response.getvalue()
        if body.startswith(b"PK"):  # Spreadsheets and archives also record the time.
            archive = zipfile.ZipFile(io.BytesIO(body))
            body = b"".join(archive.read(n) for n in archive.namelist() if "docProps" not in n)
        if name in ("agreement", "api-agreement"):
            body = INTERVAL.sub(b"", body)
        seen[name, address] = FORM_TOKEN.sub(b"", body)
    return seen


def trade_scores(study, positions):
    def passed_on(items):
        return zip(items, items[1:] + items[:1], strict=True)

    for dataset in study.datasets.all():
        rows = [row for row in dataset.content if positions.intersection(row[6])]
        scores = [row[5] for row in rows]
        for row, score in zip(rows, scores[2:] + scores[:2], strict=True):
            row[5] = score
        dataset.save()
    successor = dict(passed_on(sorted(positions)))
    for release in Release.objects.filter(edition__study=study):
        ratings = release.content["ratings"]
        release.content["ratings"] = sorted([successor.get(at, at), *rest] for at, *rest in ratings)
        release.save()
    for pair, following in passed_on(list(study.pairs.filter(position__in=positions))):
        study.pairs.filter(pk=pair.pk).update(score=following.score)
    ratings = Rating.objects.filter(pair__source__position__in=positions).order_by("pair")
    for rater in study.members.all():
        for rating, following in passed_on(list(ratings.filter(rater=rater))):
            Rating.objects.filter(pk=rating.pk).update(score=following.score)


def routes_that_tell(world, person, addresses):
    before = read_all(addresses, person)
    trade_scores(world.study, secret_positions(world.study))
    after = read_all(before, person)
    return {name for (name, address), body in before.items() if after[name, address] != body}


@pytest.fixture
def hiding(world):
    world.publish()
    hide_test_scores("random", 5, by=world.cast.manager)
    return world


@pytest.mark.parametrize("who", ["researcher", "stranger"])
def test_nothing_that_others_can_read_depends_on_a_hidden_score(hiding, who, tmp_path):
    person = getattr(hiding.cast, who, None)
    assert routes_that_tell(hiding, person, every_address(hiding, tmp_path)) == set()


def test_the_same_walk_finds_the_scores_for_a_manager(hiding, tmp_path):
    names = {"dataset", "dataset-download", "api-dataset-rows", "result", "api-result-scatter"}
    addresses = [found for found in every_address(hiding, tmp_path) if found[0] in names]
    assert routes_that_tell(hiding, hiding.cast.manager, addresses) == names


def test_hidden_pairs_still_count_in_figures_which_are_rounded_for_others(hiding):
    result = hiding.result(hiding.enter("Good", noisy(1)), hiding.english, "random")
    assert hiding.board(part="random")["standings"][0]["figures"][0]["value"] == round(
        result.value, 3
    )
    found = hiding.get("api-result", result.pk).json()
    assert (found["hidden_pairs"], found["breakdown"]) == (result.column.size, [])
    exact = hiding.get("api-result", result.pk, who="manager").json()["result"]["score"]["value"]
    assert exact == result.value


def test_the_manager_who_hides_is_told_what_copying_the_source_gets(world):
    client = client_for(world.cast.manager)
    world.study.columns.all().delete()
    assert "still being prepared" in client.get(world.url("hidden-scores")).text
    page = client.post(world.url("hidden-scores"), {"split": "random", "quota": 3}, follow=True)
    assert "still being prepared" not in page.text
    copied = max(c.copy_source or 0 for c in world.study.columns.filter(part="random"))
    assert f"gets ρ {copied:.3f} on the hidden pairs" in page.text
    terms = client.get(world.url("api-hidden-scores")).json()
    assert (terms["split"], terms["quota"]) == ("random", 3)


def test_scores_stay_hidden_in_later_releases_until_the_manager_shows_them(hiding):
    hidden, manager = secret_positions(hiding.study), hiding.cast.manager
    hiding.cast.store_scores(hiding.cast.rater, [3] * 60)
    release_edition(hiding.cast.german, by=manager)
    assert secret_positions(hiding.study) == hidden != set()
    terms = {"split": "", "quota": 5}
    client_for(manager).put(hiding.url("api-hidden-scores"), terms, "application/json")
    assert secret_positions(hiding.study) == set()
