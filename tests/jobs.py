"""Running jobs in the test's own process, for tests of what they do rather than how they run."""

from models_app.jobs.rules import claim_job
from models_app.jobs.run import Run
from models_app.models import Job


def run_jobs(may_fail=False):
    """Run every queued job, and those that they queue in turn."""
    while queued := Job.objects.filter(state=Job.State.QUEUED).first():
        Run(claim_job(queued.pk, None)).perform()
        if ended := Job.objects.filter(pk=queued.pk).first():
            assert may_fail or ended.is_done, ended.error
