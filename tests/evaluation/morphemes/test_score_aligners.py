import pytest
from django.urls import reverse

from evaluation.morphemes.gold import add_gold_list, remove_gold_list
from evaluation.morphemes.standings import standings
from lexcore.errors import InputError
from lexcore.morphemes.settings import METHODS
from lexcore.tables import Upload
from tests.aligners import make_aligner, text_file
from tests.cast import client_for
from tests.jobs import run_jobs

MORPHEMES = "over-\tüber-\nun-\tun-\n-logy\t-logie\nzoo-\tzoo-\n"


def test_a_new_gold_list_scores_every_method_in_both_directions(cast):
    make_aligner(cast.manager)
    client, body = client_for(cast.researcher), {"origin": "file", "language": "de"}

    body["file"] = text_file("gold.tsv", MORPHEMES)
    gold_id = client.post(reverse("api-gold-lists", args=[cast.study.pk]), body).json()["id"]
    run_jobs()

    board = client.get(reverse("api-gold-list", args=[cast.study.pk, gold_id])).json()
    rows = {(row["source"], row["method"]): row for row in board["rows"]}
    assert (board["task"], board["complete"]) == ("morphemes", True)
    assert set(rows) == {(tag, method) for tag in ("en", "de") for method in METHODS["morphemes"]}
    assert [rows["de", "best"][key] for key in ("n", "map", "coverage")] == [4, 75, 0.75]
    table = client.get(reverse("api-gold-table", args=[cast.study.pk, gold_id, "tex"]))
    assert "de-en & English–German & best & 75.0" in table.getvalue().decode()


def test_a_new_aligner_is_scored_on_the_study_s_settled_translations(cast):
    with pytest.raises(InputError, match="no settled translations into German"):
        add_gold_list("study", "de", by=cast.manager)
    cast.settle_german()
    gold = add_gold_list("study", "de", by=cast.manager)

    make_aligner(cast.manager)

    best = next(row for row in standings(gold) if row["method"] == "best")
    # Of the study's 11 words, the corpora have dog and animal.
    assert (gold.task, best["n"], best["coverage"]) == ("terms", 11, 2 / 11)
    assert best["acc"] == pytest.approx(100 * 2 / 11)


def test_a_published_study_shows_the_figures_but_takes_no_list(cast):
    make_aligner(cast.manager)
    add_gold_list("file", "de", by=cast.manager, file=Upload("gold", MORPHEMES.encode()))
    run_jobs()
    cast.study.published = True
    cast.study.save()

    page = client_for(None).get(reverse("alignment-leaderboard", args=[cast.study.pk]))
    added = client_for(cast.outsider).post(reverse("api-gold-lists", args=[cast.study.pk]))

    assert "English → German: 4 morphemes" in page.text
    assert "Add a gold list" not in page.text
    assert added.status_code == 403


def test_a_list_removed_before_it_is_scored_fails_no_job(cast):
    make_aligner(cast.manager)
    gold = add_gold_list("file", "de", by=cast.manager, file=Upload("gold", MORPHEMES.encode()))

    remove_gold_list(gold, by=cast.manager)
    run_jobs()

    assert set(cast.study.jobs.values_list("state", flat=True)) == {"done"}
