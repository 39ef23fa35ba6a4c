"""Everything that an adjudicator weighs about one pair."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from annotation.adjudication.discussion import comments_on
from annotation.adjudication.queue import OPEN_REPORTS
from annotation.adjudication.suggestions import Suggestion, suggestions_for
from annotation.models import Comment, Edition, EditionPair, ProblemReport, Translation
from annotation.settling import UNTRANSLATABLE, State
from annotation.translation.answers import is_multi_word
from annotation.translation.checks import Checker, describe
from annotation.translation.lookup import WORD_FIELDS, source_scores, spellings, standing_answers
from lexcore.words import WordPair, word_key


@dataclass
class Choice:
    """Words that one key press settles on."""

    key: str
    words: WordPair
    label: str
    note: str = ""
    no_single_word: bool = False
    checks: list[str] = field(default_factory=list)


class Hint(NamedTuple):
    """How a source word was settled in other pairs and how often, and what aligners make of it."""

    source_word: str
    settled_as: list[tuple[str, int]]
    suggestions: list[Suggestion]


class Case(NamedTuple):
    pair: EditionPair
    source_score: float | None
    answers: list[Translation]
    choices: list[Choice]
    hints: list[Hint]
    reports: list[ProblemReport]
    comments: list[Comment]

    @property
    def start(self) -> WordPair:
        """What the fields for another answer hold at first: the words that are not in dispute."""
        if self.pair.words != UNTRANSLATABLE or not self.answers:
            return self.pair.words
        words = zip(self.answers[0].words, self.differs, strict=True)
        return WordPair(*("" if differs else word for word, differs in words))

    @property
    def differs(self) -> list[bool]:
        """For each of the two words, whether the answers differ on it."""
        return [
            len(set(keys)) > 1
            for keys in zip(*(row.words.key() for row in self.answers), strict=True)
        ]


def describe_case(pair: EditionPair, edition: Edition) -> Case:
    answers = list(standing_answers().filter(pair=pair))
    choices = _choices(pair, answers)
    checker = checker_for(edition, pair, [choice.words for choice in choices])
    for choice in choices:
        choice.checks = describe(checker.failed(pair.source.words, choice.words))
    scores = source_scores(edition.study, {pair.source_id: pair.source.score})
    return Case(
        pair=pair,
        source_score=scores.get(pair.source_id),
        answers=answers,
        choices=choices,
        hints=[_hint(edition, pair, word) for word in pair.source.words],
        reports=list(OPEN_REPORTS.filter(pair=pair)),
        comments=list(comments_on(pair)),
    )


def doubts_about(words: WordPair, pair: EditionPair, edition: Edition) -> list[str]:
    """What the adjudicator must confirm before these words are taken."""
    doubts = describe(checker_for(edition, pair, [words]).failed(pair.source.words, words))
    if is_multi_word(words):
        doubts.append(_("Several words are allowed only if no single word fits."))
    return doubts


def checker_for(edition: Edition, pair: EditionPair, candidates: Iterable[WordPair]) -> Checker:
    """Knows the other settled pairs that the candidates could repeat."""
    first_words = spellings(*(word for words in candidates for word in words.cleaned()))
    rows = _settled_elsewhere(edition, pair, Q(word1__in=first_words))
    return Checker(edition, rows)


def _settled_elsewhere(
    edition: Edition, pair: EditionPair, where: Q
) -> list[tuple[WordPair, WordPair]]:
    others = edition.pairs.filter(where, state=State.SETTLED).exclude(pk=pair.pk)
    return [(WordPair(*row[:2]), WordPair(*row[2:])) for row in others.values_list(*WORD_FIELDS)]


def _choices(pair: EditionPair, answers: list[Translation]) -> list[Choice]:
    choices = [
        Choice(str(key), row.words, row.translator.pseudonym, row.note, row.no_single_word)
        for key, row in enumerate(answers, 1)
    ]
    if len(answers) == 2 and not any(row.untranslatable for row in answers):
        first, second = (row.words for row in answers)
        if all(map(str.__ne__, first.key(), second.key(), strict=True)):
            choices += [
                Choice("3", WordPair(first.word1, second.word2), _("One word from each")),
                Choice("4", WordPair(second.word1, first.word2), _("One word from each")),
            ]
    if pair.words == UNTRANSLATABLE:
        return choices
    keep = Choice("k", pair.words, _("Keep the present words"))
    return [keep, *(choice for choice in choices if choice.words != pair.words or choice.note)]


def _hint(edition: Edition, pair: EditionPair, word: str) -> Hint:
    forms = spellings(word)
    where = Q(source__word1__in=forms) | Q(source__word2__in=forms)
    settled_as = Counter(
        translation
        for source, words in _settled_elsewhere(edition, pair, where)
        for source_word, translation in zip(source, words, strict=True)
        if word_key(source_word) == word_key(word)
    )
    return Hint(word, settled_as.most_common(4), suggestions_for(edition, word))
