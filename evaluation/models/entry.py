from django.conf import settings
from django.db import models

from annotation.models import Study
from models_app.models import TrainedModel


def language_pair(lang1: str, lang2: str) -> str:
    """The same in either order, since a cross-lingual set holds both."""
    return " ".join(sorted([lang1, lang2]))


class Entry(models.Model):
    """What a leaderboard ranks: a model trained here, or predictions that someone submitted."""

    study = models.ForeignKey(Study, on_delete=models.CASCADE, related_name="entries")
    model = models.OneToOneField(
        TrainedModel, null=True, blank=True, on_delete=models.CASCADE, related_name="entry"
    )
    name = models.CharField(max_length=300)
    description = models.TextField(blank=True)
    split = models.CharField(
        max_length=10, blank=True, help_text="The split whose train and dev ratings it saw."
    )
    badges = models.JSONField(default=list)
    language_pairs = models.JSONField(default=list)
    submitter = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.PROTECT, related_name="+"
    )
    withdrawn = models.BooleanField(default=False)
    error = models.TextField(blank=True, help_text="Why its last scoring failed.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return self.name

    def covers(self, lang1: str, lang2: str) -> bool:
        return language_pair(lang1, lang2) in self.language_pairs


class Submission(models.Model):
    """The submitted rows, kept so that later releases are scored from them too."""

    entry = models.OneToOneField(Entry, on_delete=models.CASCADE, related_name="submission")
    rows = models.JSONField(help_text="[word1, lang1, word2, lang2, pos, score] for each.")

    def __str__(self) -> str:
        return f"Predictions of {self.entry}"


class TrainingTry(models.Model):
    """A model was asked for while test scores were hidden. It counts after the model is removed."""

    study = models.ForeignKey(Study, on_delete=models.CASCADE, related_name="training_tries")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Training by {self.user}"
