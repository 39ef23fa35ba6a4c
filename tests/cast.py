"""The standing cast: one small study in English and German, and people inside and outside it."""

from dataclasses import dataclass

from django.test import Client

from annotation.models import Decision, Edition, Member, Rating, Role, SourcePair, Study
from annotation.people.rules import add_member
from annotation.settling import settle
from annotation.studies.pairs import add_language, add_pairs
from annotation.studies.rules import create_study
from lexcore.words import WordPair
from lexgrade.accounts.models import User

PASSWORD = "correct horse battery"
PAIRS = [
    ("dog", "animal", 5.9, "Hund", "Tier"),
    ("oak", "tree", 5.7, "Eiche", "Baum"),
    ("chess", "sport", 3.4, "Schach", "Sport"),
    ("tomato", "fruit", 4.1, "Tomate", "Frucht"),
    ("wheel", "car", 0.8, "Rad", "Auto"),
    ("animal", "cat", 1.2, "Tier", "Katze"),
]


def make_user(name, **fields):
    return User.objects.create_user(name, password=PASSWORD, **fields)


def client_for(person):
    """A client signed in as the member or user; signed out for None."""
    client = Client()
    if person is not None:
        user = person.user if isinstance(person, Member) else person
        client.force_login(user, backend="lexgrade.accounts.backend.AccountBackend")
    return client


@dataclass
class Cast:
    study: Study
    english: Edition
    german: Edition
    manager: Member
    researcher: Member
    translator: Member
    translator2: Member
    adjudicator: Member
    rater: Member
    rater2: Member
    english_rater: Member
    other_manager: Member
    outsider: User
    admin: User

    def pairs(self, edition=None):
        return list((edition or self.german).pairs.order_by("source__position"))

    def settle_german(self):
        for pair, row in zip(self.pairs(), PAIRS, strict=False):
            settle(pair, WordPair(*row[3:]), kind=Decision.Kind.IMPORTED, by=self.manager)

    def store_scores(self, rater, scores):
        """Put ratings straight into the database, for tests of what comes after rating."""
        for pair, score in zip(self.pairs(rater.edition), scores, strict=False):
            Rating.objects.create(pair=pair, rater=rater, wording=pair.wording, score=score)


def make_cast():
    manager = create_study(name="Kinds of things", by=make_user("manager"))
    study = manager.study
    sources = [SourcePair(word1=a, word2=b, pos="N", score=score) for a, b, score, *_ in PAIRS]
    add_pairs(sources, by=manager)
    english, german = study.editions.get(), add_language("de", by=manager)

    def join(name, role, edition=german):
        return add_member(study, make_user(name), role, edition)

    return Cast(
        study=study,
        english=english,
        german=german,
        manager=manager,
        researcher=join("researcher", Role.RESEARCHER),
        translator=join("translator", Role.TRANSLATOR),
        translator2=join("translator2", Role.TRANSLATOR),
        adjudicator=join("adjudicator", Role.ADJUDICATOR),
        rater=join("rater", Role.RATER),
        rater2=join("rater2", Role.RATER),
        english_rater=join("english_rater", Role.RATER, english),
        other_manager=create_study(name="Another study", by=make_user("other_manager")),
        outsider=make_user("outsider"),
        admin=make_user("admin", is_superuser=True, is_staff=True),
    )
