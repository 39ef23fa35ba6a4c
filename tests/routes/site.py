from annotation.models import Role
from annotation.people.invitations import invite
from annotation.people.rules import add_member
from annotation.releases.rules import release_source_scores
from lexgrade.accounts.rules import account_without_password
from lexgrade.accounts.tokens import issue_token
from tests.routes.rule import ADMIN, ANYONE, MANAGER, MEMBERS, SIGNED_IN, TEAM, Rule, same

NOBODY = frozenset()
FOUNDERS = TEAM | ADMIN | {"other_manager"}


RULES = {
    **same(Rule(ANYONE), "healthz api-schema api-docs sign-in sign-out set-language join api-join"),
    **same(Rule(ANYONE), "password_reset password_reset_done password_reset_confirm progress"),
    **same(Rule(SIGNED_IN), "home account change-password tokens erase-me"),
    **same(Rule(SIGNED_IN), "api-me api-tokens api-work"),
    **same(Rule(NOBODY), "first-account step-out"),
    **same(Rule(frozenset({"outsider"})), "revoke-token api-token"),
    **same(Rule(FOUNDERS), "new-study create-sample"),
    "api-studies": Rule(SIGNED_IN, FOUNDERS),
    "accounts": Rule(ADMIN),
    "step-in": Rule(MANAGER),
    "api-study": Rule(MEMBERS, MANAGER),
    "api-editions": Rule(TEAM, MANAGER),
    **same(Rule(TEAM), "study edition datasets dataset"),
    **same(Rule(TEAM), "api-datasets api-dataset-rows api-dataset-left-out"),
    **same(Rule(MANAGER), "new-language study-settings audit-trail pairs new-pair pair release"),
    **same(Rule(MANAGER), "people person work-download withdraw-invitation"),
    **same(Rule(MANAGER), "api-pairs api-pair api-events api-releases api-members api-member"),
    **same(Rule(MANAGER), "api-password-link api-identity api-invitations api-invitation"),
}


def arguments(cast):
    invitation = invite(Role.RATER, "de", by=cast.manager)
    simulated = account_without_password("simulated", sample_owner=cast.manager.user)
    return {
        "secret": invitation.secret,
        "invitation_id": invitation.pk,
        "member_id": add_member(cast.study, simulated, Role.RATER, cast.german).pk,
        "token_id": issue_token(cast.outsider, "script")[0].pk,
        "uidb64": "MA",
        "token": "unknown",
        "position": 1,
        "dataset_id": release_source_scores(cast.english, by=cast.manager).datasets.get().pk,
    }
