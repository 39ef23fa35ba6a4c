import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
import requests

from lexgrade.checkpoints import checkpoint
from tests.site import Site


def wait_for_all(processes):
    """The processes that are still running after a generous wait."""
    _, alive = psutil.wait_procs(processes, timeout=5)
    return [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_stopping_the_server_stops_everything_that_it_started(tmp_path, how):
    site = Site(tmp_path / "home").start()
    children = psutil.Process(site.process.pid).children(recursive=True)
    try:
        second = site.command("serve", "--port", site.port)
    finally:
        os.kill(site.process.pid, how)
        site.process.wait(60)
    assert len(children) >= 3
    assert wait_for_all(children) == []
    assert (second.returncode, "Cannot listen" in second.stderr) == (1, True)
    assert f"{site.url}/welcome/" in site.log.read_text()
    assert "Traceback" not in site.log.read_text()
    assert (site.home / "secret_key").stat().st_mode & 0o077 == 0


def test_the_server_answers_at_the_host_that_it_was_given(tmp_path):
    site = Site(tmp_path / "home", "--host", "127.0.0.2", "--no-workers", "--processes", "1")
    site.url = f"http://127.0.0.2:{site.port}"
    with site:
        assert requests.get(f"{site.url}/sign-in/").status_code == 200
        assert requests.get(f"{site.url}/sign-in/", headers={"Host": "other"}).status_code == 400


def test_the_deployment_checks_pass_behind_https(tmp_path):
    site = Site(tmp_path / "home", LEXGRADE_URL="https://lexgrade.example.org")
    done = site.command("check", "--deploy", "--fail-level", "WARNING")
    assert done.returncode == 0, done.stderr


def test_the_models_match_their_migrations(tmp_path):
    done = Site(tmp_path / "home").command("makemigrations", "--check")
    assert done.returncode == 0, done.stdout


def test_a_web_process_loads_no_heavy_library(tmp_path):
    code = "import sys, lexgrade.wsgi, lexgrade.urls; print(*sys.modules)"
    environment = Site(tmp_path / "home").environment
    loaded = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert "annotation.urls" in loaded
    assert not {"torch", "transformers", "sklearn"} & set(loaded.split())


def test_a_checkpoint_moves_the_log_into_the_database(tmp_path):
    path = tmp_path / "database"
    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA wal_autocheckpoint=0;"
            "CREATE TABLE filler AS SELECT zeroblob(5000000)"
        )
        assert path.stat().st_size < 100_000
        checkpoint(path)
        assert path.stat().st_size > 5_000_000
