"""The OpenAPI schema is valid, and no request that it suggests makes the server fail."""

import os
import subprocess
import sys

from tests.site import Site

PEOPLE = ["manager", "translator", "adjudicator", "rater"]
EXAMPLES = os.environ.get("LEXGRADE_TEST_EXAMPLES", "3")
# Work at every stage, so that generated requests get past the first look-up.
FILL = f"""
import json
from django.core.management import call_command
from annotation.people.rules import add_member
from lexgrade.accounts.tokens import issue_token
from lexgrade.sample.study import open_sample
from tests.cast import make_user
call_command("migrate", verbosity=0)
study = open_sample(make_user("owner", is_superuser=True))
user = make_user("everyone")
for role in {PEOPLE}:
    add_member(study, user, role, study.editions.get(language="de"))
print(issue_token(user, "generated")[1])
"""
CONFIGURATION = """
[parameters]
"path.study_id" = 1
"path.language" = "de"
"path.dataset_id" = 2
"""


def test_the_schema_is_valid(tmp_path):
    done = Site(tmp_path / "home").command("spectacular", "--validate", "--fail-on-warn")
    assert done.returncode == 0, done.stderr


def test_generated_requests_cause_no_server_error(tmp_path):
    database = {name: os.environ[name] for name in ["DATABASE_URL"] if name in os.environ}
    site = Site(tmp_path / "home", "--no-workers", LEXGRADE_REQUESTS_A_MINUTE="1000000", **database)
    token = site.python(FILL)
    (tmp_path / "schemathesis.toml").write_text(CONFIGURATION)
    with site:
        done = subprocess.run(
            [
                *[
                    sys.executable,
                    "-m",
                    "schemathesis.cli",
                    "run",
                    f"{site.url}/api/schema/?format=json",
                ],
                *["--header", f"Authorization: Bearer {token}", "--checks", "not_a_server_error"],
                *["--phases", "fuzzing", "--max-examples", EXAMPLES, "--seed", "1"],
                # These would lock the caller out of everything that follows.
                *["--exclude-path-regex", r"/(tokens|members)/\{[a-z_]+\}/$"],
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stdout[-5000:] + site.log.read_text()[-5000:]
    assert "Traceback" not in site.log.read_text()
