"""The optional e-mail that says work is waiting."""

from datetime import timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import Q
from django.utils import timezone

from annotation.access import ANNOTATORS
from annotation.models import Member
from annotation.people.work import work_done, work_waiting

QUIET = timedelta(days=1)


def send_reminders() -> None:
    """Write to those who asked for it and have neither worked nor been told for a day."""
    if not settings.EMAIL_ENABLED:
        return
    now = timezone.now()
    due = Member.objects.filter(
        Q(reminded_at=None) | Q(reminded_at__lt=now - QUIET),
        role__in=ANNOTATORS,
        active=True,
        user__wants_email=True,
    )
    for work in work_done(list(due.select_related("user", "study", "edition"))):
        if work.last_at and work.last_at > now - QUIET:
            continue
        waiting = work_waiting(work.member)
        # Whichever process marks the member sends the one message.
        if waiting and due.filter(pk=work.member.pk).update(reminded_at=now):
            _send(work.member, waiting)


def _send(member: Member, waiting: int) -> None:
    lines = [
        f"Pairs waiting for the {member.edition} {member.role} in “{member.study}”: {waiting:,}.",
        settings.PUBLIC_URL,
        "You can turn these messages off on your account page.",
    ]
    send_mail(
        "Work is waiting in LexGrade", "\n\n".join(filter(None, lines)), None, [member.user.email]
    )
