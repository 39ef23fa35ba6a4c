"""Changes the benchmark's study by page and by API, and undoes each change."""

import time
from typing import Any, NamedTuple

from django.db import transaction
from django.urls import reverse

from annotation.adjudication.rules import Ruling, adjudicate
from annotation.adjudication.similar import propose_for_similar
from annotation.models import Member, Role
from benchmarks.harness import Stopwatch
from lexcore.words import WordPair
from tests.cast import client_for


class Action(NamedTuple):
    """`routes` are the page's and the API's. The API is sent `form` unless there is `json`."""

    routes: str
    arguments: list[object]
    form: dict[str, Any]
    json: dict[str, Any] | None = None
    method: str = "post"


def do_all(manager: Member) -> Stopwatch:
    watch = Stopwatch()
    adjudicator = manager.study.members.get(role=Role.ADJUDICATOR, edition__language="de")
    for member, actions in ((manager, _managing), (adjudicator, _adjudicating)):
        client = client_for(member)
        for name, action in actions(member).items():
            for route in action.routes.split():
                with transaction.atomic():
                    with watch(f"{name}, by {'API' if route.startswith('api-') else 'page'}"):
                        _send(client, route, member, action)
                    transaction.set_rollback(True)
    return watch


def _send(client: Any, route: str, member: Member, action: Action) -> None:
    headers, arguments = {"Host": "localhost"}, [member.study_id, *action.arguments]
    if route.startswith("api-"):
        address = reverse(route, args=arguments[: 2 if route == "api-adjudication" else None])
        send = getattr(client, action.method)
        reply = send(address, action.json or action.form, "application/json", headers=headers)
        assert reply.status_code in (200, 201, 202, 204), (route, reply.text)
    else:
        reply = client.post(reverse(route, args=arguments), action.form, headers=headers)
        assert reply.status_code == 302, (route, reply.text)


def _managing(manager: Any) -> dict[str, Action]:
    study = manager.study
    rater = study.members.filter(role=Role.RATER, edition__language="en")[0]
    rater.ratings.filter(pk=rater.ratings.first().pk).update(score=None)  # Something to release.
    settled = study.editions.get(language="de").pairs.filter(state="settled")
    ticked = {"pairs": list(settled.values_list("pk", flat=True)[:100]), "reason": "Odd"}
    derived, pair = study.datasets.filter(kind="derived")[0], {"word1": "new", "word2": "pair"}
    hiding = {"split": "random", "quota": 5}
    return {
        "Release, deriving three sets": Action("release api-releases", ["en"], {}),
        "Exclude a rater": Action(
            "rater api-exclusion", ["en", rater.pk], {"reason": "Odd"}, method="put"
        ),
        "Add a language": Action("new-language api-editions", [], {"language": "fr"}),
        "Add a pair": Action("new-pair api-pairs", [], pair, {"pairs": [pair]}),
        "Correct a pair": Action("pair api-pair", [1], pair, method="patch"),
        "Open a review round": Action("rating-review api-rating-review", ["en"], {"distance": 1.5}),
        "Send 100 pairs back": Action("translations api-send-back", ["de"], ticked),
        "Start a validation": Action(
            "validate api-validations", [derived.pk], {"size": 333, "raters": []}
        ),
        "Hide test scores": Action("hidden-scores api-hidden-scores", [], hiding, method="put"),
        "Ask for a model": Action("api-models", [], {"kind": "lear"}),
    }


def _adjudicating(adjudicator: Any) -> dict[str, Action]:
    decided, waiting = adjudicator.edition.pairs.filter(state="adjudicating")[:2]
    [decision] = adjudicate([Ruling(decided.pk, WordPair("one", "word"))], by=adjudicator)
    similar = propose_for_similar(decision.pair, adjudicator)
    assert similar
    shown, words = {"shown_at": time.time()}, {"word1": "two", "word2": "words"}
    ticks = [f"{decision.pair.revision}-{each.pair.pk}-{each.pair.revision}" for each in similar]
    rulings = [{"pair": each.pair.pk, **each.words._asdict()} for each in similar]
    return {
        "Decide a pair": Action(
            "adjudicate-pair api-adjudication",
            ["de", waiting.pk],
            {**shown, **words, "revision": waiting.revision},
            {"decisions": [{"pair": waiting.pk, **words}]},
        ),
        "Apply a decision to all": Action(
            "adjudicate-similar api-adjudication",
            ["de", decided.pk],
            {**shown, "apply": ticks},
            {"decisions": rulings},
        ),
    }
