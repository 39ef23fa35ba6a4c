from tests.routes.rule import ANYONE, SIGNED_IN, TEAM, Rule

RULES = {
    "healthz": Rule(ANYONE),
    "api-schema": Rule(ANYONE),
    "api-docs": Rule(ANYONE),
    "sign-in": Rule(ANYONE),
    "sign-out": Rule(ANYONE),
    "home": Rule(SIGNED_IN),
    "study": Rule(TEAM),
    "edition": Rule(TEAM),
}


def arguments(cast):
    return {}
