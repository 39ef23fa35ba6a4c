from playwright.sync_api import expect

from tests.browser.looks import faults
from tests.evaluation.world import make_world, noisy, spelling_model
from tests.jobs import run_jobs


def test_the_leaderboard_fills_in_and_leads_to_a_submissions_comparison(cast, page_for, tmp_path):
    world = make_world(cast)
    world.enter("Rough", noisy(3))
    spelling_model(world, tmp_path)
    page = page_for(cast.researcher)
    page.goto(world.url("leaderboard"))
    expect(page.get_by_role("status")).to_contain_text("Scoring")
    run_jobs()
    expect(page.get_by_role("link", name="Spelling")).to_be_visible()

    assert faults(page) == []
    page.get_by_role("link", name="Submit predictions").click()
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": world.answers(world.german)}
    page.get_by_label("Predictions").set_input_files(file)
    page.get_by_label("The model’s name").fill("Mine")
    page.get_by_role("button", name="Score and add").click()
    page.get_by_role("link", name="de v1").first.click()
    expect(page.locator(".stats")).to_contain_text("1.000")
    assert faults(page) == []
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".lede")).to_contain_text("A is better")
    assert faults(page) == []
