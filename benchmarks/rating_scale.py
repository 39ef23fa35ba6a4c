"""The cost of a rating at the first pairs and the last, in a usual study and in a very large one.

The large one has 100,000 pairs and a million ratings.
"""

import time

from benchmarks.rating import PAIRS, measure, own_site, print_row
from tests.rating_client import prepare_study

RATINGS = 600
FINISHED_RATERS = 9

# The raters after the first have rated every pair, but the second has some to go.
FILL = """
from lexgrade.inserting import insert_rows
from annotation.models import Edition, Rating
from django.db import transaction
edition = Edition.objects.get(study={study})
pairs = list(edition.pairs.order_by("?").values_list("pk", flat=True))
_, last, *finished = edition.members.all()
for rater in [last, *finished]:
    rows = [(rater.pk, pair, 1, pair % 7) for pair in sorted(pairs[{left} * (rater == last) :])]
    with transaction.atomic():
        insert_rows(Rating, ["rater", "pair", "wording", "score"], rows)
"""


def main() -> None:
    for pairs in (PAIRS, 100_000):
        with own_site() as site:
            study, manager, raters = prepare_study(site, pairs=pairs, raters=FINISHED_RATERS + 2)
            site.python(FILL.format(study=study, left=2 * RATINGS))
            first, last, *_ = raters
            for sharing, quota in [("everyone", None), ("crowd", FINISHED_RATERS + 2)]:
                began = time.perf_counter()
                manager.call("PATCH", first.api + "rating-setup/", json={"quota": quota})
                if quota:
                    print(f"Setting the quota took {time.perf_counter() - began:.1f} s.")
                for place, rater in [("first", first), ("last", last)]:
                    rater.items = []
                    name = f"{pairs:,} pairs, {sharing}, {place} pairs"
                    print_row(name, measure(site, [rater], RATINGS))


if __name__ == "__main__":
    main()
