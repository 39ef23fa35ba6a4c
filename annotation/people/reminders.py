"""The optional e-mail that says work is waiting."""

import logging
from collections import defaultdict
from datetime import timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import Q
from django.utils import timezone

from annotation.access import ANNOTATORS
from annotation.models import Member
from annotation.people.work import work_done, work_waiting

logger = logging.getLogger(__name__)
QUIET = timedelta(days=1)


def send_reminders() -> None:
    """Write to those who asked for it and have neither worked nor been told for a day."""
    if not settings.EMAIL_ENABLED:
        return
    now = timezone.now()
    recent = Q(reminded_at__gt=now - QUIET)
    working = Member.objects.filter(role__in=ANNOTATORS, active=True, excluded=False)
    asking = working.filter(user__wants_email=True)
    due = asking.exclude(user__in=Member.objects.filter(recent).values("user"))
    lines = defaultdict(list)
    for work in work_done(list(due.select_related("user", "study", "edition"))):
        member, is_idle = work.member, not work.last_at or work.last_at < now - QUIET
        if is_idle and (waiting := work_waiting(member)):
            post = f"{member.edition} {member.role} in “{member.study}”"
            lines[member.user].append(f"Pairs waiting for the {post}: {waiting:,}.")
    for user, own in lines.items():
        # Whichever process marks the person sends the one message.
        if user.memberships.exclude(recent).update(reminded_at=now):
            _send(user.email, own)


def _send(address: str, lines: list[str]) -> None:
    closing = [settings.PUBLIC_URL, "You can turn these messages off on your account page."]
    text = "\n\n".join(filter(None, lines + closing))
    try:
        send_mail("Work is waiting in LexGrade", text, None, [address])
    except OSError as error:
        logger.warning("A reminder could not be sent: %r", error)
