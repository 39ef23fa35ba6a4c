"""Reads every page and API route of the benchmark's study. Django must be set up first."""

from typing import Any

from django.core.cache import cache
from django.core.files.base import ContentFile
from django.db import connection, reset_queries
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from annotation.access import access_to
from annotation.models import Member, Role
from annotation.people.invitations import invite
from annotation.rating.validation import start_validation
from benchmarks.harness import Stopwatch
from benchmarks.leaderboard import predictions
from benchmarks.usual_study import COMMON_WORD
from evaluation.models import Result
from evaluation.submissions.rules import submit
from tests.cast import client_for
from tests.routes.test_walk import routes

QUERIES = {
    **dict.fromkeys(["morpheme", "api-aligner-word"], "?q=-logy"),
    **dict.fromkeys(["explore", "api-explore"], f"?word1={COMMON_WORD}"),
}
VARIANTS = {
    "translations": ["?show=suspect", "?show=checks", "?q=a1"],
    "result": ["?by=band"],
    "pairs": ["?q=a1"],
}


def visit_all(manager: Member) -> tuple[Stopwatch, Stopwatch, dict[str, int], list[str]]:
    """Times of the first and second load, queries, and the routes that nobody could read."""
    german = manager.study.editions.get(language="de")
    roles = (Role.RATER, Role.TRANSLATOR, Role.ADJUDICATOR)
    people = [german.members.filter(role=role)[0] for role in roles]
    clients = [*(client_for(person) for person in (manager, *people)), client_for(None)]
    addresses, unread = _addresses(_arguments(manager, *people))
    first, again, queries = Stopwatch(), Stopwatch(), {}
    for name, address in addresses.items():
        statuses = set()
        for client in clients:
            cache.clear()
            with first(name):
                statuses.add(_get(client, address))
            if 200 in statuses:
                reset_queries()
                with CaptureQueriesContext(connection) as asked, again(name):
                    _get(client, address)
                queries[name] = len(asked)
                break
        else:
            del first[name]
            unread += [name] * (405 not in statuses and ", " not in name)
    return first, again, queries, unread


def _get(client: Any, address: str) -> int:
    reply = client.get(address, follow=True, headers={"Host": "localhost"})
    reply.getvalue()
    # Being sent to sign in is a refusal.
    return 403 if any("?next=" in url for url, _ in reply.redirect_chain) else reply.status_code


def _arguments(manager: Any, rater: Any, translator: Any, adjudicator: Any) -> list[dict[str, Any]]:
    """Route arguments, and then others that make some routes do more."""
    study = manager.study
    derived, model = study.datasets.filter(kind="derived")[0], study.trained_models.first()
    result, other = Result.objects.filter(column=Result.objects.order_by("pk")[0].column)
    file: Any = ContentFile(predictions([derived], 1), "predictions.tsv")
    entry, _ = submit(access_to(manager.user, study.pk), file, "Outside", by=manager.user)
    validation = start_validation(derived, size=333, raters=[], exclusive=False, by=manager)
    usual = {
        "study_id": study.pk,
        "language": "de",
        "position": 1,
        "dataset_id": study.datasets.first().pk,
        "member_id": rater.pk,
        "rater_id": rater.pk,
        "job_id": model.job_id,
        "model_id": model.pk,
        "result_id": result.pk,
        "other_id": other.pk,
        "entry_id": result.entry_id,
        "extension": "csv",
        "layout": "long",
        "pair_id": adjudicator.edition.pairs.filter(state="adjudicating")[0].pk,
        "resource_id": study.resources.first().pk,
        "validation_id": validation.pk,
        "rating_id": rater.ratings.first().pk,
        "secret": invite(Role.RATER, "de", by=manager).secret,
        "chart": "ranking",
        "table": "translations",
    }
    if aligner := study.aligners.first():
        usual |= {"aligner_id": aligner.pk, "gold_id": study.gold_lists.get().pk}
    english = study.members.filter(role=Role.RATER, edition__language="en")[0]
    return [
        usual,
        {"language": "en", "rater_id": english.pk},
        {"dataset_id": derived.pk, "result_id": entry.results.all()[0].pk},
    ]


def _addresses(arguments: list[dict[str, Any]]) -> tuple[dict[str, str], list[str]]:
    usual, *others = arguments
    addresses, lacking = {}, []
    for name, parameters in routes():
        if not usual.keys() >= set(parameters):
            lacking.append(name)
            continue
        for label, changed in zip(
            ["", ", 13 raters", ", cross-lingual"], [{}, *others], strict=True
        ):
            if not changed or changed.keys() & set(parameters):
                kwargs = {parameter: (usual | changed)[parameter] for parameter in parameters}
                for query in [QUERIES.get(name, ""), *VARIANTS.get(name, [])]:
                    addresses[name + query + label] = reverse(name, kwargs=kwargs) + query
    return addresses, lacking
