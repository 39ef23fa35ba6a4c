from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from annotation.models import Member, Rating
from annotation.people.reminders import send_reminders
from lexgrade.accounts.rules import update_profile
from tests.cast import client_for


def test_late_answers_are_paid_and_a_correction_adds_only_time(cast):
    cast.settle_german()
    first, second, *_ = cast.pairs()
    for pair, status in [(first, "superseded"), (first, "current"), (second, "late")]:
        Rating.objects.create(pair=pair, rater=cast.rater, wording=1, status=status, seconds=30)
    sheet = client_for(cast.manager).get(reverse("work-download", args=[cast.study.pk]))
    assert "de-rater-01,rater,,rater,2,1.5" in sheet.getvalue().decode()


def test_those_who_ask_are_told_of_waiting_work_once_a_day(cast, settings, mailoutbox):
    settings.EMAIL_ENABLED = True
    for member in (cast.translator, cast.rater):
        update_profile(member.user, email=f"{member.role}@example.org", wants_email=True)
    send_reminders()
    send_reminders()
    assert [mail.to for mail in mailoutbox] == [["translator@example.org"]]
    Member.objects.update(reminded_at=timezone.now() - timedelta(hours=25))
    send_reminders()
    assert len(mailoutbox) == 2
