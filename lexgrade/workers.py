def worker_commands() -> list[list[str]]:
    """Prepare the broker, and return the command line of each worker that `serve` runs."""
    return []
