"""Finding pairs by their words, and what is known about their source."""

from collections.abc import Mapping

from django.db.models import Avg, Count, Prefetch, Q, QuerySet

from annotation.models import EditionPair, Rating, Study, Translation
from annotation.rating.counted import counted_ratings
from lexcore.words import clean
from lexgrade.database import id_batches

WORD_FIELDS = ("source__word1", "source__word2", "word1", "word2")
ANSWER_FIELDS = ("pair__source__word1", "pair__source__word2", "word1", "word2")


def spellings(*words: str) -> set[str]:
    """The usual casings, since SQLite ignores case in ASCII letters only."""
    return {form for word in words for form in (word, word.lower(), word.capitalize())}


def standing_answers() -> QuerySet[Translation]:
    answers = Translation.objects.filter(current=True).select_related("translator")
    return answers.order_by("translator_id")


def with_answers(pairs: QuerySet[EditionPair]) -> QuerySet[EditionPair]:
    """In order, each with its source and with its standing answers as `answers`."""
    answers = Prefetch("translations", standing_answers(), to_attr="answers")
    return pairs.select_related("source").prefetch_related(answers).order_by("pk")


def search_pairs(pairs: QuerySet, text: str) -> QuerySet:
    """Pairs or answers with that position, or with every word of `text`, the source's included."""
    through, fields = ("pair__", ANSWER_FIELDS) if pairs.model is Translation else ("", WORD_FIELDS)
    text = clean(text.replace("\0", ""))[:200]
    if text.isdecimal() and len(text) < 10:
        return pairs.filter(**{f"{through}source__position": int(text)})
    for word in text.split()[:5]:
        places = [(f"{field}__icontains", form) for field in fields for form in spellings(word)]
        pairs = pairs.filter(Q(*places, _connector=Q.OR))
    return pairs


def source_scores(study: Study, given: Mapping[int, float | None]) -> dict[int, float]:
    """The scores by source id, with the mean in the source language where none was given."""
    scores = {key: score for key, score in given.items() if score is not None}
    if unscored := given.keys() - scores.keys():
        edition = study.editions.get(language=study.source_language)
        ratings = counted_ratings(edition).filter(round=Rating.Round.INDEPENDENT)
        for step in id_batches(unscored):
            pairs = EditionPair.objects.filter(edition=edition, source__in=step)
            means = ratings.filter(pair__in=pairs).values("pair__source")
            enough = means.annotate(mean=Avg("score"), raters=Count("pk"))
            enough = enough.filter(raters__gte=study.min_ratings)
            scores |= dict(enough.values_list("pair__source", "mean"))
    return scores
