import re
import subprocess
import sys

from tests.site import ROOT, Site

TOKEN = """
from lexgrade.accounts.rules import create_first_account
from lexgrade.accounts.tokens import issue_token
print(issue_token(create_first_account("owner", "a long pass phrase"), "script")[1])
"""


def test_the_script_in_the_manual_runs_a_study(tmp_path):
    [script] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    with Site(tmp_path / "home") as site:
        environment = {"LEXGRADE_URL": site.url, "LEXGRADE_TOKEN": site.python(TOKEN)}
        done = subprocess.run(
            [sys.executable, "-c", script],
            env=environment,
            capture_output=True,
            text=True,
            timeout=300,
        )
    assert done.returncode == 0, done.stderr
    assert "Mean-IAA 1.0" in done.stdout
    assert re.search(r"LEAR on en v1 -?\d\.\d", done.stdout)
