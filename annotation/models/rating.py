import secrets

from django.db import models
from django.utils import timezone

from annotation.models.pairs import EditionPair
from annotation.models.people import Member
from annotation.models.probes import Probe


class Rating(models.Model):
    """One answer to one wording of a pair, or to a probe. Only its status ever changes."""

    class Status(models.TextChoices):
        CURRENT = "current"
        SUPERSEDED = "superseded", "superseded by the rater's correction"
        RETIRED = "retired", "retired when the pair was reworded"
        LATE = "late", "arrived after the pair was reworded or had its quota"
        STAGED = "staged", "part of an import that has not finished"

    class Round(models.TextChoices):
        INDEPENDENT = "independent"
        REVIEW = "review"
        REPEAT = "repeat"
        CHECK = "check"
        PRACTICE = "practice"
        QUALIFICATION = "qualification"
        VALIDATION = "validation"

    pair = models.ForeignKey(
        EditionPair, null=True, blank=True, on_delete=models.PROTECT, related_name="ratings"
    )
    probe = models.ForeignKey(
        Probe, null=True, blank=True, on_delete=models.PROTECT, related_name="ratings"
    )
    rater = models.ForeignKey(
        Member, on_delete=models.PROTECT, related_name="ratings", db_index=False
    )
    wording = models.PositiveIntegerField()
    round = models.CharField(max_length=20, choices=Round, default=Round.INDEPENDENT)
    score = models.SmallIntegerField(
        null=True, blank=True, help_text="Empty for “I don't know this word”."
    )
    status = models.CharField(max_length=20, choices=Status, default=Status.CURRENT)
    seconds = models.FloatField(null=True, blank=True, help_text="Time spent, if known.")
    key = models.CharField(max_length=64, blank=True, help_text="The same in each retry.")
    clock = models.BigIntegerField(
        default=0, help_text="When it was given, in milliseconds. The later answer counts."
    )
    held_since = models.DateTimeField(
        null=True, blank=True, help_text="For a correction: when its place in the quota was taken."
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            # Raters' rows lie scattered among each other, so figures are read from this alone.
            models.Index(
                fields=[
                    *("rater", "pair", "probe", "round", "wording"),
                    *("status", "score", "seconds", "created_at"),
                ],
                name="ratings_of_rater",
            )
        ]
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


def new_token() -> str:
    return secrets.token_urlsafe(9)


class Assignment(models.Model):
    """A pair or probe dealt to a rater, who knows it only by its token and meets it in id order."""

    class State(models.TextChoices):
        OPEN = "open"
        ANSWERED = "answered"
        WITHDRAWN = "withdrawn"

    token = models.CharField(max_length=12, unique=True, default=new_token)
    rater = models.ForeignKey(
        Member, on_delete=models.PROTECT, related_name="assignments", db_index=False
    )
    pair = models.ForeignKey(
        EditionPair,
        null=True,
        blank=True,
        on_delete=models.PROTECT,
        related_name="assignments",
        db_index=False,
    )
    probe = models.ForeignKey(
        Probe, null=True, blank=True, on_delete=models.PROTECT, related_name="assignments"
    )
    wording = models.PositiveIntegerField(default=0)
    round = models.CharField(max_length=20, choices=Rating.Round)
    state = models.CharField(max_length=20, choices=State, default=State.OPEN)
    held_until = models.DateTimeField(
        null=True, blank=True, help_text="In a crowd: when the pair returns to the pool."
    )

    class Meta:
        indexes = [
            models.Index(fields=["rater", "state"]),
            models.Index(fields=["pair", "rater", "round"]),
        ]

    def __str__(self) -> str:
        return self.token


class ProblemReport(models.Model):
    """A rater's word that something is wrong with a pair, or with a probe."""

    rater = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="reports")
    pair = models.ForeignKey(
        EditionPair, null=True, blank=True, on_delete=models.PROTECT, related_name="reports"
    )
    probe = models.ForeignKey(
        Probe, null=True, blank=True, on_delete=models.PROTECT, related_name="reports"
    )
    wording = models.PositiveIntegerField()
    text = models.CharField(max_length=1000)
    resolved = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text

    @property
    def subject(self) -> EditionPair | Probe | None:
        return self.pair or self.probe
