import random

from django.db import models

from annotation.models.people import Member
from annotation.models.staged import Unstaged
from annotation.models.study import Edition, Study
from lexcore.words import MAX_WORD_LENGTH, WordPair


class Words(models.Model):
    word1 = models.CharField(max_length=MAX_WORD_LENGTH, blank=True)
    word2 = models.CharField(max_length=MAX_WORD_LENGTH, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.word1} → {self.word2}"

    @property
    def words(self) -> WordPair:
        return WordPair(self.word1, self.word2)


class SourcePair(Words):
    """A pair's one identity across all languages. Releases and exports name it by position."""

    study = models.ForeignKey(Study, on_delete=models.PROTECT, related_name="pairs")
    position = models.PositiveIntegerField()
    pos = models.CharField("part of speech", max_length=20, blank=True)
    score = models.FloatField(null=True, blank=True)
    relation = models.CharField(max_length=50, blank=True)
    random_split = models.CharField(max_length=5, blank=True)
    lexical_split = models.CharField(max_length=5, blank=True)
    revision = models.PositiveIntegerField(default=0, help_text="Goes up when its meaning changes.")
    staged = models.BooleanField(default=False)

    objects = Unstaged()
    with_staged = models.Manager()

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint("study", "position", name="one_pair_a_position")]


def draw_lot() -> int:
    return random.getrandbits(30)


class EditionPair(Words):
    """A source pair in one language. Its words are those of the latest decision."""

    class State(models.TextChoices):
        TRANSLATING = "translating"
        ADJUDICATING = "adjudicating"
        SETTLED = "settled"
        UNTRANSLATABLE = "untranslatable"

    edition = models.ForeignKey(Edition, on_delete=models.PROTECT, related_name="pairs")
    source = models.ForeignKey(SourcePair, on_delete=models.PROTECT, related_name="in_editions")
    state = models.CharField(max_length=20, choices=State, default=State.TRANSLATING)
    wording = models.PositiveIntegerField(default=0, help_text="Goes up when the words change.")
    source_version = models.PositiveIntegerField(
        default=0, help_text="Goes up when the source pair is corrected."
    )
    revision = models.PositiveIntegerField(
        default=0, help_text="Goes up with each change to its answers or state."
    )
    words_agreed = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="0 to 2, when both answers were first compared."
    )
    checks_dismissed = models.BooleanField(default=False)
    shift_accepted = models.BooleanField(
        default=False, help_text="A manager accepts that its score is far from the source score."
    )
    lot = models.IntegerField(default=draw_lot, help_text="Its place in the crowd's pool.")
    has_quota = models.BooleanField(default=False, help_text="Known to need no more ratings.")
    staged = models.BooleanField(default=False)

    objects = Unstaged()
    with_staged = models.Manager()

    class Meta:
        constraints = [models.UniqueConstraint("edition", "source", name="one_pair_an_edition")]
        indexes = [
            models.Index(fields=["edition", "state"]),
            models.Index(
                fields=["edition", "state", "lot"],
                condition=models.Q(has_quota=False),
                name="pool_of_pairs",
            ),
        ]


class Decision(Words):
    """The history of a pair's words. Empty words mean that it is untranslatable."""

    class Kind(models.TextChoices):
        SOURCE = "source"
        AGREED = "agreed"
        ADJUDICATED = "adjudicated"
        IMPORTED = "imported"

    pair = models.ForeignKey(EditionPair, on_delete=models.PROTECT, related_name="decisions")
    wording = models.PositiveIntegerField()
    kind = models.CharField(max_length=20, choices=Kind)
    by = models.ForeignKey(
        Member, null=True, blank=True, on_delete=models.PROTECT, related_name="decisions"
    )
    seconds = models.FloatField(default=0, help_text="Active time spent on it.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
