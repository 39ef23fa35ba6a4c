from collections import defaultdict
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

import msgspec
from django.db import models
from django.db.models.functions import Cast

from annotation.models.people import Member
from annotation.models.study import Edition, Study
from lexcore.languages import MAX_TAG_LENGTH
from lexcore.words import Pair


class Row(NamedTuple):
    """A scored pair of a data set, with the positions of the source pairs that it comes from."""

    word1: str
    lang1: str
    word2: str
    lang2: str
    pos: str
    score: Fraction
    sources: tuple[int, ...]

    @property
    def pair(self) -> Pair:
        return Pair(*self[:5])


class WithoutContent(models.Manager):
    """Leaves the large `content` field unread until it is used."""

    def get_queryset(self) -> Any:
        return super().get_queryset().defer("content")


class Release(models.Model):
    """A numbered snapshot of an edition. Its scored pairs are its data set.

    `content` holds `ratings` as [position, pseudonym, score] and `left_out` as [position, reason],
    and the source pairs' `revisions` and `relations`, each as [position, value].
    `record` holds what was true at the time: protocol, raters, exclusions and agreement.
    """

    edition = models.ForeignKey(Edition, on_delete=models.PROTECT, related_name="releases")
    number = models.PositiveIntegerField()
    note = models.CharField(max_length=500, blank=True)
    hidden_split = models.CharField(
        max_length=10, blank=True, help_text="The split whose test scores only managers see."
    )
    daily_quota = models.PositiveSmallIntegerField(default=5)
    record = models.JSONField(default=dict)
    content = models.JSONField(default=dict)
    by = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="releases")
    created_at = models.DateTimeField(auto_now_add=True)

    objects = WithoutContent()

    class Meta:
        ordering = ["id"]
        base_manager_name = "objects"
        constraints = [models.UniqueConstraint("edition", "number", name="one_release_a_number")]

    def __str__(self) -> str:
        return f"{self.edition.language} v{self.number}"

    def part(self, name: str) -> list[Any]:
        """One list of `content`, read without the ratings, which are far longer than the rest."""
        return Release.objects.values_list(f"content__{name}", flat=True).get(pk=self.pk)


class Dataset(models.Model):
    """Scored pairs that models are measured on. Superseded by later ones, never edited."""

    class Kind(models.TextChoices):
        RELEASE = "release", "one language"
        DERIVED = "derived", "derived from two releases"
        PUBLISHED = "published", "as its authors released it"

    study = models.ForeignKey(Study, on_delete=models.PROTECT, related_name="datasets")
    kind = models.CharField(max_length=20, choices=Kind)
    name = models.CharField(max_length=120)
    lang1 = models.CharField(max_length=MAX_TAG_LENGTH)
    lang2 = models.CharField(max_length=MAX_TAG_LENGTH)
    release = models.ForeignKey(Release, on_delete=models.PROTECT, related_name="datasets")
    other_release = models.ForeignKey(
        Release, null=True, blank=True, on_delete=models.PROTECT, related_name="+"
    )
    max_diff = models.DecimalField(max_digits=4, decimal_places=2, null=True, blank=True)
    size = models.PositiveIntegerField()
    content = models.JSONField()
    content_hash = models.CharField(max_length=64)
    superseded = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = WithoutContent()

    class Meta:
        ordering = ["id"]
        base_manager_name = "objects"

    def __str__(self) -> str:
        return self.name

    def left_out(self) -> list[tuple[int, str]]:
        """The position of each source pair that a release lacks, and why."""
        return self.release.part("left_out") if self.kind == self.Kind.RELEASE else []

    def relations(self) -> defaultdict[int, str]:
        """Each source pair's relation type when it was released, by position."""
        return defaultdict(str, self.release.part("relations"))

    def rows(self) -> list[Row]:
        """Decoded straight from the stored text, in a third of the time that `content` takes."""
        text = Dataset.objects.values_list(Cast("content", models.TextField()), flat=True)
        fraction = cache(Fraction)  # Few scores differ, and making one is slow.
        return msgspec.json.decode(
            text.get(pk=self.pk), type=list[Row], dec_hook=lambda _, ratio: fraction(*ratio)
        )
