from django.db import transaction

from annotation import audit
from annotation.models import Member, Study
from lexcore.catalogue import RESOURCES
from lexcore.errors import InputError
from lexcore.languages import language_name
from models_app.catalogue.shelf import public_at_hand
from models_app.models import Job
from models_app.sampling.tasks import sample_pairs

MAX_DRAWN = 10_000


def missing_wordnet(study: Study) -> str:
    """Why no pairs can be drawn for the study, or "" if they can."""
    language = study.source_language
    needed = ["wordnet"] if language == "en" else ["wordnet", f"omw-{language}"]
    if needed[-1] not in RESOURCES:
        return f"The catalogue has no wordnet for {language_name(language)}."
    at_hand = public_at_hand()
    if absent := [RESOURCES[name].title for name in needed if name not in at_hand]:
        return f"A site administrator must first fetch {' and '.join(absent)} from the catalogue."
    return ""


@transaction.atomic
def request_sample(*, by: Member, count: int, verbs: int, seed: int) -> Job:
    """Queue the drawing of `count` new pairs, `verbs` percent of them verbs."""
    study = by.study
    if cause := missing_wordnet(study):
        raise InputError(cause)
    if study.jobs.filter(kind=sample_pairs.name, state__in=Job.ACTIVE).exists():
        raise InputError("Pairs are already being drawn for this study.")
    title = f"Draw {count:,} pairs from the wordnet, {verbs}% verbs, with seed {seed}"
    audit.record(f"Asked to {title[0].lower()}{title[1:]}", by=by)
    return sample_pairs.enqueue(
        title,
        study=study,
        by=by.user,
        member_id=by.pk,
        after=study.pairs.count(),
        count=count,
        seed=seed,
        verb_share=verbs / 100,
    )
