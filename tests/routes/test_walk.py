"""Every route, as every role, as a member of another study and as a stranger.

Each other module here has `RULES` by route name, and `arguments(cast)`, which makes the objects
that its routes name and returns their URL arguments.
"""

import copy
import importlib
import pkgutil
from pathlib import Path

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

from tests.cast import client_for
from tests.routes.rule import ANYONE

MODULES = [
    importlib.import_module(f"tests.routes.{found.name}")
    for found in pkgutil.iter_modules([Path(__file__).parent])
    if found.name not in ("rule", "test_walk")
]


def routes(patterns=None, inherited=()):
    """Each route's name and the names of its arguments."""
    for entry in patterns if patterns is not None else get_resolver().url_patterns:
        names = (*inherited, *entry.pattern.regex.groupindex)
        if not isinstance(entry, URLResolver):
            yield entry.name or str(entry.pattern), names
        elif entry.namespace != "admin":
            yield from routes(entry.url_patterns, names)


def refused(response):
    to_sign_in = response.get("Location", "").startswith(reverse("sign-in") + "?next=")
    return to_sign_in or response.status_code in (401, 403, 404)


def ask(client, method, url):
    """The response, with anything that the request changed undone."""
    cookies = copy.deepcopy(client.cookies)
    with transaction.atomic():
        response = getattr(client, method)(url)
        transaction.set_rollback(True)
    client.cookies = cookies
    return response


def faults(name, rule, url, clients):
    methods = ["get", "post", "put", "patch", "delete"] if "/api/" in url else ["get", "post"]
    for person, client in clients.items():
        for method in methods:
            allowed = rule.readers if method == "get" else rule.writers or rule.readers
            response = ask(client, method, url)
            status = response.status_code
            if status >= 500 or (status != 405 and refused(response) == (person in allowed)):
                yield f"{name}: {method.upper()} as {person} gave {status}"


def test_every_route_has_one_rule():
    ruled = sorted(name for module in MODULES for name in module.RULES)
    assert ruled == sorted({name for name, _ in routes()})


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__.split(".")[-1])
def test_routes_let_in_exactly_those_whom_their_rule_names(cast, module):
    values = {"study_id": cast.study.pk, "language": "de"} | module.arguments(cast)
    clients = {person: client_for(getattr(cast, person, None)) for person in sorted(ANYONE)}
    found = []
    for name, parameters in routes():
        if name in module.RULES:
            url = reverse(name, kwargs={parameter: values[parameter] for parameter in parameters})
            found += faults(name, module.RULES[name], url, clients)
    assert not found, "\n".join(found)
