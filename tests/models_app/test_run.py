import errno

import pytest
from django.db import OperationalError, ProgrammingError

from lexcore.errors import InputError
from models_app.jobs.kinds import job_kind
from models_app.jobs.meter import Meter
from models_app.jobs.rules import cancel_job, claim_job, release_job
from models_app.jobs.run import Run
from models_app.models import Job
from models_app.models.job import Queue
from tests.cast import client_for
from tests.jobs import run_jobs

pytestmark = pytest.mark.django_db


def queue(work, **options):
    return job_kind("under-test", Queue.SHORT)(work).enqueue("Test", **{"study": None} | options)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (InputError("No such word."), "No such word."),
        (OSError(errno.ENOSPC, "No space left on device", "/srv/x"), "No space left on device."),
        (OperationalError("no such column: lot"), "different versions of LexGrade"),
        (ProgrammingError('relation "annotation_rating" does not exist'), "different versions"),
        (OperationalError("database or disk is full"), "disk may be full"),
        (OperationalError("database is locked"), "could not use the database"),
        (MemoryError(), "ran out of memory"),
        (KeyError("/srv/x"), "fault of its own (KeyError)"),
    ],
)
def test_a_failed_job_says_why_without_naming_the_servers_files(error, message):
    def fail(run):
        raise error

    queue(fail)
    run_jobs(may_fail=True)
    job = Job.objects.get()
    assert job.state == "failed"
    assert message in job.error
    assert "/srv" not in job.error


def test_a_run_that_lost_its_job_to_another_stores_no_outcome():
    outcomes = []

    def work(run):
        with run.finishing():
            outcomes.append(run.job.attempts)

    first = claim_job(queue(work).pk, None)
    release_job(first, "", attempts=5)
    second = claim_job(first.pk, None)
    Run(first).perform()
    Run(second).perform()
    assert outcomes == [2]


def test_a_cancelled_job_stops_at_its_next_report():
    steps = []

    def work(run):
        cancel_job(run.job)
        run.progress("Working", 1, 2)
        steps.append("went on")

    queue(work)
    run_jobs(may_fail=True)
    assert (steps, Job.objects.get().state) == ([], "cancelled")


def test_a_researcher_cancels_only_their_own_job_and_can_try_it_again(cast):
    own = queue(lambda run: 1, study=cast.study, by=cast.researcher.user)
    other = queue(lambda run: 1, study=cast.study, by=cast.manager.user)
    client, jobs = client_for(cast.researcher), f"/api/studies/{cast.study.pk}/jobs"
    assert client.post(f"{jobs}/{other.pk}/cancel/").status_code == 400
    cancel_job(other)
    assert client.post(f"{jobs}/{other.pk}/retry/").status_code == 400
    assert client.post(f"{jobs}/{own.pk}/cancel/").json()["state"] == "cancelled"
    assert client.post(f"{jobs}/{own.pk}/retry/").json()["state"] == "queued"
    run_jobs()
    assert client.post(f"{jobs}/{own.pk}/cancel/").json()["state"] == "done"
    assert client.post(f"{jobs}/{own.pk}/retry/").status_code == 400


def test_time_left_and_the_loss_curve_are_right_after_a_resume():
    meter = Meter({"Training": [[1, 0.9], [2, 0.8], [3, 0.7], [3.5, 0.6]]})
    meter.note("Training", 3, 10, None, now=100)
    assert meter.seconds_left is None
    meter.note("Training", 3.25, 10, 0.65, now=101)
    meter.note("Training", 5, 10, float("nan"), now=108)
    assert (meter.share_done, meter.seconds_left) == (0.5, 20)
    assert meter.losses == {"Training": [[1, 0.9], [2, 0.8], [3, 0.7], [3.25, 0.65]]}
