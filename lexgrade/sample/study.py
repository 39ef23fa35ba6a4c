from random import Random

from django.core.files.base import ContentFile
from django.db import transaction

from annotation.models import Edition, Member, Role, Study
from annotation.people.rules import add_member
from annotation.releases.rules import release_edition
from annotation.studies.pairs import add_language, add_pairs
from annotation.studies.rules import check_may_create_studies, create_study
from lexcore.tables import table_bytes
from lexcore.words import WordPair
from lexgrade.accounts.models import User
from lexgrade.accounts.rules import account_without_password
from lexgrade.sample import simulation, words
from models_app.resources.uploads import add_resource

DESCRIPTION = (
    "A study to try things in. A language model wrote its pairs, scores and translations, and its "
    "translators and raters are simulated, so its figures say nothing about people or models."
)
# The share of the pairs that each simulated rater has scored, and how noisy they are.
RATERS = [(1.0, 1.0), (1.0, 1.2), (1.0, 1.5), (0.8, 1.2)]


@transaction.atomic
def open_sample(owner: User) -> Study:
    """The owner's sample study, made on first use, with work waiting at every stage."""
    check_may_create_studies(owner)
    studies = Study.objects.filter(members__user=owner, members__active=True)
    if existing := studies.filter(members__user__sample_owner=owner).first():
        return existing
    manager = create_study(name="Sample study", description=DESCRIPTION, is_sample=True, by=owner)
    add_pairs(words.source_pairs(), by=manager)
    chance = Random(0)
    english = manager.study.editions.get()
    german, italian = (add_language(language, by=manager) for language in words.LANGUAGES)
    for edition in (german, italian):
        _translate(edition, owner, chance)
    for edition in (english, german, italian):
        for share, noise in RATERS:
            simulation.rate(_simulated(Role.RATER, edition, owner), share, noise, chance)
    for edition in (english, german):
        release_edition(edition, by=manager, note="Simulated ratings.")
    _add_resources(manager)
    return manager.study


def _simulated(role: Role, edition: Edition, owner: User) -> Member:
    user = account_without_password("simulated", sample_owner=owner)
    return add_member(edition.study, user, role, edition)


def _translate(edition: Edition, owner: User, chance: Random) -> None:
    simulation.translate(_simulated(Role.TRANSLATOR, edition, owner), 146, 0, chance)
    simulation.translate(_simulated(Role.TRANSLATOR, edition, owner), 142, 0.45, chance)
    simulation.settle_all_but(_simulated(Role.ADJUDICATOR, edition, owner), 6, chance)


def _add_resources(manager: Member) -> None:
    def add(name: str, role: str, language: str, pairs: list[WordPair]) -> None:
        content = table_bytes("tsv", WordPair._fields, pairs)
        add_resource(ContentFile(content, f"sample-{name}.tsv"), role, language, by=manager)

    add("taxonomy", "entailment", "en", words.taxonomy())
    for language in words.LANGUAGES:
        add(f"dictionary-{language}", "dictionary", language, words.dictionary(language))
