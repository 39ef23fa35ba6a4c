"""Every upload and download, through the pages and the API of a real server, at two sizes.

The uploads build the study: four languages, with 13, 4, 4 and 4 raters. Figures are the web
process's CPU seconds. The baseline is the `csv` module splitting one language's ratings.
"""

import argparse
import csv
import io
import json
import sqlite3
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.harness import median_time
from benchmarks.transfer_files import StudyFiles
from lexcore.commands.console import text_table
from lexgrade.memory import SECONDS_BETWEEN_TRIMS
from tests.rating_client import Person
from tests.site import Site

USUAL = 2616
PAGE, API = "", "/api"
LANGUAGE = {PAGE: "de", API: "it"}  # For what a language takes only once.
PREPARE = """
import json
from benchmarks.usual_study import *
manager = new_study()
other = create_study(name="Other", by=manager.user)
for language in LANGUAGES:
    add_language(language, by=other)
    add_member(manager.study, manager.user, Role.TRANSLATOR, add_language(language, by=manager))
manager.study.may_rate_own_pairs = True
manager.study.save()
print(json.dumps([manager.study_id, other.study_id, client_for(manager).session.session_key]))
"""
SCORE = """
from annotation.models import Study
from evaluation.scoring.rules import score_study
score_study(Study.objects.get(pk={}))
"""
DOWNLOADS = {
    "Source pairs, CSV": "pairs.csv",
    "Translations, CSV": "editions/de/files/translations.csv",
    "Translations, xlsx": "editions/de/files/translations.xlsx",
    "13 raters, long CSV": "editions/en/files/ratings-long.csv",
    "13 raters, long JSON Lines": "editions/en/files/ratings-long.jsonl",
    "4 raters, long xlsx": "editions/de/files/ratings-long.xlsx",
    "13 raters, wide CSV": "editions/en/files/ratings-wide.csv",
    "13 raters, every answer": "editions/en/files/rating-history.csv",
    "A release, CSV": "datasets/1/pairs.csv",
    "A release's 13 raters, CSV": "datasets/1/ratings-long.csv",
    "The archive": "archive.zip",
}


class Session:
    """One manager's requests, and what each cost."""

    def __init__(self, site: Site) -> None:
        self.study, self.other, session = json.loads(site.python(PREPARE))
        self.site, self.person = site, Person(site, session)
        children = psutil.Process(site.process.pid).children()
        self.web = max(children, key=lambda child: child.memory_info().rss)
        self.seconds: defaultdict[str, dict[str, float]] = defaultdict(dict)

    def get(self, task: str, way: str, path: str) -> bytes:
        return self._call(f"Download: {task}", way, "GET", self._address(path))

    def post(self, task: str, way: str, path: str, file: bytes = b"", **fields: object) -> bytes:
        files = {"file": ("file", file)} if file else None
        return self._call(task, way, "POST", self._address(path), files=files, data=fields)

    def _address(self, path: str) -> str:
        return path if path.startswith("/") else f"/studies/{self.study}/{path}"

    def _call(self, task: str, way: str, method: str, path: str, **options: object) -> bytes:
        before = sum(self.web.cpu_times()[:2])
        reply = self.person.http.request(
            method, self.site.url + way + path, allow_redirects=False, **options
        )
        if not reply.ok or 'class="notice error"' in reply.content[:20_000].decode("latin-1"):
            raise SystemExit(f"{path} gave {reply.status_code}: {reply.text[-2000:]}")
        self.seconds[task][way] = sum(self.web.cpu_times()[:2]) - before
        return reply.content


def upload_work(session: Session, files: StudyFiles) -> None:
    post = session.post
    for way, study in ((PAGE, session.other), (API, session.study)):
        path = f"/studies/{study}/pairs/upload/"
        post("Preview: pairs", way, path, files.pairs(), preview=1)
        post("Upload: pairs", way, path, files.pairs())
    for way, language in LANGUAGE.items():
        edition = f"editions/{language}/"
        wanted = {"count": 5000, "extension": "xlsx"}
        sheet = post("Download: a sheet", way, edition + "sheet/download/", **wanted)
        post("Upload: a sheet", way, edition + "sheet/", files.filled_sheet(sheet))
        words, ratings = files.translations(language), files.long_ratings(language, 4)
        post("Upload: translations", way, edition + "files/translations/", words)
        post("Upload: 4 raters, long", way, edition + "files/ratings/", ratings)
        about = {"role": "entailment", "language": language}
        path = "resources/" if way else "models/files/"
        post("Upload: a word list", way, path, files.word_list(), **about)
    post("", API, "editions/hr/files/translations/", files.translations("hr"))
    post("", API, "editions/hr/files/ratings/", files.wide_ratings("hr", 4))
    post(
        "Upload: 13 raters, wide", PAGE, "editions/en/files/ratings/", files.wide_ratings("en", 13)
    )


def replace_ratings(session: Session, files: StudyFiles) -> float:
    """Returns the longest that another writer waited."""
    with waits_to_write(session.site.home / "lexgrade.sqlite3") as waits:
        task, path = "Upload: 13 known raters, wide", "editions/en/files/ratings/"
        session.post(task, API, path, files.wide_ratings("en", 13), replace=True)
    return max(waits)


def use_releases(session: Session, files: StudyFiles) -> None:
    for language in ("en", "de", "it", "hr"):
        session.post("", API, f"editions/{language}/releases/", note="")
    session.site.python(SCORE.format(session.study))
    pairs = session.get("Pairs to predict", API, "leaderboard/pairs/csv/")
    predictions = files.predictions(pairs)
    for way in (PAGE, API):
        *_, archive = (session.get(task, way, path) for task, path in DOWNLOADS.items())
        session.post("Upload: the archive", way, "/studies/import/", archive)
        path = "leaderboard/entries/" if way else "leaderboard/submit/"
        session.post("Upload: predictions for ten sets", way, path, predictions, name="Random")


@contextmanager
def waits_to_write(database: Path) -> Iterator[list[float]]:
    waits: list[float] = []
    stop = threading.Event()

    def keep_asking() -> None:
        with closing(sqlite3.connect(database, timeout=0.003)) as connection:
            asked = time.perf_counter()
            while not stop.is_set():
                try:
                    connection.executescript("BEGIN IMMEDIATE; ROLLBACK")
                except sqlite3.OperationalError:
                    continue
                waits.append(time.perf_counter() - asked)
                time.sleep(0.02)
                asked = time.perf_counter()

    writer = threading.Thread(target=keep_asking)
    writer.start()
    try:
        yield waits
    finally:
        stop.set()
        writer.join()


def measure(size: int) -> None:
    files = StudyFiles(size)
    text = files.long_ratings("de", 4).decode()
    baseline = median_time(lambda: list(csv.reader(io.StringIO(text))), 5).cpu
    options = ("--processes", "1", "--no-workers")
    with TemporaryDirectory() as folder, Site(Path(folder, "home"), *options) as site:
        session = Session(site)
        upload_work(session, files)
        wait = replace_ratings(session, files)
        use_releases(session, files)
        time.sleep(2 * SECONDS_BETWEEN_TRIMS + 1)
        memory = session.web.memory_info().rss / 2**20
    rows = [
        [task, ways.get(PAGE, ""), ways.get(API, ""), round(max(ways.values()) / baseline)]
        for task, ways in sorted(session.seconds.items())
        if task
    ]
    print(text_table([f"{size:,} pairs", "Page", "API", "× baseline"], rows, digits=2))
    print(f"Longest wait to write while known raters' ratings came in: {wait:.2f} s")
    print(f"The web process afterwards: {memory:.0f} MB\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=int, nargs="*", default=[USUAL, 10 * USUAL])
    for size in parser.parse_args().pairs:
        measure(size)


if __name__ == "__main__":
    main()
