"""Hands memory back that a large page used. glibc would keep it for that thread for good."""

import ctypes
import gc
import threading
import time

SECONDS_BETWEEN_TRIMS = 5
IDLE_CPU_SECONDS = 0.05
M_ARENA_MAX = -8


def trim_in_background() -> None:
    """Call it before other threads start: only the main heap can be trimmed in full."""
    libc = ctypes.CDLL(None)

    def trim() -> None:
        is_busy = False
        while True:
            before = time.process_time()
            time.sleep(SECONDS_BETWEEN_TRIMS)
            was_busy, is_busy = is_busy, time.process_time() - before > IDLE_CPU_SECONDS
            if was_busy and not is_busy:
                gc.collect()  # Python's spare objects, scattered, keep whole arenas in use.
            libc.malloc_trim(0)

    if hasattr(libc, "malloc_trim"):
        libc.mallopt(M_ARENA_MAX, 1)
        threading.Thread(target=trim, daemon=True).start()
