from django.db import models
from django.utils import timezone

from annotation.models.pairs import EditionPair
from annotation.models.people import Member
from annotation.models.translation import MAX_TEXT_LENGTH


class Comment(models.Model):
    """A message between adjudicator and translators, or a manager's reason for sending it back."""

    pair = models.ForeignKey(EditionPair, on_delete=models.PROTECT, related_name="comments")
    by = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="comments")
    source_version = models.PositiveIntegerField(default=0)
    text = models.TextField(max_length=MAX_TEXT_LENGTH)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text
