import os
from datetime import timedelta

import pytest
from django.utils import timezone

from models_app.jobs import leases
from models_app.jobs.leftovers import remove_leftovers
from models_app.jobs.rules import claim_job
from models_app.jobs.run import Run
from models_app.models import Job, Worker
from tests.cast import client_for
from tests.models_app.probe.tasks import tell_pid


@pytest.fixture
def sent(db, monkeypatch):
    messages = []
    monkeypatch.setattr("lexgrade.celery.announce", lambda job_id, queue: messages.append(job_id))
    return messages


def far_worker(seconds_ago=0):
    seen_at = timezone.now() - timedelta(seconds=seconds_ago)
    return Worker.objects.create(queue="short", machine="elsewhere", pid=1, seen_at=seen_at)


def running_on(worker):
    return claim_job(tell_pid.enqueue("Tell", study=None).pk, worker)


def test_a_job_is_claimed_once_and_only_from_its_own_queue(db):
    job, trainer = tell_pid.enqueue("Tell", study=None), far_worker()
    trainer.queue = "long"
    assert claim_job(job.pk, trainer) is None
    assert claim_job(job.pk, far_worker()).state == "running"
    assert claim_job(job.pk, far_worker()) is None


def test_only_an_expired_lease_loses_its_job(sent):
    kept, lost = running_on(far_worker()), running_on(far_worker(seconds_ago=60))
    leases.sweep()
    assert dict(Job.objects.values_list("pk", "state")) == {kept.pk: "running", lost.pk: "queued"}
    assert sent == [lost.pk]


def test_a_job_that_keeps_losing_its_worker_fails(sent):
    job = tell_pid.enqueue("Tell", study=None)
    for _ in range(leases.ATTEMPTS):
        assert claim_job(job.pk, far_worker(seconds_ago=60))
        leases.sweep()
    job.refresh_from_db()
    assert (job.state, job.error) == ("failed", leases.LOST)


def test_a_worker_taken_for_dead_comes_back(sent):
    worker = far_worker(seconds_ago=60)
    leases.sweep()
    assert not Worker.objects.exists()
    leases.renew_lease(worker)
    assert list(leases.live_workers()) == [worker]


def test_a_job_queued_while_the_broker_is_away_is_sent_later(
    sent, settings, monkeypatch, django_capture_on_commit_callbacks
):
    settings.BROKER_URL = "redis://127.0.0.1"

    def refuse(job_id, queue):
        raise ConnectionRefusedError

    with monkeypatch.context() as patch, django_capture_on_commit_callbacks(execute=True):
        patch.setattr("lexgrade.celery.announce", refuse)
        job = tell_pid.enqueue("Tell", study=None)
    leases.sweep()
    leases.sweep()
    assert sent == [job.pk]


def test_an_idle_worker_sends_again_a_message_that_was_lost(sent):
    job = tell_pid.enqueue("Tell", study=None)
    Job.objects.update(sent_at=timezone.now() - timedelta(minutes=1))
    leases.sweep()
    assert sent == []
    leases.sweep_while_idle(far_worker())
    assert sent == [job.pk]


def test_the_page_says_when_no_worker_is_running(cast):
    def says_so():
        page = client_for(cast.researcher).get(f"/studies/{cast.study.pk}/models/jobs/")
        return "No worker is running" in page.text

    tell_pid.enqueue("Tell", study=cast.study)
    far_worker(seconds_ago=60)
    assert says_so()
    far_worker()
    assert not says_so()


def test_old_drafts_go_but_a_waiting_jobs_checkpoints_stay(db, settings, tmp_path):
    settings.WORK_ROOT, settings.FILE_UPLOAD_TEMP_DIR = tmp_path / "work", tmp_path / "incoming"
    waiting = Run(tell_pid.enqueue("Tell", study=None)).folder
    abandoned = Run(Job()).folder
    settings.FILE_UPLOAD_TEMP_DIR.mkdir()
    cut_off, arriving = (settings.FILE_UPLOAD_TEMP_DIR / name for name in "ab")
    cut_off.touch()
    arriving.touch()
    for old in (waiting, abandoned, cut_off):
        os.utime(old, (0, 0))
    remove_leftovers()
    assert set(tmp_path.glob("*/*")) == {waiting, arriving}
