import numpy as np
from django.db import models

from annotation.models import Dataset
from evaluation.models.column import Column
from evaluation.models.entry import Entry
from lexcore.metrics.ranks import Floats

# Little-endian, so that a database moves between machines.
PREDICTION_TYPE, REPLICATE_TYPE = "<f8", "<f4"


class Prediction(models.Model):
    """An entry's score for each row of a data set, NaN where it does not know a word."""

    entry = models.ForeignKey(Entry, on_delete=models.CASCADE, related_name="predictions")
    dataset = models.ForeignKey(Dataset, on_delete=models.CASCADE, related_name="+")
    packed = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint("entry", "dataset", name="one_prediction_a_set")]

    def __str__(self) -> str:
        return f"{self.entry} on {self.dataset}"

    @property
    def scores(self) -> Floats:
        return np.frombuffer(self.packed, PREDICTION_TYPE)


class Result(models.Model):
    """An entry's figure on a column. It is never changed."""

    entry = models.ForeignKey(Entry, on_delete=models.CASCADE, related_name="results")
    column = models.ForeignKey(Column, on_delete=models.CASCADE, related_name="results")
    value = models.FloatField(null=True, blank=True)
    low = models.FloatField(null=True, blank=True)
    high = models.FloatField(null=True, blank=True)
    coverage = models.FloatField()
    covered_value = models.FloatField(null=True, blank=True)
    replicates = models.BinaryField(help_text="The figure on each of the column's resamples.")
    software = models.CharField(max_length=50, help_text="The version that scored it.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint("column", "entry", name="one_result_a_column")]

    def __str__(self) -> str:
        return f"{self.entry} on {self.column}"
