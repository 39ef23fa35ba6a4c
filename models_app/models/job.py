import uuid

from django.conf import settings
from django.db import models

from annotation.models import Study


class Queue(models.TextChoices):
    """Each has workers of its own, so that scoring never waits behind training."""

    SHORT = "short"
    LONG = "long"


class Worker(models.Model):
    """A running worker. `seen_at` is its lease on the job that it holds."""

    queue = models.CharField(max_length=10, choices=Queue)
    machine = models.CharField(max_length=300)
    pid = models.PositiveIntegerField()
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.queue} worker {self.pid}"


class Job(models.Model):
    """Background work. This row is the truth; a broker's message carries only its id."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    ACTIVE = (State.QUEUED, State.RUNNING)

    kind = models.CharField(max_length=50)
    arguments = models.JSONField(default=dict)
    title = models.TextField()
    queue = models.CharField(max_length=10, choices=Queue)
    study = models.ForeignKey(
        Study, null=True, blank=True, on_delete=models.CASCADE, related_name="jobs"
    )
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.PROTECT, related_name="+"
    )
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    worker = models.ForeignKey(
        Worker, null=True, blank=True, on_delete=models.SET_NULL, related_name="jobs"
    )
    claim = models.UUIDField(null=True, blank=True, help_text="Names the run that may write here.")
    attempts = models.PositiveSmallIntegerField(default=0)
    folder = models.UUIDField(default=uuid.uuid4, help_text="Names its folder of checkpoints.")
    stage = models.TextField(blank=True)
    share_done = models.FloatField(null=True, blank=True, help_text="Of the current stage.")
    seconds_left = models.FloatField(null=True, blank=True, help_text="In the current stage.")
    losses = models.JSONField(default=dict, help_text="[units done, loss] points, by stage.")
    result = models.JSONField(null=True, blank=True)
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    sent_at = models.DateTimeField(null=True, blank=True)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["state", "queue"])]

    def __str__(self) -> str:
        return self.title

    @property
    def is_active(self) -> bool:
        return self.state in self.ACTIVE

    @property
    def is_done(self) -> bool:
        return self.state == self.State.DONE

    @property
    def time_left(self) -> str:
        return "" if self.seconds_left is None else _in_words(self.seconds_left)

    @property
    def time_taken(self) -> str:
        """By the run that ended it."""
        if not (self.started_at and self.ended_at):
            return ""
        return _in_words((self.ended_at - self.started_at).total_seconds())


def _in_words(seconds: float) -> str:
    if seconds < 90:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"
