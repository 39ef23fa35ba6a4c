"""The question and guidelines that raters read: a manager's own, or else our defaults."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from django.db import transaction

from annotation.audit import record
from annotation.models import Edition, Instructions, Member
from lexcore.errors import InputError
from lexcore.languages import language_tag

DEFAULT_LANGUAGES = ("en", "de", "fr", "hr", "it")


@cache
def _defaults(language: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / f"defaults/{language}.toml").read_text("utf-8"))


def default_instructions(edition: Edition, pos: str) -> Instructions:
    """Unsaved. They are in English if we have none in the edition's language."""
    language = edition.language.split("-")[0]
    language = language if language in DEFAULT_LANGUAGES else "en"
    texts = _defaults(language)["similarity" if edition.study.symmetric else "entailment"]
    fields = texts["all"] | ({"guidelines": ""} | texts.get(pos, {}) if pos else {})
    return Instructions(edition=edition, pos=pos, language=language, **fields)


def instructions_for(edition: Edition, parts: Iterable[str]) -> dict[str, Instructions]:
    """By part of speech. A manager's wording for all of them replaces our defaults for each."""
    own = {entry.pos: entry for entry in edition.instructions.all()}

    def inherited(pos: str) -> Instructions:
        if "" not in own:
            return default_instructions(edition, pos)
        shared = ("language", "question", "low_label", "high_label")
        return Instructions(
            edition=edition, pos=pos, **{name: getattr(own[""], name) for name in shared}
        )

    return {pos: own.get(pos) or inherited(pos) for pos in parts}


def parts_of_speech(edition: Edition) -> list[str]:
    """Those of the study's pairs, after "", which stands for all."""
    return sorted({"", *edition.study.pairs.order_by().values_list("pos", flat=True).distinct()})


def check_pos(edition: Edition, pos: str) -> None:
    if pos not in parts_of_speech(edition):
        raise InputError(f"No pair of this study has the part of speech “{pos}”.")


def guidelines_for(edition: Edition) -> list[tuple[str, str]]:
    """The language and text of each section, the general one first."""
    low, high = str(edition.study.scale_min), str(edition.study.scale_max)
    return [
        (entry.language, entry.guidelines.replace("{low}", low).replace("{high}", high))
        for entry in instructions_for(edition, parts_of_speech(edition)).values()
        if entry.guidelines
    ]


@transaction.atomic
def set_instructions(edition: Edition, pos: str, *, by: Member, **texts: str) -> Instructions:
    question = texts["question"]
    if question.count("{X}") != 1 or question.count("{Y}") != 1:
        raise InputError("The question needs {X} and {Y}, once each, where the two words go.")
    check_pos(edition, pos)
    texts["language"] = language_tag(texts["language"])
    entry = edition.instructions.update_or_create(pos=pos, defaults=texts)[0]
    record(f"Set the {edition} guidelines and question for {pos or 'all pairs'}: {question}", by=by)
    return entry


@transaction.atomic
def restore_default(edition: Edition, pos: str, *, by: Member) -> None:
    check_pos(edition, pos)
    if edition.instructions.filter(pos=pos).delete()[0]:
        record(f"Restored the default {edition} guidelines for {pos or 'all pairs'}", by=by)
