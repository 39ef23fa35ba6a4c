"""What a backup does about files that change, and files that are in its way."""

from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command

from lexgrade.backups import archive


def test_a_file_that_was_still_being_stored_is_backed_up_whole(settings, tmp_path, monkeypatch):
    def finish_storing(database):
        vectors.write_bytes(b"first half, second half")
        database.touch()

    settings.MEDIA_ROOT = tmp_path / "files"
    settings.MEDIA_ROOT.mkdir()
    vectors = settings.MEDIA_ROOT / "vectors.npy"
    vectors.write_bytes(b"first half")
    monkeypatch.setattr(archive, "save_database", finish_storing)
    archive.write_backup(tmp_path / "backup.zip")
    with ZipFile(tmp_path / "backup.zip") as backup:
        assert backup.read("files/vectors.npy") == b"first half, second half"


def test_a_backup_does_not_replace_another_kind_of_file(cast, tmp_path):
    (ratings := tmp_path / "ratings.csv").write_text("dog,animal,6")
    with pytest.raises(CommandError, match="not a backup"):
        call_command("backup", ratings)
    assert ratings.read_text() == "dog,animal,6"
