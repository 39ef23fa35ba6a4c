"""Any order of translating, adjudicating, rewording, rating, excluding and releasing.

Beside the database runs a plain record of who scored which words, from which every release must
follow.
"""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from fractions import Fraction

import pytest

from annotation.adjudication.sending_back import send_back
from annotation.models import Decision, Rating, Translation
from annotation.quality.agreement import agreement_record
from annotation.quality.exclusion import exclude_rater, readmit_rater
from annotation.releases.rules import release_edition
from annotation.studies.corrections import correct_pair
from annotation.translation.comparing import translation_agreement
from lexcore.errors import InputError
from tests.raters import answer, hand, new_rater
from tests.translators import decide, new_translator, translate

SEEDS, STEPS = range(4), 160


class Study:
    def __init__(self, cast, seed):
        self.cast, self.random = cast, random.Random(seed)
        self.translators = [cast.translator, cast.translator2, new_translator(cast, "third")]
        self.raters = [cast.rater, cast.rater2, new_rater(cast.german, "rater3")]
        self.scores = defaultdict(dict)  # pair → rater → score, for the pair's present words
        self.wordings = Counter()  # pair → how often its words have changed
        self.words = {}
        self.answers = defaultdict(dict)  # pair → translator → words, for the present source
        self.agreed_at_first, self.dealt, self.excluded = {}, {}, set()
        self.releases, self.work, self.reached = [], set(), Counter()

    def some_pair(self):
        return self.random.choice(self.cast.pairs()[:3])

    def some_words(self, pair):
        return self.random.choice(
            [f"p{pair.pk}/{word}" for word in ("a", "a", "A", "b")] * 2 + ["/"]
        )

    def translate(self):
        pair, translator = self.some_pair(), self.random.choice(self.translators)
        words, answers = self.some_words(pair), self.answers[pair.pk]
        counts = translator in answers or len(answers) < 2
        assert translate(translator, pair, words).late != counts
        if counts:
            answers[translator] = words.lower()
        if len(answers) == 2:
            self.agreed_at_first.setdefault(pair.pk, len(set(answers.values())) == 1)

    def adjudicate(self):
        pair = self.some_pair()
        if len(self.answers[pair.pk]) < 2:
            with pytest.raises(InputError):
                decide(self.cast.adjudicator, pair, "x/y")
        elif pair.state == "adjudicating" or self.random.random() < 0.2:
            words = self.some_words(pair)
            decide(self.cast.adjudicator, pair, words)
            assert "/".join(pair.words) == words

    def send_back(self):
        with suppress(InputError):
            send_back(self.cast.german, [self.some_pair().pk], "Why?", by=self.cast.manager)

    def correct_source(self):
        pair = self.some_pair()
        correct_pair(pair.source, word1=f"{pair.source.word1}x", by=self.cast.manager)
        self.answers.pop(pair.pk, None)
        self.agreed_at_first.pop(pair.pk, None)

    def rate(self):
        """Answers any item ever dealt, so that some are corrections and some arrive late."""
        rater = self.random.choice(self.raters)
        if rater not in self.excluded:
            for item in hand(rater).items:
                pair = int(item["word1"][1:])
                self.dealt.setdefault(item["item"], (rater, pair, self.wordings[pair]))
        for token in self.random.sample(list(self.dealt)[-8:], min(3, len(self.dealt))):
            (rater, pair, wording), score = self.dealt[token], self.random.choice([None, *range(7)])
            answer(rater, {"item": token}, score)
            if wording == self.wordings[pair]:
                self.scores[pair][rater] = score
            else:
                self.reached["late rating"] += 1

    def exclude(self):
        rater = self.random.choice(list(self.excluded) or self.raters)
        if rater in self.excluded:
            readmit_rater(rater, by=self.cast.manager)
        else:
            exclude_rater(rater, "Test", by=self.cast.manager)
        self.excluded ^= {rater}

    def counted(self):
        return {
            pair: [
                score
                for rater, score in self.scores[pair.pk].items()
                if score is not None and rater not in self.excluded
            ]
            for pair in self.cast.pairs()
            if pair.state == "settled"
        }

    def release(self):
        expected = {
            pair.words: Fraction(sum(scores), len(scores))
            for pair, scores in self.counted().items()
            if len(scores) >= self.cast.study.min_ratings
        }
        try:
            dataset = release_edition(self.cast.german, by=self.cast.manager).datasets.get()
        except InputError:
            assert not expected or expected == self.releases[-1][1]
        else:
            self.releases.append((dataset, expected))
            self.reached["release"] += 1
        for dataset, scores in self.releases:
            dataset.refresh_from_db(fields=["content"])
            assert {(row.word1, row.word2): row.score for row in dataset.rows()} == scores
        ratings = sum(map(len, self.counted().values()))
        assert agreement_record(self.cast.german)["independent"]["ratings"] == ratings

    def check(self):
        for pair in self.cast.pairs()[:3]:
            if self.words.get(pair.pk) != pair.words.key():
                self.words[pair.pk], self.scores[pair.pk] = pair.words.key(), {}
                self.wordings[pair.pk] += 1
            answers = self.answers[pair.pk]
            standing = pair.translations.filter(current=True).select_related("translator")
            assert {row.translator: "/".join(row.words.key()) for row in standing} == answers
            assert (pair.state == "translating") == (len(answers) < 2)
            if pair.state in ("settled", "untranslatable"):
                decision = pair.decisions.last()
                assert decision.words == pair.words
                if decision.kind == Decision.Kind.AGREED:
                    assert set(answers.values()) == {"/".join(pair.words.key())}
        first = list(self.agreed_at_first.values())
        assert translation_agreement(self.cast.german)[:2] == (len(first), sum(first))
        work = {
            *Translation.objects.values_list("pk", "translator", "word1", "word2"),
            *Decision.objects.values_list("pk", "kind", "word1", "word2"),
            *Rating.objects.values_list("pk", "rater", "score"),
        }
        assert work >= self.work
        self.work = work


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rules_hold_in_any_order(cast, seed):
    study = Study(cast, seed)
    weights = {
        study.translate: 16,
        study.adjudicate: 12,
        study.rate: 16,
        study.release: 8,
        study.exclude: 2,
        study.send_back: 1,
        study.correct_source: 1,
    }
    for act in study.random.choices(list(weights), list(weights.values()), k=STEPS):
        act()
        study.check()
    assert study.reached["release"] and study.reached["late rating"]
