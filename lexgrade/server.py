"""The web server and the job workers, run and stopped as one."""

import gc
import importlib
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import psutil
from django.db import connections
from django.urls import reverse
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from lexcore.errors import InputError
from lexgrade.lifeline import end_with_parent
from lexgrade.memory import trim_in_background

EVERY_ADDRESS = ("0.0.0.0", "::")


def resolve_free_address(host: str, port: int) -> str:
    """Granian shares ports, so a second server would otherwise take half of the requests."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error}") from error


def names_of(host: str) -> list[str]:
    """The names by which browsers reach a server that listens on `host`."""
    names = [host]
    if host in EVERY_ADDRESS:
        cards = psutil.net_if_addrs().values()
        names += [socket.gethostname(), *(entry.address for card in cards for entry in card)]
    return [f"[{name}]" if ":" in name else name for name in names]


def run_web_server(address: str, port: int, processes: int) -> None:
    """Serve until interrupted."""
    connections.close_all()
    Granian(
        "lexgrade.wsgi",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=processes,
        blocking_threads=8,
        backpressure=1024,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=3,
        log_level=LogLevels.error,
    ).serve(target_loader=_load_application)


def _load_application(module: str) -> Callable[..., Any]:
    trim_in_background()
    end_with_parent()
    # A rating lets go of the interpreter at each query. Beside an import in another thread, it
    # would wait the usual 5 ms to get it back, dozens of times.
    sys.setswitchinterval(0.0005)
    application = importlib.import_module(module).application
    # Load the views before the first request, and spare the collector from visiting them.
    reverse("healthz")
    gc.freeze()
    return application


@contextmanager
def kept_running(commands: list[list[str]], once: threading.Event | None = None) -> Iterator[None]:
    """Run the commands for the length of the block, starting again any that ends."""
    processes: dict[int, subprocess.Popen] = {}
    stopping = threading.Event()

    def watch() -> None:
        while once and not once.wait(0.1) and not stopping.is_set():
            pass
        while not stopping.is_set():
            for place, command in enumerate(commands):
                if place not in processes or processes[place].poll() is not None:
                    # Spared Ctrl-C. In a session of its own, Linux would ignore its niceness.
                    processes[place] = subprocess.Popen(command, process_group=0)
            stopping.wait(2)

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join()
        # Jobs survive a kill and resume, whereas a polite stop would wait for them.
        for process in processes.values():
            process.kill()
            process.wait()
