"""What a release holds."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from annotation.models import Edition, EditionPair
from annotation.models.release import Row
from annotation.rating.counted import counted_scores

SingleRating = tuple[int, str, int]  # source position, the rater's pseudonym, score

UNSETTLED = {
    EditionPair.State.TRANSLATING: "still being translated",
    EditionPair.State.ADJUDICATING: "waiting for the adjudicator",
    EditionPair.State.UNTRANSLATABLE: "untranslatable",
}


class Snapshot(NamedTuple):
    rows: list[Row]
    ratings: list[SingleRating]
    left_out: list[tuple[int, str]]
    revisions: list[tuple[int, int]]
    relations: list[tuple[int, str]]

    def content(self) -> dict[str, Any]:
        """All but the rows, in lists as JSON gives them back."""
        parts = self._asdict().items()
        return {name: list(map(list, entries)) for name, entries in parts if name != "rows"}


def single_ratings(edition: Edition) -> list[SingleRating]:
    """Each counted rater's latest score for each pair."""
    position = dict(edition.pairs.values_list("pk", "source__position"))
    pseudonym = dict(edition.members.values_list("pk", "pseudonym"))
    scores = counted_scores(edition, reviewed=True)
    return sorted(
        (position[pair], pseudonym[rater], score) for (rater, pair), score in scores.items()
    )


def take_snapshot(
    edition: Edition, scores: Mapping[int, Fraction], ratings: Sequence[SingleRating], unscored: str
) -> Snapshot:
    """The settled pairs that have a score. `unscored` is why a settled pair may lack one."""
    snapshot, language = Snapshot([], [], [], [], []), edition.language
    pairs = edition.pairs.order_by("source__position").values_list(
        *("source__position", "source__revision", "source__pos", "source__relation"),
        *("state", "word1", "word2"),
    )
    for position, revision, pos, relation, state, word1, word2 in pairs:
        if state != EditionPair.State.SETTLED or position not in scores:
            snapshot.left_out.append((position, UNSETTLED.get(state, unscored)))
            continue
        row = Row(word1, language, word2, language, pos, scores[position], (position,))
        snapshot.rows.append(row)
        if revision:
            snapshot.revisions.append((position, revision))
        if relation:
            snapshot.relations.append((position, relation))
    released = {row.sources[0] for row in snapshot.rows}
    snapshot.ratings.extend(rating for rating in ratings if rating[0] in released)
    return snapshot
