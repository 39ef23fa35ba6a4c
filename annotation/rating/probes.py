"""Practice, qualification and check pairs, and which probes a rater has yet to meet."""

from collections.abc import Sequence

from django.core.files import File
from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from annotation.audit import record
from annotation.models import Assignment, Edition, Member, Probe, Rating
from annotation.rating.pool import worked_on
from lexcore.derivation import exact
from lexcore.errors import InputError
from lexcore.tables import Upload, in_unicode, read_pairs
from lexcore.tables.cells import PARTS_OF_SPEECH
from lexcore.tables.limits import MAX_BYTES

MOST_PROBES = 1000
WRITTEN_KINDS = [
    (Probe.Kind.PRACTICE.value, "Practice round"),
    (Probe.Kind.QUALIFICATION.value, "Qualification test"),
    (Probe.Kind.CHECK.value, "Hidden check pairs"),
]


def undealt_probes(rater: Member, kind: Probe.Kind) -> list[Probe]:
    met = rater.assignments.filter(probe=OuterRef("pk")).exclude(state=Assignment.State.WITHDRAWN)
    answered = rater.ratings.filter(pair=None, probe=OuterRef("pk"))
    probes = Probe.objects.filter(~Exists(met), ~Exists(answered), kind=kind, active=True)
    if kind != Probe.Kind.VALIDATION:
        return list(probes.filter(edition=rater.edition))
    sample = list(probes.filter(validation__raters=rater))
    if not sample or rater.study.may_rate_own_pairs:
        return sample
    own = rater.study.pairs.filter(worked_on("pk", rater.user_id, rater.study_id))
    positions = set(own.values_list("position", flat=True))
    return [probe for probe in sample if positions.isdisjoint(probe.sources)]


def written_probes(edition: Edition) -> QuerySet[Probe]:
    """The manager's probes, with how many `answers` each got and how many were `right`."""
    given = Q(ratings__status=Rating.Status.CURRENT)
    right = given & Q(ratings__score__gte=F("low"), ratings__score__lte=F("high"))
    probes = edition.probes.filter(active=True, validation=None).order_by("pk")
    return probes.annotate(
        answers=Count("ratings", filter=given), right=Count("ratings", filter=right)
    )


@transaction.atomic
def add_probes(probes: Sequence[Probe], edition: Edition, *, by: Member) -> list[Probe]:
    """Store the unsaved practice, qualification or check pairs, all or none."""
    if edition.probes.filter(active=True, validation=None).count() + len(probes) > MOST_PROBES:
        raise InputError(f"A language can have {MOST_PROBES:,} practice, test and check pairs.")
    usual_pos = _usual_pos(edition)
    for probe in probes:
        probe.edition, probe.lang1, probe.lang2 = edition, edition.language, edition.language
        probe.word1, probe.word2 = probe.words.cleaned()
        probe.pos = PARTS_OF_SPEECH.get(probe.pos.lower(), probe.pos.upper()) or usual_pos
    if problems := [problem for probe in probes if (problem := _problem(probe, by.study.scale))]:
        raise InputError("No pairs were added.", problems)
    record(f"Added {len(probes):,} practice, test or check pairs in {edition}", by=by)
    return Probe.objects.bulk_create(probes)


def import_probes(
    file: File, kind: Probe.Kind, tolerance: float, edition: Edition, *, by: Member
) -> list[Probe]:
    """Add a file's scored pairs. An answer within `tolerance` of the score is right."""
    probes, problems = [], []
    upload = in_unicode(Upload(str(file.name), file.read(MAX_BYTES + 1)), edition.language)
    for row in read_pairs(upload, language=edition.language, scored=True):
        score, scale = exact(row.score or 0), by.study.scale
        right = [answer for answer in scale if abs(answer - score) <= exact(tolerance)]
        if not scale[0] <= score <= scale[-1]:
            problems.append(f"line {row.line}: scores go from {scale[0]} to {scale[-1]}")
        elif not right:
            problems.append(f"line {row.line}: no whole score is within {tolerance:g} of this one")
        else:
            word1, word2 = (word.replace("_", " ") for word in (row.pair.word1, row.pair.word2))
            pos = row.pair.pos
            probes.append(
                Probe(kind=kind, word1=word1, word2=word2, pos=pos, low=right[0], high=right[-1])
            )
    if problems:
        raise InputError(f"{file.name}: no pairs were added.", problems)
    return add_probes(probes, edition, by=by)


@transaction.atomic
def remove_probe(probe: Probe, *, by: Member) -> None:
    """Stop dealing the probe. Its ratings stay."""
    probe.active = False
    probe.save(update_fields=["active"])
    record(f"Removed the {probe.kind} pair {probe} in {probe.edition}", by=by)


def _usual_pos(edition: Edition) -> str:
    """A check pair with no part of speech would stand out by its question."""
    counts = edition.study.pairs.values_list("pos").annotate(count=Count("pk")).order_by("-count")
    return next((pos for pos, _ in counts), "")


def _problem(probe: Probe, scale: range) -> str | None:
    if not all(probe.words):
        return f"{probe}: a pair needs two words."
    if probe.low not in scale or probe.high not in scale:
        return f"{probe}: scores go from {scale[0]} to {scale[-1]}."
    if (probe.low or 0) > (probe.high or 0):
        return f"{probe}: the lowest right score is above the highest."
    return None
