from django.db import models

from annotation.models.people import Member
from annotation.models.study import Edition
from lexcore.languages import MAX_TAG_LENGTH


class Instructions(models.Model):
    """A manager's wording for one part of speech, or for all when `pos` is empty."""

    edition = models.ForeignKey(Edition, on_delete=models.PROTECT, related_name="instructions")
    pos = models.CharField("part of speech", max_length=20, blank=True)
    language = models.CharField("language of this text", max_length=MAX_TAG_LENGTH)
    question = models.CharField(max_length=300, help_text="{X} and {Y} stand for the two words.")
    low_label = models.CharField("label of the lowest score", max_length=60)
    high_label = models.CharField("label of the highest score", max_length=60)
    guidelines = models.TextField(
        blank=True,
        max_length=20_000,
        help_text="Plain text. {low} and {high} stand for the ends of the scale.",
    )

    class Meta:
        verbose_name_plural = "instructions"
        constraints = [models.UniqueConstraint("edition", "pos", name="one_wording_a_pos")]

    def __str__(self) -> str:
        return self.question


class Consent(models.Model):
    """A rater read the guidelines, and agreed to this text if there was one."""

    rater = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="consents")
    text = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Consent of {self.rater}"


class Qualification(models.Model):
    """A rater's result in the test. A manager can admit one who failed."""

    rater = models.OneToOneField(Member, on_delete=models.PROTECT, related_name="qualification")
    right = models.PositiveSmallIntegerField()
    asked = models.PositiveSmallIntegerField()
    admitted = models.BooleanField()

    def __str__(self) -> str:
        return f"{self.rater}: {self.right} of {self.asked}"
