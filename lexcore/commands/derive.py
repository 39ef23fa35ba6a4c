import argparse
import math
from collections.abc import Iterable
from pathlib import Path

from lexcore.commands.arguments import add_reading_arguments, check_output, read_options, tagged
from lexcore.commands.console import Report
from lexcore.derivation import DEFAULT_MAX_DIFF, Scored, derive, rounded
from lexcore.errors import InputError
from lexcore.tables import PairRow, ReadOptions, read_pairs, write_table

_HEADER = ("word1", "lang1", "word2", "lang2", "pos", "score")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs=2, type=tagged, metavar="LANG=FILE", help="aligned by row")
    parser.add_argument(
        "--max-diff",
        type=float,
        default=float(DEFAULT_MAX_DIFF),
        help="keep a pair whose two scores differ by at most this (default: %(default)s)",
    )
    parser.add_argument(
        "--symmetric", action="store_true", help="put the first language's word first"
    )
    parser.add_argument(
        "--decimals", type=int, default=4, choices=range(13), metavar="N", help="default: 4"
    )
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.tsv")
    add_reading_arguments(parser)


def run(args: argparse.Namespace) -> Report:
    if not 0 <= args.max_diff < math.inf:
        raise InputError("--max-diff must be a number, 0 or more.")
    (tag1, path1), (tag2, path2) = args.files
    if tag1 == tag2:
        raise InputError(f"Both files are given as {tag1}. Name two languages.")
    check_output(args.out, path1, path2)
    first, second = (_read(path, tag, read_options(args)) for tag, path in args.files)
    aligned = _align(path1, first, path2, second)
    one, other = _scored(row for row, _ in aligned), _scored(row for _, row in aligned)
    derived = derive(one, other, args.max_diff, symmetric=args.symmetric)
    rows = ((*row.pair, rounded(row.score, args.decimals)) for row in derived)
    write_table(args.out, _HEADER, rows)
    kept = len({number for row in derived for number in row.sources})
    data = {"source_pairs": len(aligned), "kept": kept, "pairs": len(derived), "out": str(args.out)}
    return Report(
        data,
        f"{kept:,} of {len(aligned):,} source pairs differ by at most {args.max_diff:g}. "
        f"Wrote {len(derived):,} pairs to {args.out}.",
    )


def _read(path: str, language: str, options: ReadOptions) -> list[PairRow]:
    rows = read_pairs(path, options, language=language, scored=True)
    for row in rows:
        if other := {row.pair.lang1, row.pair.lang2} - {language}:
            raise InputError(f"{path}, line {row.line}: a word is in {min(other)}, not {language}.")
    return rows


def _align(
    path1: str, first: list[PairRow], path2: str, second: list[PairRow]
) -> list[tuple[PairRow, PairRow]]:
    """By row, or by the `pair` column of downloaded releases, which may each leave pairs out."""
    if _are_numbered(first) and _are_numbered(second):
        by_number = {row.number: row for row in second}
        aligned = [(row, by_number[row.number]) for row in first if row.number in by_number]
    elif len(first) == len(second):
        aligned = list(zip(first, second, strict=True))
    else:
        raise InputError(
            f"{path1} has {len(first)} rows and {path2} has {len(second)}. "
            "The two files must list the same pairs in the same order."
        )
    if problems := [
        f"line {one.line} is {one.pair.pos}, but line {other.line} is {other.pair.pos}"
        for one, other in aligned
        if one.pair.pos and other.pair.pos and one.pair.pos != other.pair.pos
    ]:
        raise InputError(
            f"{path1} and {path2} differ in part of speech. Are their rows in the same order?",
            problems[:20],
        )
    return aligned


def _are_numbered(rows: list[PairRow]) -> bool:
    return len({row.number for row in rows if row.number.isdecimal()}) == len(rows)


def _scored(rows: Iterable[PairRow]) -> Scored:
    return {index: (row.pair, row.score) for index, row in enumerate(rows) if row.score is not None}
