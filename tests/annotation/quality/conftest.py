from dataclasses import dataclass

import numpy as np
import pytest

from annotation.models import Edition, Rating, Role
from annotation.people.rules import add_member
from tests.cast import make_user
from tests.raters import more_pairs


@dataclass
class Panel:
    """Sixty English pairs with true scores, for simulated raters."""

    edition: Edition
    pairs: list
    truth: np.ndarray
    random: np.random.Generator

    def careful(self):
        return np.clip(self.truth + self.random.integers(-1, 2, len(self.truth)), 0, 6).astype(
            float
        )

    def add(self, scores, seconds=3):
        user = make_user(f"panel{self.edition.members.count()}")
        rater = add_member(self.edition.study, user, Role.RATER, self.edition)
        self.store(rater, scores, seconds=seconds)
        return rater

    def store(self, rater, scores, **fields):
        Rating.objects.bulk_create(
            Rating(pair=pair, rater=rater, wording=pair.wording, score=int(score), **fields)
            for pair, score in zip(self.pairs, scores, strict=False)
            if not np.isnan(score)
        )


@pytest.fixture
def panel(cast):
    more_pairs(cast, 54)
    random = np.random.default_rng(0)
    return Panel(cast.english, cast.pairs(cast.english), random.integers(7, size=60), random)
