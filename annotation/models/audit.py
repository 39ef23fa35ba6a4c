from django.db import models

from annotation.models.people import Member
from annotation.models.study import Study


class Event(models.Model):
    """A line of the audit trail. It names people by pseudonym, so erasure need not touch it."""

    study = models.ForeignKey(Study, on_delete=models.PROTECT, related_name="events")
    by = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="events")
    text = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.text
