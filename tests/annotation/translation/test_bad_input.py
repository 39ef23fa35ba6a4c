"""Nonsense in any field is refused or harmless."""

import pytest

from tests.cast import client_for
from tests.routes.translation import arguments
from tests.translators import german_url

NONSENSE = ["\0", "nan", 10**30, -1, "0001-01-01T00:00:00+14:00", "²", [[]], {"a": 1}, None]


@pytest.fixture
def pair_id(cast):
    return arguments(cast)["pair_id"]


def spoilt(fields):
    return (fields | {name: value} for name in fields for value in NONSENSE)


def test_api_bodies(cast, pair_id):
    words = {"pair": pair_id, "word1": "a", "word2": "b", "untranslatable": False, "seconds": 1}
    answer = words | {
        "note": "",
        "token": "t",
        "source_version": 0,
        "answered_at": "2020-01-01T00:00Z",
    }
    requests = [
        (cast.translator, "api-own-translations", ({"answers": [one]} for one in spoilt(answer))),
        (cast.adjudicator, "api-adjudication", ({"decisions": [one]} for one in spoilt(words))),
        (cast.translator, "api-translation-queue", spoilt({"count": 1})),
        (cast.manager, "api-send-back", ({"pairs": [value]} for value in NONSENSE)),
    ]
    for person, route, bodies in requests:
        client, url = client_for(person), german_url(cast, route)
        assert {client.post(url, body, "application/json").status_code for body in bodies} <= {
            200,
            400,
        }


def test_forms_and_queries(cast, pair_id):
    def texts(fields):
        return ({name: str(value) for name, value in one.items()} for one in spoilt(fields))

    words = {"word1": "a", "word2": "b", "shown_at": 0}
    requests = [
        (cast.translator, "post", ["own-translation", pair_id], words | {"source_version": 0}),
        (cast.adjudicator, "post", ["adjudicate-pair", pair_id], words | {"revision": 1}),
        (cast.adjudicator, "post", ["comment-on-pair", pair_id], {"text": "a"}),
        (cast.manager, "post", ["translations"], {"pairs": pair_id, "reason": "a"}),
        (cast.manager, "get", ["translations"], {"show": "suspect", "limit": 1, "q": "a"}),
        (cast.manager, "get", ["api-agreement"], {"target": 0.9}),
    ]
    for person, method, route, fields in requests:
        send, url = getattr(client_for(person), method), german_url(cast, *route)
        assert {send(url, one).status_code for one in texts(fields)} <= {200, 302, 400}
