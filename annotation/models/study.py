from decimal import Decimal

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from annotation.models.rating_setup import RatingSetup
from annotation.models.staged import Unstaged
from lexcore.languages import MAX_TAG_LENGTH, language_name


class Study(models.Model):
    name = models.CharField(max_length=200)
    description = models.TextField(blank=True, max_length=5000)
    source_language = models.CharField(max_length=MAX_TAG_LENGTH, default="en")
    symmetric = models.BooleanField(
        "the order of the two words does not matter",
        default=False,
        help_text="For a similarity study. Leave it off for “is X a type of Y?”.",
    )
    scale_min = models.PositiveSmallIntegerField(
        "lowest score", default=0, validators=[MaxValueValidator(9)]
    )
    scale_max = models.PositiveSmallIntegerField(
        "highest score", default=6, validators=[MaxValueValidator(10)]
    )
    min_ratings = models.PositiveSmallIntegerField(
        "ratings needed for release",
        default=2,
        validators=[MinValueValidator(1), MaxValueValidator(1000)],
        help_text="A release leaves out, and lists, pairs with fewer counted ratings.",
    )
    max_diff = models.DecimalField(
        "largest score difference in cross-lingual sets",
        max_digits=4,
        decimal_places=2,
        default=Decimal(1),
        validators=[MinValueValidator(Decimal(0))],
        help_text="A pair is used only if its scores in the two languages are this close.",
    )
    may_rate_own_pairs = models.BooleanField(
        "people may rate pairs that they translated or adjudicated",
        default=False,
        help_text="They have seen the source score, so their ratings are not independent.",
    )
    licence = models.CharField(max_length=200, blank=True)
    citation = models.TextField(blank=True, max_length=5000)
    published = models.BooleanField(
        default=False,
        help_text="Anyone can read the leaderboard and data sheets, and download released data.",
    )
    is_sample = models.BooleanField(default=False)
    staging_at = models.DateTimeField(null=True, blank=True, help_text="Set while an import runs.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        verbose_name_plural = "studies"

    def __str__(self) -> str:
        return self.name

    @property
    def scale(self) -> range:
        return range(self.scale_min, self.scale_max + 1)


class Edition(RatingSetup):
    """The study in one language."""

    study = models.ForeignKey(Study, on_delete=models.PROTECT, related_name="editions")
    language = models.CharField(max_length=MAX_TAG_LENGTH)
    staged = models.BooleanField(default=False)
    import_replaces_to = models.BigIntegerField(
        null=True,
        editable=False,
        help_text="While an import's ratings begin to count: the last rating that it replaces.",
    )

    objects = Unstaged()
    with_staged = models.Manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint("study", "language", name="one_edition_a_language")]

    def __str__(self) -> str:
        return language_name(self.language)

    @property
    def is_source(self) -> bool:
        return self.language == self.study.source_language
