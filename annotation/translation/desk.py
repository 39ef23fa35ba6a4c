"""What a translator is shown of a pair: nothing that comes from another translator."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q, QuerySet

from annotation.adjudication.discussion import questions_for
from annotation.models import EditionPair, Member, Translation
from annotation.translation.lookup import ANSWER_FIELDS, search_pairs, source_scores, spellings
from lexcore.words import word_key

MOST_EARLIER = 4


class Task(NamedTuple):
    """`earlier1` and `earlier2` are this translator's own words for each, commonest first."""

    pair: int
    position: int
    source_version: int
    source1: str
    source2: str
    pos: str
    source_score: float | None
    earlier1: list[str]
    earlier2: list[str]


def own_answers(translator: Member) -> QuerySet[Translation]:
    answers = translator.translations.filter(current=True).select_related("pair__source")
    return answers.order_by("-pk")


def doubted_answers(translator: Member) -> QuerySet[Translation]:
    return own_answers(translator).filter(checks_dismissed=False, checks__0__isnull=False)


def find_answers(translator: Member, show: str, search: str) -> QuerySet[Translation]:
    """`show` narrows them to those with failed "checks" or with open "questions"."""
    answers = doubted_answers(translator) if show == "checks" else own_answers(translator)
    if show == "questions":
        answers = answers.filter(pair__in=questions_for(translator))
    return search_pairs(answers, search)


def describe_tasks(pairs: Sequence[EditionPair], translator: Member) -> list[Task]:
    sources = [pair.source for pair in pairs]
    scores = source_scores(translator.study, {source.pk: source.score for source in sources})
    earlier = _earlier_words(translator, [word for source in sources for word in source.words])

    def commonest(word: str) -> list[str]:
        return [found for found, _ in earlier[word_key(word)].most_common(MOST_EARLIER)]

    return [
        Task(
            pair=pair.pk,
            position=source.position,
            source_version=pair.source_version,
            source1=source.word1,
            source2=source.word2,
            pos=source.pos,
            source_score=scores.get(source.pk),
            earlier1=commonest(source.word1),
            earlier2=commonest(source.word2),
        )
        for pair, source in zip(pairs, sources, strict=True)
    ]


def _earlier_words(translator: Member, source_words: list[str]) -> defaultdict[str, Counter[str]]:
    wanted = spellings(*source_words)
    answers = own_answers(translator).filter(
        Q(pair__source__word1__in=wanted) | Q(pair__source__word2__in=wanted), untranslatable=False
    )
    earlier: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for source1, source2, word1, word2 in answers.values_list(*ANSWER_FIELDS):
        earlier[word_key(source1)][word1] += 1
        earlier[word_key(source2)][word2] += 1
    return earlier
