from django.db import models

from annotation.models import Member, Study
from lexcore.languages import MAX_TAG_LENGTH
from models_app.models.job import Job


class Resource(models.Model):
    """A file that a study's team uploaded to train from."""

    class Role(models.TextChoices):
        VECTORS = "vectors", "word vectors"
        ENTAILMENT = "entailment", "entailment pairs"
        SYNONYMS = "synonyms", "synonyms"
        ANTONYMS = "antonyms", "antonyms"
        DICTIONARY = "dictionary", "dictionary"
        CORPUS = "corpus", "corpus"
        AFFIXES = "affixes", "affix list"

    study = models.ForeignKey(Study, on_delete=models.CASCADE, related_name="resources")
    role = models.CharField(max_length=20, choices=Role)
    language = models.CharField(
        max_length=MAX_TAG_LENGTH, help_text="For a dictionary, that of its second column."
    )
    name = models.CharField(max_length=200)
    file = models.CharField(max_length=300, help_text="Its name in the storage.")
    size = models.PositiveBigIntegerField(help_text="In bytes.")
    pairs = models.PositiveIntegerField(null=True, blank=True, help_text="In a list of pairs.")
    summary = models.TextField(blank=True, help_text="What the check of the file found.")
    job = models.OneToOneField(
        Job,
        null=True,
        blank=True,
        on_delete=models.PROTECT,
        related_name="+",
        help_text="Checks a file that is too large to check while the user waits.",
    )
    by = models.ForeignKey(Member, on_delete=models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_ready(self) -> bool:
        return self.job is None or self.job.is_done


class SharedResource(models.Model):
    """Something that a site administrator fetched for all studies. Jobs may download only these."""

    source = models.CharField(
        max_length=500,
        unique=True,
        help_text="A name in the catalogue, hub:MODEL, or the path of an encoder or vector file.",
    )
    language = models.CharField(
        max_length=MAX_TAG_LENGTH, blank=True, help_text="Empty if it serves every language."
    )
    job = models.OneToOneField(
        Job,
        null=True,
        blank=True,
        on_delete=models.PROTECT,
        related_name="+",
        help_text="Fetches it. Empty if a command did.",
    )

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.source

    @property
    def short_name(self) -> str:
        """Without the server's folders, which are for site administrators to know."""
        return self.source.rpartition("/")[2]

    @property
    def is_ready(self) -> bool:
        return self.job is None or self.job.is_done
