"""Problems that raters report with a pair."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from annotation.audit import record
from annotation.models import Edition, Member, ProblemReport
from annotation.rating.answers import find_item
from lexcore.errors import InputError


def report_problem(item: str, text: str, *, by: Member) -> ProblemReport:
    """Pass the rater's note on. Sending the same note again adds nothing."""
    if not (text := text.strip()):
        raise InputError(_("Say what is wrong with this pair."))
    dealt = find_item(item, by)
    report: dict[str, Any] = {
        "pair_id": dealt.pair,
        "probe_id": dealt.probe,
        "wording": dealt.wording,
    }
    with transaction.atomic():
        Member.objects.select_for_update(no_key=True).get(pk=by.pk)
        return by.reports.get_or_create(text=text, **report)[0]


def open_reports(edition: Edition) -> QuerySet[ProblemReport]:
    reports = ProblemReport.objects.filter(rater__edition=edition, resolved=False)
    return reports.select_related("rater", "pair__source", "probe")


@transaction.atomic
def resolve_report(report: ProblemReport, *, by: Member) -> None:
    report.resolved = True
    report.save(update_fields=["resolved"])
    record(f"Closed a report by {report.rater} on {report.subject}", by=by)
