import argparse
from dataclasses import replace

from lexcore.agreement import Figure, Ratings, measure_agreement, split_half
from lexcore.commands.arguments import add_reading_arguments, read_options
from lexcore.commands.console import Report, text_table
from lexcore.errors import InputError
from lexcore.tables import Scale, read_ratings

_TITLES = {
    "pairwise": "Pairwise-IAA",
    "mean": "Mean-IAA",
    "alpha": "Krippendorff's alpha",
    "reliability": "Split-half reliability",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ratings", help="a file with one column a rater, or one row a rating")
    parser.add_argument("--raters", nargs="+", default=(), metavar="COLUMN", help="their columns")
    parser.add_argument(
        "--scale", nargs=2, type=float, metavar=("LOW", "HIGH"), help="refuse scores outside it"
    )
    parser.add_argument("--seed", type=int, default=0, help="for the intervals and split halves")
    add_reading_arguments(parser)


def run(args: argparse.Namespace) -> Report:
    if args.seed < 0:
        raise InputError("The seed must be 0 or more.")
    options = replace(read_options(args), raters=args.raters)
    file = read_ratings(args.ratings, options, scale=args.scale and Scale(*args.scale))
    ratings = Ratings.of(file.rater, file.item, file.score)
    found = measure_agreement(ratings, seed=args.seed)
    reliability = split_half(ratings, seed=args.seed)
    figures = {"pairwise": found.pairwise, "mean": found.mean, "alpha": found.alpha}
    figures["reliability"] = (
        Figure(reliability.value, reliability.interval) if reliability else Figure()
    )
    raters = [(file.raters[rater], *rest) for rater, rest in found.with_rest.items()]
    data = {
        "raters": found.raters,
        "pairs": found.pairs,
        "ratings": found.ratings,
        **{name: figure.value for name, figure in figures.items()},
        "intervals": {name: figure.interval for name, figure in figures.items()},
        "by_rater": [{"rater": name, "with_rest": rho, "pairs": n} for name, rho, n in raters],
    }
    rows = [(_TITLES[name], figure.value, _span(figure)) for name, figure in figures.items()]
    parts = [
        f"Raters: {found.raters:,}. Pairs: {found.pairs:,}. Ratings: {found.ratings:,}.",
        text_table(["Measure", "Value", "95% interval"], rows),
        text_table(["Rater", "ρ with the rest", "Shared pairs"], raters),
    ]
    return Report(data, "\n\n".join(parts))


def _span(figure: Figure) -> str | None:
    return figure.interval and "{:.4f} to {:.4f}".format(*figure.interval)
