from annotation.models import Rating
from tests.routes.rule import RATER, Rule

RULES = {
    name: Rule(RATER)
    for name in (
        "rate",
        "rating-worker",
        "rating-guidelines",
        "past-ratings",
        "api-answers",
        "api-rating-hand",
        "api-rating-guidelines",
        "api-report-problem",
        "api-past-ratings",
        "api-past-rating",
    )
}


def arguments(cast):
    cast.settle_german()
    cast.store_scores(cast.rater, [3])
    return {"rating_id": Rating.objects.get().pk}
