from datetime import timedelta
from smtplib import SMTPRecipientsRefused

from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import timezone

from annotation.adjudication.rules import Ruling, adjudicate
from annotation.models import Member, Rating, Role
from annotation.people.reminders import send_reminders
from annotation.people.rules import add_member
from annotation.people.work import work_done
from annotation.studies.corrections import correct_pair
from annotation.translation.answers import Answer
from annotation.translation.rules import submit_translations
from lexcore.words import WordPair
from lexgrade.accounts.rules import update_profile
from tests.cast import client_for
from tests.raters import answer, item_for, reword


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


def test_correcting_a_late_or_retired_answer_is_not_paid_again(cast):
    rater, dog = cast.english_rater, cast.pairs(cast.english)[0]
    item = item_for(rater, "dog")
    answer(rater, item, 6)
    reword(cast, dog)
    answer(rater, item, 5)
    answer(rater, item, 4)
    assert work_done([rater])[0].answers == 1
    answer(rater, item_for(rater, "neu"), 4)
    assert work_done([rater])[0].answers == 2


def test_translating_and_deciding_a_corrected_pair_again_is_paid(cast):
    def work_on(*words):
        submit_translations([Answer(pair.pk, WordPair("Vieh", "Tier"))], by=cast.translator2)
        for word in words:
            submit_translations([Answer(pair.pk, WordPair(word, "Tier"))], by=cast.translator)
            adjudicate([Ruling(pair.pk, WordPair(word, "Tier"))], by=cast.adjudicator)
        return [work.answers for work in work_done([cast.translator, cast.adjudicator])]

    pair = cast.pairs()[0]
    assert work_on("Hund", "Köter") == [1, 1]
    correct_pair(pair.source, word1="cat", by=cast.manager)
    assert work_on("Katze") == [2, 2]


def test_two_roles_make_one_message_and_a_refused_address_stops_no_other(
    cast, settings, monkeypatch
):
    def send(message, **options):
        sent.append(message)
        if message.to == ["translator@example.org"]:
            raise SMTPRecipientsRefused({})

    sent, settings.EMAIL_ENABLED = [], True
    monkeypatch.setattr(EmailMessage, "send", send)
    add_member(cast.study, cast.translator2.user, Role.RATER, cast.english)
    for user in (cast.translator.user, cast.translator2.user):
        update_profile(user, email=f"{user}@example.org", wants_email=True)
    send_reminders()
    send_reminders()
    assert [mail.body.count("Pairs waiting") for mail in sent] == [1, 2]


def test_an_excluded_rater_is_not_called_to_work(cast, settings, mailoutbox):
    settings.EMAIL_ENABLED = True
    update_profile(cast.english_rater.user, email="rater@example.org", wants_email=True)
    for excluded in (True, False):
        Member.objects.update(excluded=excluded)
        send_reminders()
        assert len(mailoutbox) == (not excluded)
