"""What an aligner's additions to the dictionary do for CLEAR, in English and Italian.

The comparable corpora are the definitions of the English and Italian wordnets.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from lexcore.benchmarks import graded_set
from lexcore.catalogue import fetch
from lexcore.commands.console import ConsoleProgress
from lexcore.entailment.pair_lists import fetch_resources, translations
from lexcore.entailment.settings import ClearSettings
from lexcore.models import Dictionary, Inputs, find_kind, make_settings
from lexcore.models.inputs import StoredAligner
from lexcore.morphemes.loading import Texts, load_direction
from lexcore.morphemes.settings import Settings
from lexcore.morphemes.storing import store_alignment
from lexcore.reproduce.graded import measure
from lexcore.reproduce.results import Row, Section, progress_of, results_table
from lexcore.tables import read_text, write_table
from lexcore.vectors.sources import DEFAULT_ENCODER
from lexcore.wordnet import load_wordnet

_DATASETS = ("it", "en-it")
_FEW_WORDS = 5000


def measure_extension(seed: int, predictions: Path | None) -> Section:
    settings = make_settings(ClearSettings, {"seed": seed})
    full = Inputs(
        vectors=dict.fromkeys(("en", "it"), DEFAULT_ENCODER),
        wordnet=True,
        dictionaries=[Dictionary("it", "omw-it"), Dictionary("it", "muse-it")],
        benchmark=[pair for name in _DATASETS for pair in graded_set(name).pairs],
    )
    fetch_resources(full, ConsoleProgress())
    rows: list[Row] = []
    notes: list[str] = []
    with TemporaryDirectory() as name:
        folder = Path(name)
        texts = _definitions(folder)
        small = replace(full, dictionaries=[_commonest(folder / "small.tsv")])
        for size, inputs in (("full", full), (str(_FEW_WORDS), small)):
            pairs = [pair for given in inputs.dictionaries for pair in translations(given, "en")]
            direction = load_direction(*texts, pairs, Settings())
            store_alignment(direction, "best", folder / size, progress_of(f"aligner, {size}"))
            aligned = replace(inputs, aligners=[StoredAligner(folder / size)])
            rows += _compare(aligned, settings, size, predictions, notes)
    return Section(rows, "\n".join([results_table("ρ, all pairs", rows), "", *notes]))


def _compare(
    inputs: Inputs, settings: ClearSettings, size: str, folder: Path | None, notes: list[str]
) -> Iterator[Row]:
    for kind in map(find_kind, ("clear", "clear-aligned")):
        model = f"{kind.name}.{size}"
        trained = kind.train(inputs, settings, progress_of(model), None)
        notes += [f"{model}: {note}" for note in trained.notes]
        for dataset in _DATASETS:
            scores = trained.model.score(graded_set(dataset).pairs)
            yield measure(model, dataset, "all", scores, folder)


def _definitions(folder: Path) -> tuple[Texts, Texts]:
    rows = (line.split("\t") for path in fetch("omw-it") for line in read_text(path).splitlines())
    italian = [row[-1] for row in rows if row[1:2] in (["ita:def"], ["ita:exe"])]
    for language, lines in (("en", load_wordnet().glosses), ("it", italian)):
        (folder / f"{language}.txt").write_text("\n".join(lines), encoding="utf-8")
    return Texts("en", folder / "en.txt"), Texts("it", folder / "it.txt")


def _commonest(path: Path) -> Dictionary:
    """MUSE lists the commonest English words first."""
    pairs = translations(Dictionary("it", "muse-it"), "en")
    kept = set(list(dict.fromkeys(pair.word1 for pair in pairs))[:_FEW_WORDS])
    write_table(path, ("en", "it"), (pair for pair in pairs if pair.word1 in kept))
    return Dictionary("it", path)
