"""Lets Ctrl-C, which only the main thread hears, stop the work in other threads."""

import threading
from contextvars import ContextVar

stop_signal: ContextVar[threading.Event | None] = ContextVar("stop_signal", default=None)


def check_for_stop() -> None:
    """Long work calls this several times a second."""
    signal = stop_signal.get()
    if signal is not None and signal.is_set():
        raise KeyboardInterrupt
