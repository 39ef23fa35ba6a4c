import re

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower


class User(AbstractUser):
    """A person. Superusers are the site administrators."""

    native_languages = models.JSONField(default=list, blank=True)
    wants_email = models.BooleanField(default=False)
    starts_studies = models.BooleanField("may start studies", default=False)
    participant_id = models.CharField("Prolific id", max_length=64, blank=True, db_index=True)
    sample_owner = models.ForeignKey(
        "self",
        null=True,
        blank=True,
        on_delete=models.PROTECT,
        related_name="sample_accounts",
        help_text="For a sample study's account: the one user who may step into it.",
    )
    erased_at = models.DateTimeField(null=True, blank=True)
    imported = models.BooleanField(default=False, help_text="Known only by their imported work.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_in_any_case",
                violation_error_message="That user name is taken.",
            )
        ]

    def __str__(self) -> str:
        return f"{self.first_name or 'Unnamed'} (no account)" if self.imported else self.username

    @classmethod
    def named(cls, username: str) -> User | None:
        """In any case. SQLite's own comparisons know the cases of ASCII letters only."""
        alike = cls.objects.filter(username__iregex=f"^{re.escape(username)}$")
        return cls.objects.filter(username=username).first() or alike.first()


class Token(models.Model):
    """A personal API token. Only its hash is stored."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name
