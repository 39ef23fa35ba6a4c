from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models


class RatingSetup(models.Model):
    """The fields of an edition that say how it is rated."""

    quota = models.PositiveSmallIntegerField(
        "ratings a pair",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(1000)],
        help_text="For a crowd: no more than this many count. Empty: everyone rates everything.",
    )
    pairs_per_rater = models.PositiveIntegerField(
        "most pairs for one rater",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(1_000_000)],
        help_text="A rater's work is done after this many. Empty: no limit.",
    )
    check_every = models.PositiveSmallIntegerField(
        "one check pair in every",
        default=25,
        validators=[MinValueValidator(2), MaxValueValidator(1000)],
        help_text="A rater meets each of your check pairs once, among the others.",
    )
    repeat_every = models.PositiveSmallIntegerField(
        "one repeat in every",
        null=True,
        blank=True,
        validators=[MinValueValidator(2), MaxValueValidator(1000)],
        help_text="Shows a pair a second time, to measure consistency. Empty: no repeats.",
    )
    pass_mark = models.PositiveSmallIntegerField(
        "pass mark of the qualification test, in percent",
        default=80,
        validators=[MaxValueValidator(100)],
    )
    consent = models.TextField(
        "consent text",
        blank=True,
        max_length=20_000,
        help_text="Raters must agree to it before they rate, and again if you change it.",
    )
    pool_terms = models.TextField(
        blank=True,
        editable=False,
        help_text="The quota and exclusions under which pairs were marked as having their quota.",
    )
    pool_marked_to = models.BigIntegerField(
        default=0, editable=False, help_text="The id of the last rating that those marks reflect."
    )

    class Meta:
        abstract = True
