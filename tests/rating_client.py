"""Raters who reach a real server over HTTP, as the rating page does."""

import json
import secrets
import time

import requests

PREPARE = "from tests.raters import print_study; print_study(**{!r})"


class Person:
    """Someone signed in to the site, with a connection of their own."""

    def __init__(self, site, session):
        self.url, self.session, self.http = site.url, session, requests.Session()
        self.http.trust_env = False
        token = secrets.token_hex(16)
        cookies = f"lexgrade_session={session}; lexgrade_csrf={token}"
        self.http.headers.update({"Cookie": cookies, "X-CSRFToken": token})

    def call(self, method, path, **options):
        reply = self.http.request(method, self.url + path, timeout=120, **options)
        reply.raise_for_status()
        return reply


class Rater(Person):
    def __init__(self, site, session, study):
        super().__init__(site, session)
        self.page = f"/studies/{study}/editions/en/rate/"
        self.api = f"/api/studies/{study}/editions/en/"
        self.items, self.refill_at, self.unsent, self.confirmed = [], 0, None, []

    def refill(self):
        body = {"progress": not self.items}
        self.items = self.call("POST", self.api + "hand/", json=body).json()["items"]
        self.refill_at = int(len(self.items) * 0.4)

    def rate(self):
        """Send one rating, or again the one that was not confirmed. False if none is left."""
        if self.unsent is None:
            if len(self.items) <= self.refill_at:
                self.refill()
            if not self.items:
                return False
            self.unsent = {
                "item": self.items.pop(0)["item"],
                "score": len(self.confirmed) % 7,
                "key": secrets.token_hex(7),
                "clock": time.time_ns() // 1_000_000,
                "seconds": 2.0,
            }
        self.call("POST", self.api + "answers/", json=self.unsent)
        self.confirmed.append(self.unsent)
        self.unsent = None
        return True


def prepare_study(site, **size):
    """Make a study on the site. Returns its id, its manager and its raters."""
    made = json.loads(site.python(PREPARE.format(size)))
    raters = [Rater(site, session, made["study"]) for session in made["raters"]]
    return made["study"], Person(site, made["manager"]), raters
