from annotation.models import Study
from evaluation.scoring.rules import score_study
from models_app.jobs.kinds import job_kind
from models_app.jobs.run import Run
from models_app.models.job import Queue


@job_kind("score", Queue.SHORT)
def score(run: Run, study_id: int) -> None:
    score_study(Study.objects.get(pk=study_id), run.progress)
