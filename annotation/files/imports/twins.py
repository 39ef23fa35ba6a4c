"""Finding a file's new rater among those whom the study has under another name.

An imported name is gone once its bearer has an account, and an archive holds no names at all.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from annotation.files.imports.storing_ratings import NewRating, unfinished_raters
from annotation.models import Edition, Member, Rating
from lexcore.agreement.ratings import Array
from lexgrade.database import fetch_columns

# Two people do not agree this well, while one person's file may have had a few corrections.
FEWEST_SHARED, MOSTLY = 30, 0.95


def find_twins(edition: Edition, ratings: Sequence[NewRating]) -> dict[int, Member]:
    """For each rater of `ratings` who repeats a member's scores, that member."""
    if len(ratings) < FEWEST_SHARED:
        return {}
    stored = Rating.objects.filter(
        rater__edition=edition,
        round=Rating.Round.INDEPENDENT,
        status=Rating.Status.CURRENT,
        score__isnull=False,
    ).exclude(rater__in=unfinished_raters(edition))
    old = fetch_columns(stored, "rater", "pair", "score")
    if not len(old):
        return {}
    new = np.array([(rating.rater, rating.pair_id, rating.score) for rating in ratings])
    rater, pair, score = np.concatenate([new, old]).T
    shared = _in_common(rater, pair, len(new))
    same = _in_common(rater, pair * edition.study.scale.stop + score, len(new))
    alike = (shared >= FEWEST_SHARED).multiply(same > MOSTLY * shared)
    members = edition.members.in_bulk()
    return {int(one): members[other] for one, other in zip(*alike.nonzero(), strict=True)}


def _in_common(rater: Array, key: Array, new: int) -> csr_array:
    """How many keys each rater of the first `new` ratings has in common with each of the rest."""
    keys, column = np.unique(key, return_inverse=True)
    first, second = (
        csr_array(
            (np.ones(len(rater[part])), (rater[part], column[part])),
            shape=(rater[part].max() + 1, len(keys)),
        )
        for part in (slice(new), slice(new, None))
    )
    return first @ second.T
