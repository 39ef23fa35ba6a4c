"""A real `lexgrade serve` in a folder of its own, for browser tests and benchmarks."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Site:
    def __init__(self, home, *options, **environment):
        self.home, self.options, self.port = Path(home), options, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.home.with_name(f"{self.home.name}.log")
        own = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "CELERY_BROKER_URL")
        self.environment = {name: value for name, value in os.environ.items() if name not in own}
        self.environment |= {"LEXGRADE_HOME": str(home), "PYTHONPATH": str(ROOT), **environment}

    def command(self, *arguments):
        """Run a `lexgrade` command on this installation."""
        line = [sys.executable, "-m", "lexgrade", *map(str, arguments)]
        return subprocess.run(line, env=self.environment, capture_output=True, text=True)

    def python(self, code):
        """Run code against this installation's database, and return what it prints."""
        done = self.command("shell", "--no-imports", "-c", code)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def start(self):
        line = [sys.executable, "-m", "lexgrade", "serve", "--port", str(self.port), *self.options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                line, env=self.environment, stdout=log, stderr=log, start_new_session=True
            )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), direct.open(f"{self.url}/healthz", timeout=30):
                return self
            time.sleep(0.05)
        self.stop(signal.SIGKILL)
        raise AssertionError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self, how=signal.SIGINT):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, how)
        self.process.wait(60)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
