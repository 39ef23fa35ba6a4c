from itertools import chain

from django.db import models

from annotation.models import Member, Study
from lexcore.models import Kind, find_kind
from models_app.models.job import Job


class Sweep(models.Model):
    """Models asked for at once, which differ in their seed or in one setting."""

    study = models.ForeignKey(Study, on_delete=models.CASCADE, related_name="sweeps")
    name = models.CharField(max_length=200)
    setting = models.CharField(max_length=50, blank=True, help_text="Varied, beside the seed.")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class TrainedModel(models.Model):
    """A model from the moment that it is asked for. It can be used once `ready_at` is set."""

    study = models.ForeignKey(Study, on_delete=models.CASCADE, related_name="trained_models")
    name = models.CharField(max_length=300)
    kind = models.CharField(max_length=50)
    settings = models.JSONField(default=dict)
    recipe = models.JSONField(default=dict, help_text="What it is trained from.")
    made_from = models.JSONField(default=list, help_text="The recipe as [label, text] lines.")
    split = models.CharField(
        max_length=10, blank=True, help_text="The split whose train and dev ratings it saw."
    )
    sweep = models.ForeignKey(
        Sweep, null=True, blank=True, on_delete=models.CASCADE, related_name="trained_models"
    )
    job = models.OneToOneField(
        Job, null=True, blank=True, on_delete=models.PROTECT, related_name="trained_model"
    )
    folder = models.CharField(max_length=100, blank=True, help_text="Its name in the storage.")
    languages = models.JSONField(default=list)
    badges = models.JSONField(default=list)
    figures = models.JSONField(default=list, help_text="[label, value] pairs.")
    notes = models.JSONField(default=list)
    software = models.CharField(max_length=50, blank=True)
    by = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    ready_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def seed(self) -> int | None:
        return self.settings.get("seed")

    @property
    def recipe_keys(self) -> list[str]:
        """The keys of the files and resources that it is trained from."""
        lists = (self.recipe.get(name, []) for name in ("constraints", "dictionaries"))
        return [*self.recipe.get("vectors", {}).values(), *chain.from_iterable(lists)]

    @property
    def definition(self) -> Kind:
        return find_kind(self.kind)
