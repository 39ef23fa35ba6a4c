import secrets

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from annotation.models.study import Edition, Study

# The reason for which an imported rater is excluded until all of their ratings are written.
IMPORT_UNFINISHED = "The import of their ratings has not finished"


class Role(models.TextChoices):
    MANAGER = "manager", _("manager")
    TRANSLATOR = "translator", _("translator")
    ADJUDICATOR = "adjudicator", _("adjudicator")
    RATER = "rater", _("rater")
    RESEARCHER = "researcher", _("researcher")


class Member(models.Model):
    """One role of one person. Managers and researchers hold theirs in every language."""

    study = models.ForeignKey(Study, on_delete=models.PROTECT, related_name="members")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.PROTECT, related_name="memberships"
    )
    role = models.CharField(max_length=20, choices=Role)
    edition = models.ForeignKey(
        Edition, null=True, blank=True, on_delete=models.PROTECT, related_name="members"
    )
    pseudonym = models.CharField(max_length=60)
    active = models.BooleanField(default=True, help_text="Off once they left; their work stays.")
    excluded = models.BooleanField(default=False, help_text="Their ratings do not count.")
    exclusion_reason = models.CharField(max_length=500, blank=True)
    completion_code = models.CharField(max_length=50, blank=True)
    reminded_at = models.DateTimeField(null=True, blank=True)
    joined_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint("study", "pseudonym", name="one_member_a_pseudonym"),
            models.UniqueConstraint("user", "role", "edition", name="one_role_a_language"),
        ]

    def __str__(self) -> str:
        return self.pseudonym


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class Invitation(models.Model):
    study = models.ForeignKey(Study, on_delete=models.PROTECT, related_name="invitations")
    role = models.CharField(max_length=20, choices=Role)
    edition = models.ForeignKey(Edition, null=True, blank=True, on_delete=models.PROTECT)
    secret = models.CharField(max_length=64, unique=True, default=new_secret)
    places_left = models.PositiveIntegerField(default=1)
    expires_at = models.DateTimeField()
    completion_code = models.CharField(
        max_length=50, blank=True, help_text="Set on a link for Prolific participants."
    )
    continues = models.ForeignKey(
        Member,
        null=True,
        blank=True,
        on_delete=models.PROTECT,
        related_name="+",
        help_text="The imported member whose work becomes that of whoever joins.",
    )

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Invitation for a {self.role}"
