import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from tests.servers import postgresql
from tests.site import Site

FILL = """
from django.core.management import call_command
from lexgrade.sample.study import open_sample
from tests.cast import make_cast
call_command("migrate", verbosity=0)
open_sample(make_cast().admin)
"""
DESCRIBE = """
import json
from django.apps import apps
from django.conf import settings
from django.core.files.storage import default_storage
from models_app.storage import files_in
rows = {m._meta.label: list(m._base_manager.order_by("pk").values()) for m in apps.get_models()}
files = {name: default_storage.open(name).read().hex() for name in files_in("")}
print(json.dumps({"rows": rows, "files": files, "key": settings.SECRET_KEY}, default=str))
"""
ADD_USER = "from tests.cast import make_user; make_user('newcomer')"


def contents(site):
    return json.loads(site.python(DESCRIBE))


def run(site, *arguments):
    done = site.command(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    assert "the database" in done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """A backup file, and all that its installation held."""
    folder = tmp_path_factory.mktemp("backup")
    site = Site(folder / "home")
    site.python(FILL)
    run(site, "backup", folder / "backup.zip")
    held = contents(site)
    assert len(held["rows"]["annotation.Rating"]) > 1000
    assert held["files"]
    return folder / "backup.zip", held


def test_a_restore_brings_back_everything_and_overwrites_only_when_asked(backup, tmp_path):
    file, held = backup
    site = Site(tmp_path / "home")
    run(site, "restore", file)
    site.python(ADD_USER)
    refused = site.command("restore", file)
    assert (refused.returncode, "--overwrite" in refused.stderr) == (1, True)
    replaced = run(site, "restore", file, "--overwrite")["replaced"]
    assert contents(site) == held
    with closing(sqlite3.connect(ZipFile(replaced).extract("database.sqlite3", tmp_path))) as kept:
        assert ("newcomer",) in kept.execute("SELECT username FROM accounts_user").fetchall()


def test_a_backup_goes_from_sqlite_to_postgresql_and_back(backup, tmp_path):
    file, held = backup
    with postgresql() as url:
        large = Site(tmp_path / "large", DATABASE_URL=url)
        run(large, "restore", file)
        run(large, "backup", tmp_path / "again.zip")
        large.python(ADD_USER)  # New ids must carry on after the restored ones.
    small = Site(tmp_path / "small")
    run(small, "restore", tmp_path / "again.zip")
    assert contents(small) == held


def test_a_damaged_backup_is_refused_with_one_message(backup, tmp_path):
    damaged = bytearray(backup[0].read_bytes())
    damaged[len(damaged) // 2] ^= 0xFF
    (tmp_path / "damaged.zip").write_bytes(damaged)
    done = Site(tmp_path / "home").command("restore", tmp_path / "damaged.zip")
    assert done.returncode == 1
    assert "damaged" in done.stderr
    assert "Traceback" not in done.stderr


def test_serve_backs_up_a_database_before_it_migrates_it(backup, tmp_path):
    site = Site(tmp_path / "home", "--no-workers", "--processes", "1")
    run(site, "restore", backup[0])
    assert site.command("migrate", "sessions", "zero").returncode == 0
    with site:
        [copy] = (site.home / "backups").glob("before-upgrade-*.zip")
    other = Site(tmp_path / "other")
    run(other, "restore", copy)
    assert contents(other)["rows"] == backup[1]["rows"]
