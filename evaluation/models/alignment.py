from django.db import models

from annotation.models import Member, Study
from lexcore.languages import MAX_TAG_LENGTH
from models_app.models import Aligner, Job


class GoldList(models.Model):
    """Right translations from the study's source language into `language`. It never changes."""

    class Task(models.TextChoices):
        MORPHEMES = "morphemes"
        TERMS = "terms"

    study = models.ForeignKey(Study, on_delete=models.CASCADE, related_name="gold_lists")
    name = models.CharField(max_length=200)
    language = models.CharField(max_length=MAX_TAG_LENGTH)
    task = models.CharField(max_length=10, choices=Task)
    origin = models.CharField(max_length=50, help_text="file, study, or a key of the catalogue's.")
    pairs = models.JSONField()
    by = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class AlignmentResult(models.Model):
    """Every method's figures on a gold list, from an aligner's inputs."""

    gold = models.ForeignKey(GoldList, on_delete=models.CASCADE, related_name="results")
    aligner = models.ForeignKey(Aligner, on_delete=models.CASCADE, related_name="+")
    job = models.OneToOneField(Job, on_delete=models.PROTECT, related_name="alignment_result")
    rows = models.JSONField(default=list, help_text="One for each direction and method.")
    software = models.CharField(max_length=50, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint("gold", "aligner", name="one_result_a_gold_list")]

    def __str__(self) -> str:
        return f"{self.aligner} on {self.gold}"
