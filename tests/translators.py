"""Translators and adjudicators at work."""

from django.urls import reverse

from annotation.adjudication.rules import Ruling, adjudicate
from annotation.models import Role, SourcePair
from annotation.people.rules import add_member
from annotation.studies.pairs import add_pairs
from annotation.translation.answers import Answer
from annotation.translation.rules import submit_translations
from lexcore.words import WordPair
from tests.cast import make_user


def words_of(text):
    """“Hund/Tier”, or “/” for untranslatable."""
    return WordPair(*text.split("/"))


def translate(translator, pair, text, **details):
    [row] = submit_translations([Answer(pair.pk, words_of(text), **details)], by=translator)
    pair.refresh_from_db()
    return row


def translate_twice(cast, pair, first, second):
    translate(cast.translator, pair, first)
    translate(cast.translator2, pair, second)
    return pair


def decide(adjudicator, pair, text, **details):
    adjudicate([Ruling(pair.pk, words_of(text), **details)], by=adjudicator)
    pair.refresh_from_db()


def new_translator(cast, name):
    return add_member(cast.study, make_user(name), Role.TRANSLATOR, cast.german)


def new_pairs(cast, *texts, pos="N"):
    sources = [SourcePair(**words_of(text)._asdict(), pos=pos) for text in texts]
    add_pairs(sources, by=cast.manager)
    return cast.pairs()[-len(texts) :]


def german_url(cast, route, *arguments):
    return reverse(route, args=[cast.study.pk, "de", *arguments])
