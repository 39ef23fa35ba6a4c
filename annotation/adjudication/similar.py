"""Carrying a decision over to the pairs on which the translators differ in the same way."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from django.db.models import Q

from annotation.adjudication.case import checker_for
from annotation.adjudication.queue import visible_pairs
from annotation.models import EditionPair, Member
from annotation.settling import UNTRANSLATABLE, State
from annotation.translation.checks import describe
from annotation.translation.lookup import spellings, standing_answers, with_answers
from lexcore.words import WordPair, word_key


class Proposal(NamedTuple):
    pair: EditionPair
    words: WordPair
    checks: list[str]

    @property
    def untranslatable(self) -> bool:
        return self.words == UNTRANSLATABLE


def propose_for_similar(decided: EditionPair, adjudicator: Member) -> list[Proposal]:
    """The waiting pairs that this pair's decision would settle completely.

    Two pairs have the same disagreement when the same source word, as the same part of speech, got
    the same two translations. "Untranslatable" carries over only to the very same source pair.
    """
    answers = [row.words for row in standing_answers().filter(pair=decided)]
    if decided.state not in (State.SETTLED, State.UNTRANSLATABLE) or len(answers) < 2:
        return []
    whole = UNTRANSLATABLE in (decided.words, *answers)
    ruled = {
        dispute: word
        for dispute, word in zip(_disputes(decided, answers, whole), decided.words, strict=True)
        if dispute
    }
    proposed = {}
    for pair in _candidates(decided, adjudicator):
        theirs = [row.words for row in pair.answers]  # type: ignore[attr-defined]
        disputes = _disputes(pair, theirs, whole)
        if len(theirs) == 2 and any(disputes) and all(d in ruled for d in disputes if d):
            chosen = (ruled[d] if d else word for d, word in zip(disputes, theirs[0], strict=True))
            words = decided.words if whole else WordPair(*chosen)
            proposed[pair] = words
    if not proposed:
        return []
    checker = checker_for(decided.edition, decided, proposed.values())
    for pair, words in [(decided, decided.words), *proposed.items()]:
        checker.add(pair.source.words, words)
    return [
        Proposal(pair, words, describe(checker.failed(pair.source.words, words)))
        for pair, words in proposed.items()
    ]


def _disputes(pair: EditionPair, answers: list[WordPair], whole: bool) -> list[Hashable]:
    """For each of the two words: what is in dispute, or None."""
    source = pair.source
    if whole:
        return [(source.words.key(), source.pos, frozenset(words.key() for words in answers))] * 2
    offers = [frozenset(word_key(words[place]) for words in answers) for place in (0, 1)]
    return [
        (word_key(word), source.pos, offered) if len(offered) > 1 else None
        for word, offered in zip(source.words, offers, strict=True)
    ]


def _candidates(decided: EditionPair, adjudicator: Member) -> Iterable[EditionPair]:
    """Plain disagreements only: a pair with a past or a discussion needs a look of its own."""
    forms = spellings(*decided.source.words)
    pairs = visible_pairs(adjudicator).filter(
        Q(source__word1__in=forms) | Q(source__word2__in=forms),
        state=State.ADJUDICATING,
        decisions=None,
        comments=None,
    )
    return with_answers(pairs)
