from annotation.adjudication.discussion import add_comment
from annotation.translation.answers import Answer
from annotation.translation.rules import submit_translations
from lexcore.words import WordPair
from tests.routes.rule import ADJUDICATOR, MANAGER, TEAM, TRANSLATOR, Rule

ROUTES = {
    TRANSLATOR: """translate own-translations own-translation dismiss-checks api-translation-queue
        api-own-translations api-own-translation api-dismiss-checks translating-worker""",
    ADJUDICATOR: """adjudicate adjudication-list adjudicate-pair adjudicate-similar
        api-adjudication api-adjudication-pair api-adjudication-similar""",
    TRANSLATOR | ADJUDICATOR: "comment-on-pair api-pair-discussion",
    TEAM: "agreement api-agreement api-rater-agreement",
    MANAGER: """raters rater readmit-rater translations translation-history api-raters
        api-exclusion api-translations api-send-back api-accept-pairs api-pair-history""",
}
RULES = {name: Rule(people) for people, names in ROUTES.items() for name in names.split()}


def arguments(cast):
    pair = cast.pairs()[0]
    submit_translations([Answer(pair.pk, WordPair("Hund", "Tier"))], by=cast.translator)
    submit_translations([Answer(pair.pk, WordPair("Köter", "Tier"))], by=cast.translator2)
    add_comment(pair, "Is Köter not rude?", by=cast.adjudicator)
    return {"pair_id": pair.pk, "rater_id": cast.rater.pk}
