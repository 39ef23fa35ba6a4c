"""How soon `serve` is ready, and what its idle processes hold.

The baseline is Python starting and importing Django's request handler.
"""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.harness import timed
from lexcore.commands.console import text_table
from tests.site import Site

FILL = "from benchmarks.usual_study import make_study; make_study(2616)"


def main() -> None:
    bare = [sys.executable, "-c", "import django.core.wsgi"]
    baseline = min(timed(subprocess.check_call, bare).wall for _ in range(3))
    with TemporaryDirectory() as folder:
        site = Site(Path(folder, "home"), LEXGRADE_MIRROR="")
        times = {"serve, first start": timed(site.start).wall}
        site.stop()
        site.python(FILL)
        times["serve, later starts"] = timed(site.start).wall
        time.sleep(5)
        server = psutil.Process(site.process.pid)
        memory = [each.memory_info().rss / 2**20 for each in (server, *server.children(True))]
        site.stop()
    rows = [[name, taken, taken / baseline] for name, taken in times.items()]
    print(text_table(["Command", "Seconds", "× importing Django"], rows, digits=1))
    print("\nIdle processes, MB:", ", ".join(f"{size:.0f}" for size in memory))


if __name__ == "__main__":
    main()
