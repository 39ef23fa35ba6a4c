"""Runs the named benchmarks, or all of them, one after another."""

import subprocess
import sys
from pathlib import Path

EVERY = [
    path.stem
    for path in sorted(Path(__file__).parent.glob("[a-z]*.py"))
    if '__name__ == "__main__"' in path.read_text()
]

failed = []
for name in sys.argv[1:] or EVERY:
    print(f"\n== {name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode:
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
