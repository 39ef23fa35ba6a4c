from django.db import models
from django.utils import timezone

from annotation.models.pairs import EditionPair, Words
from annotation.models.people import Member

MAX_TEXT_LENGTH = 2000


class Translation(Words):
    """One translator's answer. A changed answer is a new row; the old one stops being current."""

    pair = models.ForeignKey(EditionPair, on_delete=models.PROTECT, related_name="translations")
    translator = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="translations")
    source_version = models.PositiveIntegerField(default=0)
    key = models.TextField(blank=True, help_text="Equal for answers that agree.")
    untranslatable = models.BooleanField(default=False)
    no_single_word = models.BooleanField(default=False)
    note = models.TextField(blank=True, max_length=MAX_TEXT_LENGTH)
    checks = models.JSONField(default=list, blank=True, help_text="The checks that it fails.")
    checks_dismissed = models.BooleanField(default=False)
    current = models.BooleanField(default=True)
    late = models.BooleanField(default=False, help_text="The pair no longer needed it.")
    seconds = models.FloatField(default=0, help_text="Active time spent on it.")
    token = models.CharField(max_length=64, blank=True, help_text="Tells a retry from a change.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["translator", "key"])]
        constraints = [
            models.UniqueConstraint(
                "pair", "translator", condition=models.Q(current=True), name="one_current_answer"
            )
        ]


class TranslationHold(models.Model):
    """Keeps one of a pair's two places for a translator, until it expires or they leave."""

    pair = models.ForeignKey(
        EditionPair, on_delete=models.CASCADE, related_name="translation_holds"
    )
    translator = models.ForeignKey(
        Member, on_delete=models.CASCADE, related_name="translation_holds"
    )
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("pair", "translator", name="one_translation_hold")]

    def __str__(self) -> str:
        return f"Held by {self.translator}"
