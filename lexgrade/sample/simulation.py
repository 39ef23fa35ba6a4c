"""Simulated people, who work through the same rules as real ones."""

from random import Random

from annotation.adjudication.rules import Ruling, adjudicate
from annotation.models import EditionPair, Member, Rating
from annotation.translation.answers import Answer
from annotation.translation.rules import submit_translations
from lexcore.words import WordPair
from lexgrade.sample.words import translations

State = EditionPair.State


def _pairs(member: Member, state: str) -> list[EditionPair]:
    pairs = EditionPair.objects.filter(edition=member.edition, state=state)
    return list(pairs.select_related("source", "edition").order_by("source__position"))


def _words(pair: EditionPair, choice: int) -> WordPair:
    options = (translations(word, pair.edition.language) for word in pair.source.words)
    return WordPair(*(words[choice] for words in options))


def translate(translator: Member, count: int, unusual: float, chance: Random) -> None:
    """Answer the first pairs, choosing the less usual words for a share of them."""
    answers = [
        Answer(
            pair.pk,
            _words(pair, -1 if chance.random() < unusual else 0),
            no_single_word=True,
            seconds=chance.uniform(6, 25),
        )
        for pair in _pairs(translator, State.TRANSLATING)[:count]
    ]
    submit_translations(answers, by=translator)


def settle_all_but(adjudicator: Member, left: int, chance: Random) -> None:
    waiting = _pairs(adjudicator, State.ADJUDICATING)[left:]
    rulings = [Ruling(pair.pk, _words(pair, 0), seconds=chance.uniform(8, 40)) for pair in waiting]
    adjudicate(rulings, by=adjudicator)


def rate(rater: Member, share: float, noise: float, chance: Random) -> None:
    """Score a share of the settled pairs near their source scores, least surely mid-scale."""
    settled = _pairs(rater, State.SETTLED)
    lowest, highest = rater.study.scale_min, rater.study.scale_max

    def score(source: float) -> int:
        doubt = noise * (1.4 - abs(2 * source / highest - 1))
        return min(max(round(chance.gauss(source, doubt)), lowest), highest)

    Rating.objects.bulk_create(
        Rating(
            pair=pair,
            rater=rater,
            wording=pair.wording,
            score=score(pair.source.score or 0),
            seconds=chance.uniform(1.5, 6),
        )
        for pair in chance.sample(settled, round(share * len(settled)))
    )
