"""Refuses inputs that cannot give a meaningful alignment, and names the cause."""

from collections.abc import Iterable

from lexcore.errors import InputError
from lexcore.languages import language_name
from lexcore.morphemes.affixes import built_in_languages
from lexcore.morphemes.corpus import Corpus
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.keys import base_language
from lexcore.morphemes.lemmas import function_words, has_lemmatiser, is_known
from lexcore.morphemes.scoring import Gold, task_of

_SAMPLE_FORMS = 500
_LEAST_LINKED = 0.04
_MOST_TRANSLATIONS = 20  # Of a gold item, on average.


def check_corpus(corpus: Corpus, other_language: str) -> None:
    """Judges the language by the share of the commonest words that each lemmatiser knows."""
    name, sample = language_name(corpus.language), dict(corpus.forms.most_common(_SAMPLE_FORMS))
    if not sample:
        raise InputError(f"The {name} corpus is empty: it has no words.")

    def share(forms: Iterable[str]) -> float:
        return sum(sample.get(form, 0) for form in forms) / sum(sample.values())

    def known(language: str) -> float:
        return share(form for form in sample if is_known(form, language))

    own = known(corpus.language) if has_lemmatiser(corpus.language) else 0.75
    suspects = {code for code in built_in_languages() if share(function_words(code)) > 0.2}
    rivals = {code: known(code) for code in sorted(suspects | {base_language(other_language)})}
    rival = max(rivals, key=rivals.__getitem__)
    if rivals[rival] > max(own + 0.1, 0.8):
        raise InputError(f"The corpus given as {name} seems to be in {language_name(rival)}.")
    if own < 0.4:
        raise InputError(f"The corpus given as {name} is in another language, or is not text.")
    if not corpus.words:
        raise InputError(f"The {name} corpus is empty: it has no content words.")


def check_dictionary(direction: Direction) -> None:
    source, target = direction.source.corpus, direction.target.corpus
    first, second = language_name(source.language), language_name(target.language)
    languages = f"{first} words first and {second} words second"
    # Entries of one string twice fit any languages, in either order.
    telling = [(word, other) for word, other in direction.dictionary if word != other]
    linked = {word for word, other in telling if word in source.index and other in target.index}
    swapped = {word for word, other in telling if word in target.index and other in source.index}
    if len(swapped) > 2 * len(linked):
        raise InputError(f"The dictionary is the wrong way round. It must have {languages}.")
    met = {word for word, _ in telling if word in source.index}
    if not linked or len(linked) < _LEAST_LINKED * min(len(met), len(target.words)):
        raise InputError(
            f"The dictionary links almost no words of the two corpora. It must have {languages}."
        )


def check_morphemes(direction: Direction) -> None:
    for side in (direction.source, direction.target):
        name = language_name(side.corpus.language)
        if not side.affixes:
            raise InputError(f"There is no built-in affix list for {name}. Give one, or splits.")
        if not side.morphemes:
            raise InputError(f"No word of the {name} corpus has any of the listed affixes.")


def check_gold_kind(gold: Gold, task: str) -> None:
    if sum(len(set(valid)) for valid in gold.values()) > _MOST_TRANSLATIONS * len(gold):
        raise InputError(
            f"The gold list's first column holds labels, such as “{next(iter(gold))}”. "
            "It must have two columns: an item, and its translation."
        )
    if task == "morphemes" != task_of(gold):
        raise InputError("The gold list has no morphemes. Mark each one's place: xeno- or -logy.")
    if task == "terms" != task_of(gold):
        raise InputError("The gold list holds morphemes, not terms.")


def check_gold_order(gold: Gold, direction: Direction) -> None:
    here, there = (
        sum(item in side.affixes or side.corpus.find(item) is not None for item in gold)
        for side in (direction.source, direction.target)
    )
    if there > 1.25 * here + 2:
        name = language_name(direction.source.corpus.language)
        raise InputError(f"The gold list is the wrong way round. It must have {name} first.")
