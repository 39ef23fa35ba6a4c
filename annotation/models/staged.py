from typing import Any

from django.db import models


class Unstaged(models.Manager):
    """Hides the rows of an import until all of them are written."""

    def get_queryset(self) -> Any:
        return super().get_queryset().filter(staged=False)
