"""A real server that is killed, or cannot write. `benchmarks.rating_kills` is the long form."""

import sys
from contextlib import nullcontext

import psutil
import pytest
import requests

from tests.killing import compare_stored, count_confirmed, rate_through_kills
from tests.rating_client import prepare_study
from tests.servers import postgresql
from tests.site import Site


@pytest.mark.parametrize("database", [nullcontext, postgresql], ids=["sqlite", "postgresql"])
def test_every_confirmed_rating_is_there_once_after_kills(tmp_path, database):
    with (
        database() as url,
        Site(tmp_path / "home", "--no-workers", **({"DATABASE_URL": url} if url else {})) as site,
    ):
        _, _, raters = prepare_study(site, pairs=1000, raters=10, quota=10)
        assert rate_through_kills(site, raters, kills=2) > 0
        assert count_confirmed(raters) >= 40
        assert compare_stored(site, raters) == ([], [])


def limit_file_size(site, size):
    main = psutil.Process(site.process.pid)
    for process in [main, *main.children(recursive=True)]:
        process.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_a_disk_with_no_room_gives_an_error_and_damages_nothing(tmp_path):
    with Site(tmp_path / "home", "--no-workers") as site:
        _, _, [rater] = prepare_study(site, pairs=300, raters=1)
        assert rater.rate()
        limit_file_size(site, (site.home / "lexgrade.sqlite3-wal").stat().st_size + 100_000)
        with pytest.raises(requests.HTTPError) as refusal:
            while rater.rate():
                pass
        assert refusal.value.response.status_code == 503
        assert "disk may be full" in refusal.value.response.json()["detail"]
        assert compare_stored(site, [rater]) == ([], [])

        limit_file_size(site, psutil.RLIM_INFINITY)
        assert rater.rate()
        assert compare_stored(site, [rater]) == ([], [])
