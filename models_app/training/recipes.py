"""A recipe says what a model is trained from. It is stored as JSON, and has only what a kind takes:

- `vectors`: an option's key for each language;
- `constraints`, `dictionaries`: lists of keys;
- `split`, `source_only`, `datasets`: whose ratings a kind that learns from ratings gets.
"""

from collections.abc import Mapping
from typing import Any

from annotation.models import Dataset, Study
from annotation.studies.splits import SPLITS
from lexcore.errors import InputError
from lexcore.languages import language_name
from lexcore.models import Kind, all_kinds
from models_app.training.defaults import default_keys, default_vectors
from models_app.training.options import CONSTRAINTS, DICTIONARIES, VECTORS, WORDNET, Option

Recipe = dict[str, Any]
Options = Mapping[str, Option]

_SUPPLIED = {VECTORS, CONSTRAINTS, DICTIONARIES, WORDNET, "benchmark", "ratings"}
_WHERE = "Upload a file under Files, or have a site administrator fetch one from the catalogue."
_MISSING = {
    CONSTRAINTS: f"needs constraints: WordNet, or a list of entailment pairs. {_WHERE}",
    DICTIONARIES: f"needs a dictionary. {_WHERE}",
    "datasets": "learns from released ratings. Release an edition first.",
}


def trainable_kinds() -> list[Kind]:
    """Those whose needs a recipe can meet."""
    return [kind for kind in all_kinds() if _SUPPLIED.issuperset(kind.needs)]


def complete_recipe(kind: Kind, study: Study, options: Options, chosen: Recipe) -> Recipe:
    """What was chosen, with defaults for the rest."""
    recipe: Recipe = {}
    languages = list(study.editions.values_list("language", flat=True))
    if kind.takes(VECTORS):
        recipe[VECTORS] = chosen.get(VECTORS, default_vectors(study, options))
        languages = list(recipe[VECTORS]) or languages
    for input in (CONSTRAINTS, DICTIONARIES):
        if kind.takes(input):
            keys = chosen.get(input, default_keys(study, options, input, languages))
            recipe[input] = list(dict.fromkeys(keys))
    if kind.learns_from_ratings:
        recipe["split"] = chosen.get("split", SPLITS[0])
        recipe["source_only"] = chosen.get("source_only", False)
        released = study.datasets.filter(kind=Dataset.Kind.RELEASE, superseded=False)
        if recipe["source_only"]:
            released = released.filter(lang1=study.source_language)
        recipe["datasets"] = list(released.values_list("pk", flat=True))
    if unused := chosen.keys() - recipe.keys():
        raise InputError(f"{kind.title} takes no {' and no '.join(sorted(unused))}.")
    return recipe


def check_recipe(kind: Kind, study: Study, options: Options, recipe: Recipe) -> None:
    vectors = recipe.get(VECTORS, {})
    if (vectors or VECTORS in kind.needs) and study.source_language not in vectors:
        raise InputError(f"Choose vectors for {language_name(study.source_language)}.")
    for language, key in vectors.items():
        if (option := _find(options, VECTORS, key)).language not in ("", language):
            raise InputError(f"{option.label} holds no {language_name(language)} vectors.")
    for input in (CONSTRAINTS, DICTIONARIES):
        for key in recipe.get(input, []):
            if (option := _find(options, input, key)).language not in vectors and vectors:
                name = language_name(option.language)
                raise InputError(f"{option.label} is for {name}: choose vectors for it too.")
    if recipe.get("split", SPLITS[0]) not in SPLITS:
        raise InputError(f"The split must be {' or '.join(SPLITS)}.")
    for input, advice in _MISSING.items():
        if not recipe.get(input, True) and (input in kind.needs or input == "datasets"):
            raise InputError(f"{kind.title} {advice}")


def describe_recipe(study: Study, options: Options, recipe: Recipe) -> list[list[str]]:
    """Lines of label and text, which stay true after a file is removed."""
    languages_by_key: dict[str, list[str]] = {}
    for language, key in recipe.get(VECTORS, {}).items():
        languages_by_key.setdefault(key, []).append(language)
    lines = [
        [f"Vectors: {', '.join(languages)}", options[key].label]
        for key, languages in languages_by_key.items()
    ]
    for input in (CONSTRAINTS, DICTIONARIES):
        if keys := recipe.get(input):
            lines.append([input.capitalize(), "\n".join(options[key].label for key in keys)])
    if "datasets" in recipe:
        names = ", ".join(map(str, study.datasets.filter(pk__in=recipe["datasets"])))
        parts = f"the train and development parts of the {recipe['split']} split"
        lines.append(["Ratings", f"{names}: {parts}"])
    return lines


def _find(options: Options, input: str, key: str) -> Option:
    if key not in options or options[key].input != input:
        at_hand = [option.key for option in options.values() if option.input == input]
        raise InputError(
            f"“{key}” is not among this study's {input} ({', '.join(at_hand) or 'it has none'}). "
            f"{_WHERE}"
        )
    return options[key]
