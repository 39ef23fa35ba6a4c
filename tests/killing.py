"""Kills a server again and again under rating clients, and looks for lost or doubled ratings."""

import json
import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import requests

STORED = """
import json
from django.db import connection
from annotation.models import Rating
if connection.vendor == "sqlite":
    assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]
print(json.dumps(list(Rating.objects.values_list("key", "score", "status"))))
"""
CONNECTION_LOST = (requests.ConnectionError, requests.exceptions.ChunkedEncodingError)


def count_confirmed(raters):
    return sum(len(rater.confirmed) for rater in raters)


def rate_through_kills(site, raters, kills):
    """Each kill comes while ratings flow. Returns how many requests were cut off or refused."""
    finished, chance = threading.Event(), random.Random(0)

    def work(rater):
        failures = 0
        while not finished.is_set() or rater.unsent:
            try:
                assert rater.rate(), "The study ran out of pairs."
            except CONNECTION_LOST:
                if finished.is_set() and site.process.poll() is not None:
                    raise
                failures += 1
                time.sleep(0.3)
        return failures

    with ThreadPoolExecutor(len(raters)) as pool:
        clients = [pool.submit(work, rater) for rater in raters]
        try:
            for _ in range(kills):
                goal = count_confirmed(raters) + chance.randint(2, 6) * len(raters)
                while count_confirmed(raters) < goal and not any(c.done() for c in clients):
                    time.sleep(0.005)
                site.stop(signal.SIGKILL)
                site.start()
        finally:
            finished.set()
        return sum(client.result() for client in clients)


def compare_stored(site, raters):
    """The confirmed ratings that the database lacks, and the rows that it has too many."""
    stored = Counter(map(tuple, json.loads(site.python(STORED))))
    confirmed = Counter(
        (sent["key"], sent["score"], "current") for rater in raters for sent in rater.confirmed
    )
    return list(confirmed - stored), list(stored - confirmed)
