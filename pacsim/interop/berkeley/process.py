"""The game's end of the process that a team file runs in."""

import math
import os
import subprocess
import sys
import threading
import time
import weakref
from contextlib import suppress
from pickle import UnpicklingError
from typing import Any

from pacsim.core.interrupt import check_for_stop, stop_signal
from pacsim.core.sources import PACKAGE
from pacsim.interop.berkeley.messages import GRACE_SECONDS, Reply, receive, send


class TeamProcess:
    """It ends when this object is dropped, or when the team overruns and cannot be interrupted."""

    def __init__(self, muted: bool) -> None:
        search_path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(PACKAGE.parent)]))
        self._child = _Child(
            [sys.executable, "-P", "-m", "pacsim.interop.berkeley.host"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if muted else None,
            # With a fixed hash seed, a team that walks a set of strings plays the same game every time.
            env={**os.environ, "PYTHONPATH": search_path, "PYTHONHASHSEED": "0"},
        )
        threading.Thread(target=self._child.guard, daemon=True).start()
        self.close = weakref.finalize(self, self._child.dismiss)

    def request(self, name: str, allowed: float, *arguments: Any) -> Reply:
        """Call a method of the `TeamRunner`, which has `allowed` seconds to answer."""
        child: Any = self._child
        child.deadline, child.stop = time.monotonic() + allowed + 4 * GRACE_SECONDS, stop_signal.get()
        try:
            send(child.stdin, name, allowed, arguments)
            return Reply(*receive(child.stdout))
        except (EOFError, OSError, UnpicklingError):
            overran = time.monotonic() > child.deadline
            self.close()
            check_for_stop()
            ending = f"Its process ended, with code {child.returncode}."
            return Reply("gone", f"No answer within {allowed:g} s." if overran else ending)
        except BaseException:
            child.kill()
            raise
        finally:
            child.deadline, child.stop = math.inf, None


class _Child(subprocess.Popen):
    deadline = math.inf
    stop: threading.Event | None = None

    def guard(self) -> None:
        """The last resort, against a team stuck in compiled code. Killing it ends the wait for its reply."""
        while self.returncode is None:
            time.sleep(0.1)
            if time.monotonic() > self.deadline or (self.stop and self.stop.is_set()):
                self.kill()

    def dismiss(self) -> None:
        """Let it close its files and go."""
        for pipe in (self.stdin, self.stdout):
            with suppress(OSError):
                pipe.close()  # type: ignore[union-attr]
        try:
            self.wait(4 * GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            self.kill()
            self.wait()
