import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotation.models import Study
from annotation.studies.pairs import add_language
from tests.browser.looks import faults
from tests.browser.study_steps import follow, push, sign_up

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_overview_leads_to_a_link_for_both_translators_and_long_names_fit(cast, page_for):
    Study.objects.update(name="Wortarten" * 8)
    add_language("fr", by=cast.manager)
    manager = page_for(cast.manager)
    manager.goto(reverse("edition", args=[cast.study.pk, "fr"]))
    follow(manager, "Invite")
    push(manager, "Create link")
    expect(manager.get_by_text("2 places")).to_be_visible()
    expect(manager.get_by_text("works only on this computer")).to_be_visible()
    link = manager.get_by_label("Invitation link").input_value()
    assert faults(sign_up(page_for(None), link, "translator" * 8)) == []


def test_a_prolific_participant_is_warned_before_signing_out_for_good(cast, page_for):
    user = cast.rater.user
    user.participant_id = "5f8a9c0e"
    user.set_unusable_password()
    user.save()
    page, questions = page_for(user), []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    page.goto("/")
    expect(page.get_by_role("button", name="Sign out")).to_have_count(0)
    follow(page, "rater")
    page.wait_for_url("**/account/")
    push(page, "Sign out")
    assert "cannot sign in again" in questions[0]
