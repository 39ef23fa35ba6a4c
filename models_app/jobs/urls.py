from django.urls import path

from annotation.routes import STUDY
from models_app.jobs import api, views

JOB = STUDY + "jobs/<int:job_id>/"

urlpatterns = [
    path(STUDY + "models/jobs/", views.job_list, name="jobs"),
    path(JOB + "cancel/", views.cancel, name="cancel-job"),
    path(JOB + "retry/", views.retry, name="retry-job"),
    path("api/workers/", api.Workers.as_view(), name="api-workers"),
    path("api/" + STUDY + "jobs/", api.Jobs.as_view(), name="api-jobs"),
    path("api/" + JOB, api.OneJob.as_view(), name="api-job"),
    path("api/" + JOB + "cancel/", api.Cancel.as_view(), name="api-cancel-job"),
    path("api/" + JOB + "retry/", api.Retry.as_view(), name="api-retry-job"),
]
