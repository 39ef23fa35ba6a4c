from django.db import models

from annotation.models.pairs import Words
from annotation.models.people import Member
from annotation.models.release import Dataset
from annotation.models.study import Edition
from lexcore.languages import MAX_TAG_LENGTH


class Validation(models.Model):
    """A sample of a derived set, for bilingual raters to score."""

    dataset = models.ForeignKey(Dataset, on_delete=models.PROTECT, related_name="validations")
    raters = models.ManyToManyField(Member, related_name="validations")
    exclusive = models.BooleanField(default=False, help_text="Its raters get no other pairs.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Validation of {self.dataset}"


class Probe(Words):
    """A pair that is rated to test a rater or a derived set. It is never released."""

    class Kind(models.TextChoices):
        PRACTICE = "practice"
        QUALIFICATION = "qualification"
        CHECK = "check"
        VALIDATION = "validation"

    edition = models.ForeignKey(Edition, on_delete=models.PROTECT, related_name="probes")
    kind = models.CharField(max_length=20, choices=Kind)
    lang1 = models.CharField(max_length=MAX_TAG_LENGTH)
    lang2 = models.CharField(max_length=MAX_TAG_LENGTH)
    pos = models.CharField("part of speech", max_length=20, blank=True)
    low = models.SmallIntegerField("lowest right score", null=True, blank=True)
    high = models.SmallIntegerField("highest right score", null=True, blank=True)
    explanation = models.CharField(max_length=500, blank=True)
    validation = models.ForeignKey(
        Validation, null=True, blank=True, on_delete=models.PROTECT, related_name="probes"
    )
    derived_score = models.FloatField(null=True, blank=True)
    sources = models.JSONField(default=list, blank=True, help_text="Source pairs, by position.")
    active = models.BooleanField(default=True, help_text="Off once removed; its ratings stay.")

    class Meta:
        ordering = ["id"]
