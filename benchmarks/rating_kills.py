"""Kills the server under rating clients, and checks that each confirmed rating is stored once."""

import argparse
import tempfile
from contextlib import nullcontext
from pathlib import Path

from tests.killing import compare_stored, count_confirmed, rate_through_kills
from tests.rating_client import prepare_study
from tests.servers import postgresql
from tests.site import Site

DATABASES = {"SQLite": nullcontext, "PostgreSQL": postgresql}


def survives(name: str, kills: int, clients: int) -> bool:
    with tempfile.TemporaryDirectory() as folder, DATABASES[name]() as url:
        settings = {"DATABASE_URL": url} if url else {}
        with Site(Path(folder) / "home", "--no-workers", **settings) as site:
            _, _, raters = prepare_study(site, pairs=2616, raters=clients)
            rate_through_kills(site, raters, kills)
            lost, surplus = compare_stored(site, raters)
    print(
        f"{name:<10} {kills} kills, {clients} clients: {count_confirmed(raters):,} confirmed, "
        f"{len(lost)} lost, {len(surplus)} doubled",
        flush=True,
    )
    return not (lost or surplus)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--clients", type=int, default=30)
    options = parser.parse_args()
    results = [survives(name, options.kills, options.clients) for name in DATABASES]
    raise SystemExit(not all(results))


if __name__ == "__main__":
    main()
