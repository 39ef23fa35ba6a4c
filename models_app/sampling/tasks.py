from annotation.models import Member, SourcePair
from annotation.studies.pairs import add_pairs
from lexcore.wordnet.sampling import draw_pairs
from models_app.jobs.kinds import job_kind
from models_app.jobs.run import Run
from models_app.models.job import Queue


@job_kind("sample-pairs", Queue.SHORT)
def sample_pairs(
    run: Run, member_id: int, after: int, count: int, seed: int, verb_share: float
) -> None:
    """`after` is how many pairs the study had, so that a second run draws the same pairs."""
    manager = Member.objects.get(pk=member_id)
    study = manager.study
    run.progress("Drawing pairs", 0, 0)
    earlier = (pair.words for pair in study.pairs.filter(position__lte=after))
    drawn = draw_pairs(study.source_language, count, seed, verb_share, earlier)
    since = {pair.words.key() for pair in study.pairs.filter(position__gt=after)}
    pairs = (SourcePair(**pair._asdict()) for pair in drawn)
    if new := [pair for pair in pairs if pair.words.key() not in since]:
        run.progress("Adding them to the study", 0, 0)
        add_pairs(new, by=manager)
