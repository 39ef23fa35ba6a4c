from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.access import TEAM
from annotation.api import BaseAPI, StudyAPI
from models_app.jobs.leases import live_workers
from models_app.jobs.rules import cancel_job, check_may_control, retry_job
from models_app.models import Job, Worker


class JobSerializer(serializers.ModelSerializer):
    class Meta:
        model = Job
        fields = read_only_fields = [
            *("id", "kind", "title", "state", "stage", "share_done", "seconds_left", "error"),
            *("attempts", "created_at", "started_at", "ended_at"),
        ]


class JobWithLossesSerializer(JobSerializer):
    class Meta(JobSerializer.Meta):
        fields = read_only_fields = [*JobSerializer.Meta.fields, "losses"]


class WorkerSerializer(serializers.ModelSerializer):
    class Meta:
        model = Worker
        fields = ["id", "queue", "seen_at"]


class Workers(BaseAPI):
    serializer_class = WorkerSerializer

    @extend_schema(responses=WorkerSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The workers that are running. With none, jobs wait."""
        return self.paged(live_workers().order_by("id"))


class JobAPI(StudyAPI):
    roles = TEAM
    serializer_class = JobWithLossesSerializer

    def job(self) -> Job:
        return get_object_or_404(self.access.study.jobs, pk=self.kwargs["job_id"])

    def answer(self) -> Response:
        return Response(JobWithLossesSerializer(self.job()).data)


class Jobs(JobAPI):
    @extend_schema(operation_id="jobs_list", responses=JobSerializer(many=True))
    def get(self, request: Request, study_id: int) -> Response:
        """The study's jobs, newest first."""
        jobs = self.access.study.jobs.defer("losses", "result").order_by("-id")
        return self.paged(jobs, JobSerializer)


class OneJob(JobAPI):
    def get(self, request: Request, study_id: int, job_id: int) -> Response:
        """A job's state and progress."""
        return self.answer()


class Cancel(JobAPI):
    @extend_schema(request=None)
    def post(self, request: Request, study_id: int, job_id: int) -> Response:
        """Stop the job, unless it has ended."""
        check_may_control(job := self.job(), self.member)
        cancel_job(job)
        return self.answer()


class Retry(JobAPI):
    @extend_schema(request=None)
    def post(self, request: Request, study_id: int, job_id: int) -> Response:
        """Queue a failed or cancelled job again."""
        check_may_control(job := self.job(), self.member)
        retry_job(job)
        return self.answer()
