import pytest
from django.urls import reverse

from annotation.access import ANNOTATORS
from annotation.people.invitations import invite
from annotation.people.work import work_waiting
from lexgrade.sample.study import open_sample
from tests.cast import client_for


@pytest.fixture
def sample(cast):
    return open_sample(cast.admin)


def test_work_waits_at_every_stage_and_the_sample_is_made_once(cast, sample):
    italian = sample.members.filter(edition__language="it")
    assert {member.role for member in italian if work_waiting(member)} == set(ANNOTATORS)
    assert sample.pairs.count() == 150
    assert [dataset.name for dataset in sample.datasets.all()] == ["en v1", "de v1", "en-de v1.1"]
    assert open_sample(cast.admin) == sample


def test_only_its_owner_steps_into_a_sample_account_and_into_no_other(cast, sample):
    simulated = sample.members.get(pseudonym="it-rater-04")
    step_in = reverse("step-in", args=[simulated.pk])
    assert client_for(cast.manager).post(step_in).status_code == 404
    owner = client_for(cast.admin)
    assert owner.post(reverse("step-in", args=[cast.rater.pk])).status_code == 404

    assert owner.post(step_in, follow=True).context["user"] == simulated.user
    assert owner.post(reverse("tokens"), {"name": "kept"}).status_code == 403
    owner.post(reverse("join", args=[invite("rater", "de", by=cast.manager).secret]))
    assert simulated.user.memberships.count() == 1
    assert owner.post(reverse("step-out"), follow=True).context["user"] == cast.admin


def test_a_sample_account_reached_any_other_way_does_not_lead_to_its_owner(sample):
    client = client_for(sample.members.get(pseudonym="it-rater-04"))
    client.post(reverse("step-out"))
    assert client.get(reverse("api-me")).status_code == 401
