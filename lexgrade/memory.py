"""Hands memory back that a large page used. glibc would keep it for that thread for good."""

import ctypes
import threading
import time

SECONDS_BETWEEN_TRIMS = 5
M_ARENA_MAX = -8


def trim_in_background() -> None:
    """Call it before other threads start: only the main heap can be trimmed in full."""
    libc = ctypes.CDLL(None)

    def trim() -> None:
        while True:
            time.sleep(SECONDS_BETWEEN_TRIMS)
            libc.malloc_trim(0)

    if hasattr(libc, "malloc_trim"):
        libc.mallopt(M_ARENA_MAX, 1)
        threading.Thread(target=trim, daemon=True).start()
