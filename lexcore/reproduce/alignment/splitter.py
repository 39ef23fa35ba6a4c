"""How good automatic splitting is, and what its mistakes cost the alignment."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from lexcore.commands.console import text_table
from lexcore.morphemes.affixes import CATALOGUE, load_affixes
from lexcore.morphemes.corrections import read_corrections
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.keys import is_first, item_key
from lexcore.morphemes.lemmas import is_known, lemmatise
from lexcore.morphemes.public import LANGUAGES
from lexcore.morphemes.scoring import Gold, group_gold
from lexcore.morphemes.settings import CONTEXT_MODELS
from lexcore.morphemes.side import Side
from lexcore.morphemes.splitting import Splitter
from lexcore.morphemes.trials import try_methods
from lexcore.reproduce.alignment.lists import GoldList, Lists
from lexcore.reproduce.results import Row, Section
from lexcore.tables import read_text

_CORRECTIONS = Path(__file__).with_name("wind_splits")
_METHODS = (*CONTEXT_MODELS, "context", "best")


def splitter_accuracy(lists: Lists) -> Iterator[Section]:
    """On SIGMORPHON 2022 samples, if the folder has them."""
    found = {
        path.stem: _precision_and_recall(path, language)
        for language in LANGUAGES
        for path in lists.find(f"segmentations-{language}.tsv")
    }
    rows = [
        Row("splitter", dataset, "all", metric, value, None)
        for dataset, figures in found.items()
        for metric, value in zip(("precision", "recall"), figures, strict=True)
    ]
    if rows:
        lines = [(dataset, *figures) for dataset, figures in found.items()]
        yield Section(rows, text_table(["The splitter's prefix", "Precision", "Recall"], lines, 1))


def cost_of_splitting(automatic: Direction, lists: Lists, tasks: Sequence[str]) -> Section:
    """MAP on the wind corpus, as split and with the false splits undone (model-labelled)."""
    corrected = replace(
        automatic, source=_corrected(automatic.source), target=_corrected(automatic.target)
    )
    rows = [
        Row(
            trial.method,
            f"{listing.name}.en-fr",
            split,
            "map",
            outcome.overall.map,
            outcome.coverage,
        )
        for task in tasks
        for listing in lists.gold(task, "wind-energy", automatic)
        for gold in [_still_present(listing, corrected)]
        for split, direction in (("automatic-splits", automatic), ("corrected-splits", corrected))
        for trial in try_methods(direction, task, _METHODS, gold)
        for outcome in [trial.outcome]
    ]
    lines: dict[tuple[str, str], list[float | None]] = {}
    for row in rows:
        lines.setdefault((row.dataset, row.split), []).append(row.value)
    header = ["MAP", "Splits (corrections are model-labelled)", *_METHODS]
    return Section(rows, text_table(header, [(*key, *maps) for key, maps in lines.items()], 1))


def _precision_and_recall(path: Path, language: str) -> tuple[float | None, float | None]:
    """A word's true prefix is its first part, if our list or the catalogue's has that."""
    affixes = load_affixes(language)
    prefixes = affixes | load_affixes(language, CATALOGUE)
    splitter = Splitter(affixes, partial(is_known, language=language))
    rows = (line.split("\t") for line in read_text(path).splitlines() if "\t" in line)
    samples = [(item_key(word), parts.split(" @@")) for word, parts, *_ in rows]
    lemmas = lemmatise(Counter(word for word, _ in samples), language)
    right = proposed = due = 0
    for word, parts in samples:
        true = f"{item_key(parts[0])}-" if len(parts) > 1 else ""
        firsts = [cut.morpheme for cut in splitter.split(lemmas[word]) if is_first(cut.morpheme)]
        right += true in firsts
        proposed += len(firsts)
        due += true in prefixes
    return 100 * right / proposed if proposed else None, 100 * right / due if due else None


def _corrected(side: Side) -> Side:
    path = _CORRECTIONS / f"{side.corpus.language}.model-labelled.tsv"
    return Side(side.corpus, side.affixes, read_corrections(path, side.affixes))


def _still_present(listing: GoldList, corrected: Direction) -> Gold:
    """A morpheme that was in the corpus only through a false split cannot be compared."""
    source, target = corrected.source.sure_morphemes, corrected.target.sure_morphemes
    return group_gold(
        (ours, theirs)
        for ours, theirs in listing.pairs
        if listing.task == "terms" or (item_key(ours) in source and item_key(theirs) in target)
    )
