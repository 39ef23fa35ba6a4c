"""What comes before rating: guidelines, consent and the qualification test."""

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from annotation.audit import record
from annotation.models import Edition, Member, Qualification, Rating
from lexcore.errors import InputError

RIGHT = Q(score__gte=F("probe__low"), score__lte=F("probe__high"))


def edition_of(rater: Member) -> Edition:
    assert rater.edition, "Every rater works in one language."
    return rater.edition


def has_begun(rater: Member) -> bool:
    text = edition_of(rater).consent
    return (rater.consents.filter(text=text) if text else rater.consents).exists()


def begin(*, by: Member, consent: str = "") -> None:
    """Note that the rater has read the guidelines. `consent` is the text that they agree to."""
    text = edition_of(by).consent
    if text and consent.split() != text.split():
        raise InputError(_("To take part, read the consent text and agree to it."))
    if not has_begun(by):
        by.consents.create(text=text)


def qualification_of(rater: Member) -> Qualification | None:
    return Qualification.objects.filter(rater=rater).first()


def qualifications(edition: Edition) -> QuerySet[Qualification]:
    results = Qualification.objects.filter(rater__edition=edition)
    return results.select_related("rater").order_by("admitted", "pk")


def grade_test(rater: Member) -> Qualification | None:
    """Mark the qualification test, if the rater took one. “I don't know” is a wrong answer."""
    answers: QuerySet[Rating] = rater.ratings.filter(
        pair=None, round=Rating.Round.QUALIFICATION, status=Rating.Status.CURRENT
    ).filter(probe__active=True)
    if not (asked := answers.count()):
        return None
    right = answers.filter(RIGHT).count()
    admitted = right * 100 >= edition_of(rater).pass_mark * asked
    result = {"right": right, "asked": asked, "admitted": admitted}
    return Qualification.objects.get_or_create(rater=rater, defaults=result)[0]


@transaction.atomic
def admit(result: Qualification, *, by: Member) -> None:
    """Let a rater work who failed the test."""
    result.admitted = True
    result.save(update_fields=["admitted"])
    record(f"Admitted {result.rater}, who had {result.right} of {result.asked} right", by=by)
