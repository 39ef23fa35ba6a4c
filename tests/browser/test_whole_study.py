"""One study from word pairs to a leaderboard, with separate accounts and a real worker."""

import csv
import re

import pytest
from playwright.sync_api import expect
from scipy.stats import spearmanr

from lexcore.tables import write_table
from lexgrade.sample import words
from tests.browser import study_steps as steps
from tests.browser.study_steps import follow, push
from tests.site import Site

PAIRS = words.source_pairs()[:16]
GERMAN = [tuple(words.translations(word, "de")[0] for word in pair.words) for pair in PAIRS]
FIRST = {german: round(pair.score) for german, pair in zip(GERMAN, PAIRS, strict=True)}
SECOND = {german: max(score - n % 2, 0) for n, (german, score) in enumerate(FIRST.items())}


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path / "home") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def table(folder, name, header, rows):
    write_table(folder / name, header, rows)
    return folder / name


def second_opinion(position):
    return ("ganz anders", GERMAN[2][1]) if position == 3 else map(str.lower, GERMAN[position - 1])


def translate_and_adjudicate(join):
    first, second = join("translator", 2)
    steps.translate(first, 16, lambda position: GERMAN[position - 1])
    steps.translate(second, 16, second_opinion)
    [adjudicator] = join("adjudicator", 1)
    steps.open_work(adjudicator)
    adjudicator.get_by_label("Ask both translators").fill("Why two words?")
    push(adjudicator, "Send")
    follow(adjudicator, "hammer → weapon")
    expect(adjudicator.locator(".thread")).to_contain_text("Why two words?")
    adjudicator.locator("button.choice", has_text=GERMAN[2][0]).first.click()
    follow(adjudicator, "LexGrade")
    expect(adjudicator.get_by_text("Nothing is waiting")).to_be_visible()


def test_a_study_goes_from_pairs_to_a_leaderboard(site, new_page, tmp_path):
    manager = steps.first_account(new_page(), site)
    rows = [(*pair.words, pair.score) for pair in PAIRS]
    steps.create_study(
        manager, "Kinds", table(tmp_path, "pairs.xlsx", ["X", "Y", "score"], rows), "German"
    )

    def join(role, count):
        link = steps.invitation(manager, role, "German", count)
        return [steps.sign_up(new_page(), link, f"{role}{n}") for n in range(count)]

    translate_and_adjudicate(join)
    for rater, scores in zip(join("rater", 2), (FIRST, SECOND), strict=True):
        steps.rate(rater, 16, lambda *shown, scores=scores: scores[shown])
    follow(manager, "Overview")
    follow(manager, "German")
    follow(manager, "Agreement")
    agreement = f"{spearmanr(list(FIRST.values()), list(SECOND.values())).statistic:.3f}"
    expect(manager.locator(".stats").first).to_contain_text(agreement)
    expect(manager.locator("main")).to_contain_text(re.compile(r"93\.8%|94%"))

    steps.release(manager, "English", "Release the uploaded scores")
    steps.release(manager, "German", "Release German")
    with manager.expect_download() as download:
        follow(manager, "Download CSV")
    with download.value.path().open(encoding="utf-8-sig") as file:
        released = {
            (row["word1"], row["word2"]): float(row["score"]) for row in csv.DictReader(file)
        }
    assert released == {german: (FIRST[german] + SECOND[german]) / 2 for german in GERMAN}

    [researcher] = join("researcher", 1)
    follow(researcher, "Kinds")
    header = ["word1", "word2"]
    taxonomy = table(tmp_path, "taxonomy.tsv", header, words.taxonomy())
    dictionary = table(tmp_path, "dictionary.csv", header, words.dictionary("de"))
    steps.upload_resource(researcher, taxonomy, "entailment", "English")
    steps.upload_resource(researcher, dictionary, "dictionary", "German")
    follow(manager, "Leaderboard")
    follow(researcher, "Train")
    researcher.get_by_label("Epochs").fill("40")
    push(researcher, "Train CLEAR")

    # The manager's page was open before the model existed.
    row = manager.get_by_role("row", name="CLEAR").first
    expect(row.get_by_text("100% known")).to_have_count(3, timeout=180_000)
    expect(manager.get_by_role("row", name="Human Mean-IAA").first).to_contain_text(agreement)
    expect(researcher.get_by_role("heading", name="Loss")).to_be_visible()


def test_the_sample_leads_a_newcomer_to_a_leaderboard(site, new_page):
    page = steps.first_account(new_page(), site)
    push(page, "Open the sample")
    push(page, "Be the Italian adjudicator")
    page.locator("button.choice").first.click()
    push(page, "Return to your own")
    follow(page, "release Italian")
    push(page, "Release Italian")
    expect(page.get_by_text("Released Italian")).to_be_visible()
    follow(page, "Overview")
    follow(page, "Train a model")
    push(page, "Train CLEAR")
    follow(page, "Leaderboard")
    row = page.get_by_role("row", name="CLEAR").first
    expect(row.get_by_text("100% known")).to_have_count(6, timeout=180_000)
