from django.db import models
from django.utils import timezone

from annotation.models.pairs import EditionPair
from annotation.models.people import Member


class Rating(models.Model):
    """One answer to one wording of a pair. Rows are only added; nothing but the status changes."""

    class Status(models.TextChoices):
        CURRENT = "current"
        SUPERSEDED = "superseded", "superseded by the rater's correction"
        RETIRED = "retired", "retired when the pair was reworded"
        LATE = "late", "arrived after the pair was reworded or had its quota"

    class Round(models.TextChoices):
        INDEPENDENT = "independent"
        REVIEW = "review"

    pair = models.ForeignKey(EditionPair, on_delete=models.PROTECT, related_name="ratings")
    rater = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="ratings")
    wording = models.PositiveIntegerField()
    round = models.CharField(max_length=20, choices=Round, default=Round.INDEPENDENT)
    score = models.SmallIntegerField(
        null=True, blank=True, help_text="Empty for “I don't know this word”."
    )
    status = models.CharField(max_length=20, choices=Status, default=Status.CURRENT)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "rater",
                "pair",
                "round",
                condition=models.Q(status="current"),
                name="one_current_rating",
            )
        ]

    def __str__(self) -> str:
        return f"{self.rater}: {self.score}"
