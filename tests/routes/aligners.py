from evaluation.morphemes.gold import add_gold_list
from lexcore.tables import Upload
from tests.aligners import make_aligner
from tests.routes.rule import TEAM, Rule, same

FOR_THE_TEAM = """
    aligners new-aligner aligner morpheme word-splits align-again export-aligner remove-aligner
    api-aligners api-aligner api-align-again api-morphemes api-verdicts api-aligner-word
    api-word-splits api-word-splits-file api-export-aligner alignment-leaderboard gold-list
    new-gold-list remove-gold-list extensions api-gold-lists api-gold-list api-gold-table
    api-extensions
"""
RULES = same(Rule(TEAM), FOR_THE_TEAM)


def arguments(cast):
    aligner = make_aligner(cast.manager)
    gold = add_gold_list("file", "de", by=cast.manager, file=Upload("gold", b"dog\thund\n"))
    return {"aligner_id": aligner.pk, "gold_id": gold.pk, "extension": "csv"}
