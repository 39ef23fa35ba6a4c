from django.db import models

from annotation.models import Dataset, Study


class Part(models.TextChoices):
    ALL = "all", "All pairs"
    RANDOM = "random", "Random split"
    LEXICAL = "lexical", "Lexical split"
    NEW_WORDS = "new-words", "Lexical split, new words"
    BINARY = "binary", "Binary detection"

    @property
    def split_name(self) -> str:
        """The split whose test pairs these are, if any."""
        return {"random": "random", "lexical": "lexical", "new-words": "lexical"}.get(self, "")


class Column(models.Model):
    """Pairs on which all models are ranked: a part of a data set, or a published binary set."""

    study = models.ForeignKey(Study, on_delete=models.CASCADE, related_name="columns")
    dataset = models.ForeignKey(
        Dataset, null=True, blank=True, on_delete=models.CASCADE, related_name="columns"
    )
    part = models.CharField(max_length=10, choices=Part)
    name = models.CharField(max_length=120)
    benchmark = models.CharField(
        max_length=20, blank=True, help_text="The published set with just these pairs and scores."
    )
    rows = models.JSONField(default=list, help_text="Indices into the data set's rows.")
    size = models.PositiveIntegerField()
    human = models.FloatField("Mean-IAA", null=True, blank=True)
    ceiling = models.FloatField(null=True, blank=True)
    copy_source = models.FloatField(null=True, blank=True)
    human_interval = models.JSONField(null=True, blank=True)
    ceiling_interval = models.JSONField(null=True, blank=True)
    copy_interval = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint("dataset", "part", name="one_column_a_part"),
            models.UniqueConstraint(
                "study", "benchmark", condition=models.Q(part="binary"), name="one_binary_column"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name}, {self.get_part_display().lower()}"

    @property
    def metric(self) -> str:
        return "accuracy" if self.part == Part.BINARY else "spearman"
