"""Tables 1 to 5 of the morpheme paper, and the questions that it leaves open."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from lexcore.commands.console import ConsoleProgress, Report, text_table
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.loading import Texts, load_direction
from lexcore.morphemes.public import LANGUAGES, TERM_LISTS, corpus_folder
from lexcore.morphemes.ranking import RANKING_HEADER, ranking_rows
from lexcore.morphemes.scoring import METRICS, group_gold
from lexcore.morphemes.settings import LIST_LENGTH, METHODS, Settings
from lexcore.morphemes.trials import Trial, try_methods
from lexcore.reproduce.alignment.lists import GoldList, Lists, usual_folder
from lexcore.reproduce.alignment.paper import PAPER_TABLES
from lexcore.reproduce.alignment.splitter import cost_of_splitting, splitter_accuracy
from lexcore.reproduce.results import Row, Section
from lexcore.tables import write_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lists",
        type=Path,
        metavar="DIR",
        default=usual_folder(),
        help="gold lists and a dictionary to use in place of the catalogue's",
    )
    parser.add_argument("--dictionary", type=Path, help="English word, French word")
    parser.add_argument("--corpora", nargs="+", choices=TERM_LISTS, default=list(TERM_LISTS))
    parser.add_argument("--tasks", nargs="+", choices=METHODS, default=list(METHODS))
    parser.add_argument(
        "--clear", action="store_true", help="instead, measure CLEAR with an extended dictionary"
    )
    parser.add_argument("--seed", type=int, default=0, help="of CLEAR's training")


def run(args: argparse.Namespace) -> Report:
    if args.clear:
        from lexcore.reproduce.alignment.extension import measure_extension

        sections = [measure_extension(args.seed, args.predictions)]
    else:
        sections = list(_sections(args, Lists(args.lists, args.dictionary)))
    rows = [row._asdict() for section in sections for row in section.rows]
    return Report(rows, "\n\n".join(section.text for section in sections))


def _sections(args: argparse.Namespace, lists: Lists) -> Iterator[Section]:
    progress = ConsoleProgress()
    dictionary = lists.dictionary(progress)
    directions = {}
    for name in args.corpora:
        english, french = (Texts(tag, corpus_folder(name, tag, progress)) for tag in LANGUAGES)
        directions[name] = load_direction(english, french, dictionary, Settings(), progress)
    for task in args.tasks:
        for name, direction in directions.items():
            for gold in lists.gold(task, name, direction):
                yield _table(direction, gold, args.predictions)
                if task == "morphemes":
                    yield _table(direction.reversed(), gold.reversed(), args.predictions)
    yield from splitter_accuracy(lists)
    if "wind-energy" in directions:
        progress("Aligning with corrected splits", 0, 0)
        yield cost_of_splitting(directions["wind-energy"], lists, args.tasks)
    yield Section([], lists.note)


def _table(direction: Direction, gold: GoldList, folder: Path | None) -> Section:
    dataset = f"{gold.name}.{direction.source.corpus.language}-{direction.target.corpus.language}"
    ConsoleProgress()(f"Scoring {dataset}", 0, 0)
    trials = list(try_methods(direction, gold.task, METHODS[gold.task], group_gold(gold.pairs)))
    for trial in trials if folder else ():
        path = Path(folder or "", trial.method, f"{dataset}.all.tsv")
        write_table(path, RANKING_HEADER, ranking_rows(trial.rankings, LIST_LENGTH))
    return Section(
        [row for trial in trials for row in _rows(trial, dataset)], _text(trials, dataset)
    )


def _rows(trial: Trial, dataset: str) -> Iterator[Row]:
    overall, different, coverage = trial.outcome
    for metric, value in overall._asdict().items():
        yield Row(trial.method, dataset, "all", metric, value, coverage)
    for metric, value in different._asdict().items():
        yield Row(trial.method, dataset, "differently-spelled", metric, value, None)


def _text(trials: list[Trial], dataset: str) -> str:
    number, published = PAPER_TABLES.get(dataset.replace(".model-labelled", ""), ("", {}))
    overall, different, _ = trials[0].outcome
    header = ["", *METRICS.values(), f"MAP, {different.n} spelled differently"]
    header += [f"Paper: {' / '.join(METRICS.values())}"] * bool(published)
    lines = [
        [trial.method, *trial.outcome.overall[1:], trial.outcome.differently_spelled.map]
        + [" / ".join(map(str, published.get(trial.method, ())))] * bool(published)
        for trial in trials
    ]
    title = f"Table {number}: " * bool(number) + f"{dataset}, {overall.n} items"
    return f"{title}\n{text_table(header, lines, digits=1)}"
