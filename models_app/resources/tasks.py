from models_app.jobs.kinds import job_kind
from models_app.jobs.run import Run
from models_app.models import Resource
from models_app.models.job import Queue
from models_app.resources.checks import check_resource


@job_kind("check-resource", Queue.LONG)
def check_upload(run: Run) -> None:
    resource = Resource.objects.get(job=run.job)
    check_resource(resource, run.progress)
    with run.finishing():
        resource.save(update_fields=["pairs", "summary"])
