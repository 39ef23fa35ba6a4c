"""Adding and removing gold lists."""

from django.db import transaction

from annotation import audit
from annotation.models import Member, Study
from evaluation.models import GoldList
from evaluation.morphemes.scoring import queue_missing
from lexcore.errors import InputError
from lexcore.languages import language_name
from lexcore.morphemes.keys import is_bound, item_key
from lexcore.morphemes.public import LANGUAGES, TERM_LISTS, linked_roots, published_terms
from lexcore.morphemes.scoring import group_gold, task_of
from lexcore.tables import Upload, in_unicode, read_word_pairs
from lexcore.words import WordPair, clean
from models_app.aligners.rules import target_language
from models_app.catalogue.shelf import public_at_hand
from models_app.products import check_may_change
from models_app.training.inputs import settled_translations

FILE, STUDY, ROOTS = "file", "study", "affixes"
MAX_PAIRS = 10_000


def origins_of(study: Study) -> dict[str, str]:
    """What a gold list can be made from, by key."""
    public = {name: f"Published terms: {name.replace('-', ' ')}" for name in TERM_LISTS}
    public[ROOTS] = "TermSuite's neoclassical roots"
    at_hand = public_at_hand() if study.source_language in LANGUAGES else []
    own = {FILE: "A file", STUDY: "The study's settled translations"}
    return own | {name: title for name, title in public.items() if name in at_hand}


def add_gold_list(
    origin: str, language: str, *, by: Member, file: Upload | None = None, name: str = ""
) -> GoldList:
    """Its items show whether it is of morphemes or of terms. Each fitting aligner is scored."""
    study, language = by.study, target_language(by.study, language)
    origins = origins_of(study)
    if origin not in origins:
        raise InputError(f"A gold list comes from one of: {', '.join(origins)}.")
    if (origin == FILE) != bool(file):
        raise InputError("Choose “A file” and upload one, or choose another origin and no file.")
    if file:
        languages = (study.source_language, language)
        given = read_word_pairs(in_unicode(file, *languages), languages=languages)
    else:
        given = _settled(study, language) if origin == STUDY else _public(origin, study, language)
    pairs = list(dict.fromkeys((item_key(word), item_key(other)) for word, other in given))
    if len(pairs) > MAX_PAIRS:
        raise InputError(f"A gold list may have {MAX_PAIRS:,} pairs, and this has {len(pairs):,}.")
    with transaction.atomic():
        gold = study.gold_lists.create(
            name=clean(name) or (file.name[-200:] if file else origins[origin]),
            language=language,
            task=task_of(group_gold(pairs)),
            origin=origin,
            pairs=pairs,
            by=by,
        )
        audit.record(f"Added the gold list {gold}", by=by)
        queue_missing(study)
    return gold


@transaction.atomic
def remove_gold_list(gold: GoldList, *, by: Member) -> None:
    check_may_change(gold, gold.by, by)
    gold.delete()
    audit.record(f"Removed the gold list {gold}", by=by)


def _settled(study: Study, language: str) -> list[WordPair]:
    """Single words only: an aligner proposes nothing longer."""
    settled = settled_translations(study, language)
    pairs = [pair for pair in settled if not any(" " in item_key(w) or is_bound(w) for w in pair)]
    if not pairs:
        raise InputError(f"The study has no settled translations into {language_name(language)}.")
    return pairs


def _public(origin: str, study: Study, language: str) -> list[WordPair]:
    if language not in LANGUAGES:
        raise InputError("The catalogue's gold lists are for English and French.")
    pairs = linked_roots() if origin == ROOTS else published_terms(origin)
    return pairs if study.source_language == LANGUAGES[0] else [WordPair(b, a) for a, b in pairs]
