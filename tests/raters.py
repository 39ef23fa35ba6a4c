"""Raters at work, for tests of rating."""

import json
import random
import secrets

from django.conf import settings

from annotation.access import access_to
from annotation.models import Decision, Edition, Probe, Role, SourcePair
from annotation.people.rules import add_member
from annotation.rating.answers import Answer, rate
from annotation.rating.onboarding import begin
from annotation.rating.probes import add_probes
from annotation.rating.queue import next_hand
from annotation.settling import settle
from annotation.studies.pairs import add_pairs
from annotation.studies.rules import create_study
from lexcore.words import WordPair
from lexgrade.accounts.models import User
from tests.cast import client_for, make_user


def fresh(rater):
    """The rater as a new request would find them."""
    return access_to(rater.user, rater.study_id).member([Role.RATER], rater.edition.language)


def new_rater(edition, name):
    rater = add_member(edition.study, make_user(name), Role.RATER, edition)
    begin(by=rater)
    return rater


def set_up(edition, **fields):
    Edition.objects.filter(pk=edition.pk).update(**fields)
    edition.refresh_from_db()


def more_pairs(cast, count):
    pairs = [SourcePair(word1=f"x{n}", word2=f"y{n}", pos="N") for n in range(count)]
    add_pairs(pairs, by=cast.manager)


def probes(cast, kind, count, low=5, high=6):
    made = [
        Probe(kind=kind, word1=f"{kind}{n}", word2="thing", low=low, high=high, explanation="Why.")
        for n in range(count)
    ]
    return add_probes(made, cast.english, by=cast.manager)


def reword(cast, pair, word1="neu", word2="anders"):
    settle(pair, WordPair(word1, word2), kind=Decision.Kind.IMPORTED, by=cast.manager)


def hand(rater):
    rater = fresh(rater)
    if not rater.consents.exists():
        begin(by=rater)
    return next_hand(by=rater)


def item_for(rater, word1):
    return next(item for item in hand(rater).items if item["word1"] == word1)


def answer(rater, item, score, **details):
    """Returns the rater's newest rating."""
    rate(Answer(item["item"], score, **details), by=fresh(rater))
    return rater.ratings.latest("pk")


def rate_hand(rater, score=3):
    """Answer all that the rater holds. `score` can be a function of the item."""
    items, rater = hand(rater).items, fresh(rater)
    for item in items:
        rate(Answer(item["item"], score(item) if callable(score) else score), by=rater)
    return items


def rate_everything(rater, score=3):
    seen = []
    while items := rate_hand(rater, score):
        seen += items
    return seen


def print_study(pairs, raters, quota=None):
    """Make a study for `tests.rating_client`, and print its id and its people's sessions."""

    def sign_up():
        return User.objects.create_user(secrets.token_hex(6))

    def session(member):
        return client_for(member).cookies[settings.SESSION_COOKIE_NAME].value

    def word():
        return "".join(random.choices("eeettaaooiinnsshrdlcumwfgypb", k=random.randint(4, 10)))

    manager = create_study(name="Many pairs", by=sign_up())
    sources = [SourcePair(word1=word(), word2=word(), pos="N") for _ in range(pairs)]
    add_pairs(sources, by=manager)
    edition = manager.study.editions.get()
    set_up(edition, quota=quota)
    members = [add_member(manager.study, sign_up(), Role.RATER, edition) for _ in range(raters)]
    for member in members:
        begin(by=member)
    people = {"manager": session(manager), "raters": [session(member) for member in members]}
    print(json.dumps({"study": manager.study_id, **people}))
