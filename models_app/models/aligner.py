from django.db import models

from annotation.models import Member, Study
from lexcore.languages import MAX_TAG_LENGTH
from lexcore.words import MAX_WORD_LENGTH
from models_app.models.job import Job
from models_app.models.resource import Resource
from models_app.models.trained import TrainedModel


class Aligner(models.Model):
    """Aligns the study's source language with `language`. Its result never changes."""

    study = models.ForeignKey(Study, on_delete=models.CASCADE, related_name="aligners")
    name = models.CharField(max_length=200)
    language = models.CharField(max_length=MAX_TAG_LENGTH)
    method = models.CharField(max_length=20)
    settings = models.JSONField(default=dict)
    recipe = models.JSONField(default=dict, help_text="The keys of its inputs, by input.")
    made_from = models.JSONField(default=list, help_text="The recipe as [label, text] lines.")
    files = models.ManyToManyField(Resource, through="AlignerFile", related_name="+")
    last_correction = models.PositiveBigIntegerField(
        default=0, help_text="It uses the corrected splits up to this id."
    )
    job = models.OneToOneField(Job, on_delete=models.PROTECT, related_name="aligner")
    folder = models.CharField(max_length=100, blank=True, help_text="Its name in the storage.")
    sizes = models.JSONField(default=dict, help_text="Counts of words and morphemes, by language.")
    by = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    ready_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def languages(self) -> tuple[str, str]:
        return self.study.source_language, self.language


class AlignerFile(models.Model):
    """Keeps an upload for as long as an aligner needs it to be scored on new gold lists."""

    aligner = models.ForeignKey(Aligner, on_delete=models.CASCADE, related_name="+")
    resource = models.ForeignKey(Resource, on_delete=models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return f"the aligner {self.aligner}"


class Verdict(models.Model):
    """A person's judgement of two morphemes. The latest holds, for all of the study's aligners."""

    study = models.ForeignKey(Study, on_delete=models.PROTECT, related_name="verdicts")
    language = models.CharField(max_length=MAX_TAG_LENGTH, help_text="That of `target`.")
    source = models.CharField(max_length=MAX_WORD_LENGTH)
    target = models.CharField(max_length=MAX_WORD_LENGTH)
    accepted = models.BooleanField(null=True, help_text="Empty takes the last verdict back.")
    by = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.source} → {self.target}"


class SplitCorrection(models.Model):
    """How a person splits a word. The latest holds, for the aligners that are made after it."""

    study = models.ForeignKey(Study, on_delete=models.PROTECT, related_name="split_corrections")
    language = models.CharField(max_length=MAX_TAG_LENGTH)
    word = models.CharField(max_length=MAX_WORD_LENGTH, help_text="In lower case, with no hyphen.")
    splits = models.JSONField(
        null=True, help_text="[morpheme, lexeme] pairs. Empty hands the word back to the splitter."
    )
    by = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.word


class Extension(models.Model):
    """`model` is `base` trained again, with its dictionary extended by the aligner."""

    model = models.OneToOneField(TrainedModel, on_delete=models.CASCADE, related_name="extension")
    base = models.ForeignKey(TrainedModel, null=True, on_delete=models.SET_NULL, related_name="+")
    aligner = models.ForeignKey(
        Aligner, null=True, on_delete=models.SET_NULL, related_name="extensions"
    )

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.model)
