"""The program that a team file runs inside.

A process of its own keeps the team's modules, random state and crashes away from the user's session, and is
the one thing that can always be stopped.
"""

import _thread
import io
import math
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from typing import Any

from pacsim.core.sources import PACKAGE
from pacsim.interop.berkeley.messages import GRACE_SECONDS, Foul, Reply, Unusable, receive, send
from pacsim.interop.berkeley.team_runner import TeamRunner

MAX_PRINTED = 100_000  # characters for each call of the team's code
SHOWN_FRAMES = 12


class _OutOfTime(BaseException):
    """Not an Exception, so that a team's `except Exception` lets it by."""


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        return super().write(text[: MAX_PRINTED - self.tell()]) or len(text)

    def take(self) -> str:
        text = self.getvalue()
        self.seek(0)
        self.truncate()
        return text


class Host:
    def __init__(self) -> None:
        # The pipes move out of the way of a team that reads its input or prints beneath Python.
        self.requests, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = self.printed = _Printed()
        self.allowed = self.deadline = math.inf
        self.replying = threading.Lock()

    def serve(self) -> None:
        runner = TeamRunner()
        signal.signal(signal.SIGINT, self._on_interrupt)
        threading.Thread(target=self._watch_the_clock, daemon=True).start()
        while True:
            try:
                name, self.allowed, arguments = receive(self.requests)
                started = time.monotonic()
                outcome, value = self._attempt(getattr(runner, name), arguments)
                with self.replying:
                    send(self.replies, outcome, value, time.monotonic() - started, self.printed.take())
            except (EOFError, OSError):  # the run is over
                return

    def _attempt(self, request: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, Any]:
        try:
            try:
                self.deadline = time.monotonic() + self.allowed
                return "done", request(*arguments)
            finally:
                self.deadline = math.inf
        except Unusable as error:
            return "unusable", str(error)
        except Foul as error:
            return "foul", str(error)
        except _OutOfTime as error:
            return "foul", self._hang_report(traceback.extract_tb(error.__traceback__))
        except BaseException as error:
            summary = "".join(traceback.format_exception_only(error)).rstrip()
            return "foul", _teams_frames(traceback.extract_tb(error.__traceback__)) + summary

    def _hang_report(self, frames: Iterable[traceback.FrameSummary]) -> str:
        return f"{_teams_frames(frames)}No answer within {self.allowed:g} s."

    def _on_interrupt(self, *_: object) -> None:
        if time.monotonic() > self.deadline:  # otherwise it is Ctrl-C, which the game's process deals with
            raise _OutOfTime

    def _watch_the_clock(self) -> None:
        """An interrupt keeps the team's memory for the next game. If that fails, the process ends."""
        while True:
            time.sleep(0.05)
            if (late := time.monotonic() - self.deadline) > GRACE_SECONDS:
                stack = traceback.extract_stack(sys._current_frames()[threading.main_thread().ident or 0])
                with self.replying:
                    try:
                        send(self.replies, *Reply("gone", self._hang_report(stack), 0, self.printed.take()))
                    finally:
                        os._exit(1)
            if late > 0:
                _thread.interrupt_main()


def _teams_frames(frames: Iterable[traceback.FrameSummary]) -> str:
    own = [frame for frame in frames if not frame.filename.startswith((f"{PACKAGE}{os.sep}", "<frozen"))]
    return "".join(traceback.format_list(own[-SHOWN_FRAMES:]))


if __name__ == "__main__":
    Host().serve()
