"""Commands that work on files, with no server and no set-up.

A command is a module here, named in `COMMANDS`, with `add_arguments(parser)` and
`run(args) -> Report`. Only the chosen module is imported, which keeps start-up short.
"""

import argparse
import importlib
import sys

from lexcore.errors import InputError

COMMANDS = {
    "agreement": "Agreement between the raters of a ratings file",
    "derive": "Derive a cross-lingual set from two scored files",
    "evaluate": "Score predictions against a gold file",
    "train": "Train a model",
    "predict": "Score word pairs with a trained model",
    "vectors": "Export a trained space as a word2vec file",
    "align": "Align morphemes or translate terms between two corpora",
    "reproduce": "Rerun the papers' experiments",
}


def run_command(name: str, arguments: list[str]) -> int:
    """Run the command and return its exit status."""
    command = importlib.import_module(f"{__name__}.{name}")
    parser = argparse.ArgumentParser(prog=f"lexgrade {name}", description=COMMANDS[name])
    parser.add_argument("--json", action="store_true", help="print one JSON value")
    command.add_arguments(parser)
    args = parser.parse_args(arguments)
    try:
        report = command.run(args)
    except InputError as error:
        print(f"lexgrade {name}: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        raise
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"lexgrade {name}: {place}{error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    print(report.as_json() if args.json else report.text)
    return 0
