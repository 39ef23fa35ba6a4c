from lexcore.errors import InputError

MAX_BYTES = 256 * 2**20
MAX_UNPACKED_BYTES = 256 * 2**20
MAX_ROWS = 5_000_000
MAX_LINE_CHARACTERS = 1_000_000
MAX_COLUMNS = 5_000
MAX_CELLS = 30_000_000


def check_limit(name: str, amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise InputError(f"{name}: more than {limit:,} {unit}, which is the limit.")
