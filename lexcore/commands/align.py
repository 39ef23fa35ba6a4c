"""`lexgrade align`: translate morphemes or terms between two comparable corpora."""

import argparse
from pathlib import Path

from lexcore.commands.arguments import check_output, tagged
from lexcore.commands.console import ConsoleProgress, Report, text_table
from lexcore.commands.model_inputs import add_setting_flags, read_settings
from lexcore.errors import InputError
from lexcore.morphemes.affixes import CATALOGUE, load_affixes
from lexcore.morphemes.aligner import align_morphemes, translate_terms, unlisted_terms
from lexcore.morphemes.checks import check_morphemes
from lexcore.morphemes.corrections import read_corrections
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.loading import Texts, load_direction
from lexcore.morphemes.ranking import RANKING_HEADER, Rankings, ranking_rows
from lexcore.morphemes.scoring import METRICS, group_gold
from lexcore.morphemes.settings import (
    CONTEXT_MODELS,
    LIST_LENGTH,
    METHODS,
    Settings,
    checked_settings,
)
from lexcore.morphemes.storing import store_alignment
from lexcore.morphemes.trials import Trial, try_methods
from lexcore.tables import certain_text, read_word_pairs, write_table

_USUAL_TOP, _PRINTED = 10, 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("task", choices=METHODS)
    corpus = "a folder, zip or file of texts or CoNLL-U"
    add("--source", required=True, type=tagged, metavar="LANG=DIR", help=corpus)
    add("--target", required=True, type=tagged, metavar="LANG=DIR", help=corpus)
    add("--dictionary", required=True, type=Path, help="source word, target word")
    add("--method", default="best", choices=METHODS["terms"])
    add("--gold", type=Path, help="score on this list, taken out of the dictionary first")
    add("--terms", type=Path, help="translate these, one a line, not all that the dictionary lacks")
    add("--out", type=Path, help="write source, rank, target and score here")
    add("--save", type=Path, metavar="DIR", help="store both directions, for `train clear-aligned`")
    add("--top", type=int, help=f"candidates kept: {_USUAL_TOP}, or {LIST_LENGTH} with --gold")
    for option, text in (
        ("--affixes", f"an affix list in place of the built-in one, or LANG={CATALOGUE}"),
        ("--splits", "words and their parts, which overrule the splitter"),
    ):
        add(option, action="append", type=tagged, metavar="LANG=FILE", help=text)
    add_setting_flags(parser.add_argument_group("settings"), Settings)


def run(args: argparse.Namespace) -> Report:
    _check_options(args)
    progress, languages = ConsoleProgress(), (args.source[0], args.target[0])
    settings = checked_settings(read_settings(args, Settings))
    gold = args.gold and group_gold(read_word_pairs(args.gold, languages=languages))
    dictionary = read_word_pairs(args.dictionary, languages=languages)
    texts = _texts(args, *args.source), _texts(args, *args.target)
    direction = load_direction(*texts, dictionary, settings, progress)
    if args.task == "morphemes" or args.method in CONTEXT_MODELS:
        check_morphemes(direction)

    top = args.top or (LIST_LENGTH if gold else _USUAL_TOP)
    if gold:
        methods = dict.fromkeys([args.method, "spelling"])
        trials = list(try_methods(direction, args.task, methods, gold, progress))
        rankings, report = trials[0].rankings, _scores_report(trials)
    else:
        rankings = _rank(args, direction, progress)
        report = _rankings_report(rankings, top)
    if args.save:
        store_alignment(direction, args.method, args.save, progress)
    if args.out:
        write_table(args.out, RANKING_HEADER, ranking_rows(rankings, top))
    return report


def _check_options(args: argparse.Namespace) -> None:
    if args.method not in METHODS[args.task]:
        raise InputError(f"{args.method} translates terms, not morphemes.")
    if args.save and args.task != "morphemes":
        raise InputError("--save goes with `align morphemes`. It stores term translations too.")
    if args.terms and (args.gold or args.task != "terms"):
        raise InputError("--terms goes with `align terms`, and not with --gold.")
    if args.top is not None and not 1 <= args.top <= LIST_LENGTH:
        raise InputError(f"--top must be from 1 to {LIST_LENGTH}.")
    lists = [*(args.affixes or ()), *(args.splits or ())]
    tagged_files = (path for _, path in (args.source, args.target, *lists))
    check_output(args.out, args.dictionary, args.gold, args.terms, *tagged_files)
    for language, _ in lists:
        if language not in (args.source[0], args.target[0]):
            raise InputError(f"{language} is the language of neither corpus.")


def _texts(args: argparse.Namespace, language: str, location: str) -> Texts:
    listing, splits = (dict(given or ()).get(language) for given in (args.affixes, args.splits))
    affixes = load_affixes(language, listing) if splits else ()
    corrections = read_corrections(splits, affixes, language) if splits else {}
    return Texts(language, Path(location), listing, corrections)


def _rank(args: argparse.Namespace, direction: Direction, progress: ConsoleProgress) -> Rankings:
    if args.task == "morphemes":
        return align_morphemes(direction, args.method)
    if args.terms:
        lines = certain_text(args.terms, args.source[0]).splitlines()
        if not (terms := [term for line in lines if (term := line.strip('",; \t'))]):
            raise InputError(f"{args.terms} lists no terms.")
    else:
        terms = unlisted_terms(direction)
    return translate_terms(direction, args.method, terms, progress)


def _scores_report(trials: list[Trial]) -> Report:
    rows = [(trial.method, "all", *trial.outcome.overall) for trial in trials]
    rows += [(t.method, "spelled differently", *t.outcome.differently_spelled) for t in trials]
    chosen, baseline = trials[0].outcome.figures(), trials[-1].outcome.figures()
    data = {"method": trials[0].method, **chosen, "spelling": baseline}
    return Report(data, text_table(["Method", "Items", "n", *METRICS.values()], rows, digits=1))


def _rankings_report(rankings: Rankings, top: int) -> Report:
    data = [dict(zip(RANKING_HEADER, row, strict=True)) for row in ranking_rows(rankings, top)]
    rows = [
        (item, ", ".join(f"{text} ({score:.2f})" for text, score in found[: min(top, _PRINTED)]))
        for item, found in rankings.items()
    ]
    return Report(data, text_table(["Source", "Translations"], rows))
