import os
import subprocess
import sys


def test_a_reader_that_stops_early_causes_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "lexgrade", "--help"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_changing_a_password_in_the_wrong_home_names_the_cause(tmp_path):
    command = [sys.executable, "-m", "lexgrade", "changepassword", "ada"]
    settings = {"LEXGRADE_HOME": str(tmp_path), "DJANGO_SETTINGS_MODULE": "lexgrade.settings"}
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"{tmp_path} has no account" in done.stderr
