"""The jobs of the benchmark's study that need public data. Django must be set up first."""

from pathlib import Path

from annotation.models import Member
from benchmarks.harness import Stopwatch
from benchmarks.morphemes import write_corpus
from evaluation.morphemes.gold import ROOTS, add_gold_list
from models_app.aligners.rules import request_aligner
from models_app.sampling.rules import request_sample
from tests.aligners import upload
from tests.jobs import run_jobs


def align(manager: Member, folder: Path, watch: Stopwatch) -> None:
    inputs = {"dictionaries": ["muse-fr"]}
    for name, language in (("source_corpus", "en"), ("target_corpus", "fr")):
        write_corpus(folder, language, copies=1)
        text = "\n".join(path.read_text() for path in sorted((folder / language).iterdir()))
        inputs[name] = [upload(manager, "corpus", language, text)]
    request_aligner("fr", inputs, by=manager)
    with watch("Job: aligning a million words"):
        run_jobs()
    add_gold_list(ROOTS, "fr", by=manager)
    with watch("Job: scoring the aligner"):
        run_jobs()


def draw_pairs(manager: Member, times: float, watch: Stopwatch) -> None:
    request_sample(by=manager, count=round(1000 * times), verbs=17, seed=0)
    with watch("Job: drawing 1,000 pairs from WordNet, or 10,000"):
        run_jobs()
