from django.db import models

from annotation.models.pairs import EditionPair, Words
from annotation.models.people import Member


class Translation(Words):
    """One translator's answer. A changed answer is a new row; the old one stops being current."""

    pair = models.ForeignKey(EditionPair, on_delete=models.PROTECT, related_name="translations")
    translator = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="translations")
    untranslatable = models.BooleanField(default=False)
    no_single_word = models.BooleanField(default=False)
    current = models.BooleanField(default=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "pair", "translator", condition=models.Q(current=True), name="one_current_answer"
            )
        ]
