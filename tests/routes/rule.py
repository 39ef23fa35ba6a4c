"""The terms in which the modules beside this one say who may use each route."""

from dataclasses import dataclass

MANAGER = frozenset({"manager"})
RESEARCHER = frozenset({"researcher"})
TRANSLATOR = frozenset({"translator"})
ADJUDICATOR = frozenset({"adjudicator"})
RATER = frozenset({"rater"})
ADMIN = frozenset({"admin"})
TEAM = MANAGER | RESEARCHER
MEMBERS = TEAM | TRANSLATOR | ADJUDICATOR | RATER | {"english_rater"}
SIGNED_IN = MEMBERS | ADMIN | {"other_manager", "outsider"}
ANYONE = SIGNED_IN | {"stranger"}


@dataclass(frozen=True)
class Rule:
    """Those who may read a route, and those who may write to it if they are fewer."""

    readers: frozenset
    writers: frozenset | None = None


def same(rule, names):
    """One rule for each of the routes that `names` lists, with spaces between them."""
    return dict.fromkeys(names.split(), rule)
