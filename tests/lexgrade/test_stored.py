"""What earlier versions stored still opens."""

import json
from pathlib import Path

import pytest
from django.core.files import File

from annotation.files.archive.unpacking import import_study
from tests.lexgrade.stored.summary import summarise
from tests.site import Site

STORED = Path(__file__).with_name("stored")
VERSIONS = ["0.1"]
OPEN = """
import json
from django.test import Client
from annotation.models import Study
from tests.cast import PASSWORD
from tests.lexgrade.stored.summary import summarise
client = Client(headers={"Host": "localhost"})
client.post("/sign-in/", {"username": "owner", "password": PASSWORD})
assert "LEAR" in client.get("/studies/1/leaderboard/").text
print(json.dumps(summarise(Study.objects.get())))
"""


def held(version):
    return json.loads((STORED / f"held-{version}.json").read_text())


@pytest.mark.parametrize("version", VERSIONS)
def test_a_stored_installation_opens(tmp_path, version):
    site = Site(tmp_path / "home")
    site.command("restore", STORED / f"backup-{version}.zip").check_returncode()
    found, expected = json.loads(site.python(OPEN)), held(version)
    assert found.pop("predictions") == pytest.approx(expected.pop("predictions"), abs=1e-3)
    assert found == expected


@pytest.mark.parametrize("version", VERSIONS)
def test_a_stored_study_archive_opens(cast, version):
    with (STORED / f"study-{version}.zip").open("rb") as file:
        study = import_study(File(file), by=cast.admin)
    assert summarise(study)["work"] == held(version)["work"]


def test_a_stored_archive_with_work_on_morphemes_opens(cast):
    """It is the study of 0.1, with a verdict, a corrected split and a gold list."""
    with (STORED / "study-0.2.zip").open("rb") as file:
        study = import_study(File(file), by=cast.admin)
    assert summarise(study)["work"] == held("0.1")["work"]
    assert study.verdicts.values_list("source", "accepted").get() == ("bio-", True)
    assert study.split_corrections.get().splits == [["bio-", "logie"]]
    assert study.gold_lists.get().pairs == [["over-", "über-"]]
