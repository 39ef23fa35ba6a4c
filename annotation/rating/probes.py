"""Practice, qualification and check pairs, and which probes a rater has yet to meet."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Count, Exists, OuterRef

from annotation.audit import record
from annotation.models import Edition, Member, Probe
from annotation.rating.pool import worked_on
from lexcore.errors import InputError

MOST_PROBES = 1000
WRITTEN_KINDS = (Probe.Kind.PRACTICE, Probe.Kind.QUALIFICATION, Probe.Kind.CHECK)


def undealt_probes(rater: Member, kind: Probe.Kind) -> list[Probe]:
    met = rater.assignments.filter(probe=OuterRef("pk"))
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


@transaction.atomic
def add_probes(probes: Sequence[Probe], edition: Edition, *, by: Member) -> list[Probe]:
    """Store the unsaved practice, qualification or check pairs, all or none."""
    if edition.probes.filter(active=True, validation=None).count() + len(probes) > MOST_PROBES:
        raise InputError(f"A language can have {MOST_PROBES:,} practice, test and check pairs.")
    usual_pos = _usual_pos(edition)
    for probe in probes:
        probe.edition, probe.lang1, probe.lang2 = edition, edition.language, edition.language
        probe.word1, probe.word2 = probe.words.cleaned()
        probe.pos = probe.pos.strip().upper() or usual_pos
    if problems := [problem for probe in probes if (problem := _problem(probe, by.study.scale))]:
        raise InputError("No pairs were added.", problems)
    record(f"Added {len(probes):,} practice, test or check pairs in {edition}", by=by)
    return Probe.objects.bulk_create(probes)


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
