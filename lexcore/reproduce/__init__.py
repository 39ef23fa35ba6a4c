"""The papers' experiments. Each module has `add_arguments(parser)` and `run(args) -> Report`."""
