"""What was true of an edition when it was released. The data sheet is made from this."""

from collections import Counter
from typing import Any

from annotation.models import Edition, Role
from annotation.models.people import IMPORT_UNFINISHED
from annotation.quality.agreement import agreement_record
from annotation.rating.own_pairs import own_pairs_were_rated
from annotation.rating.sharing import describe_rating
from annotation.releases.snapshot import Snapshot


def describe_edition(edition: Edition, snapshot: Snapshot) -> dict[str, Any]:
    study = edition.study
    ratings = Counter(pseudonym for _, pseudonym, _ in snapshot.ratings)
    raters = list(edition.members.filter(role=Role.RATER).select_related("user"))
    return {
        "basis": "ratings",
        "protocol": {
            "scale": [study.scale_min, study.scale_max],
            "symmetric": study.symmetric,
            "min_ratings": study.min_ratings,
            "may_rate_own_pairs": study.may_rate_own_pairs or own_pairs_were_rated(edition),
            **describe_rating(edition),
        },
        "agreement": agreement_record(edition),
        "raters": [
            {
                "pseudonym": rater.pseudonym,
                "ratings": ratings[rater.pseudonym],
                "native_languages": rater.user.native_languages,
            }
            for rater in raters
            if ratings[rater.pseudonym]
        ],
        "exclusions": [
            {"pseudonym": rater.pseudonym, "reason": rater.exclusion_reason}
            for rater in raters
            if rater.excluded and rater.exclusion_reason != IMPORT_UNFINISHED
        ],
    }
