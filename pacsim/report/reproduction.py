"""Runs notebooks side by side, and says how they are getting on."""

import asyncio
import hashlib
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path

from pacsim.core.errors import PacsimError
from pacsim.core.files import write_text
from pacsim.core.folders import cache_folder
from pacsim.experiment.project import FRESH_VARIABLE
from pacsim.report.notebooks import NotebookRun
from pacsim.report.thumbnails import write_thumbnail

SIDE_BY_SIDE = 2
"""Each notebook uses every core when it can. A second fills the gaps, and more would only cost memory."""
_QUIET_SECONDS = 30
# Neighbours that play the same game would both compile it. The platformer is slowest; the tour needs all.
_TURNS = {"05": -1, "00": 1}


class Reproduction:
    """A notebook that fails does not stop the others."""

    def __init__(self, sources: Sequence[Path], scale: str, report: Path) -> None:
        self.sources, self.scale, self.report = sources, scale, report
        self.running: dict[str, NotebookRun] = {}
        self.finished: list[str] = []
        self.failures: list[str] = []
        self.started = self.last_spoke = time.monotonic()

    def run(self, fresh: bool = False) -> None:
        """With `fresh`, results stored before this run began are not reused."""
        if fresh:
            with self._first_attempt() as began:
                self._run_or_fail({FRESH_VARIABLE: str(began)})
        else:
            self._run_or_fail({})

    @contextmanager
    def _first_attempt(self) -> Iterator[float]:
        """When this run was first tried. A file keeps that until it succeeds, so that it too can resume."""
        identity = repr((self.sources, self.scale, self.report)).encode()
        marker = cache_folder() / "unfinished" / hashlib.sha256(identity).hexdigest()[:32]
        if marker.exists():
            print(f"Resuming the fresh run begun on {time.ctime(marker.stat().st_mtime)}.", flush=True)
        else:
            write_text(marker, "")
        yield marker.stat().st_mtime
        marker.unlink(missing_ok=True)

    def _run_or_fail(self, variables: Mapping[str, str]) -> None:
        asyncio.run(self._run_all(variables))
        if self.failures:
            raise PacsimError("\n\n".join(self.failures))

    async def _run_all(self, variables: Mapping[str, str]) -> None:
        waiting = iter(sorted(self.sources, key=lambda source: _TURNS.get(source.name[:2], 0)))

        async def lane() -> None:
            for source in waiting:
                await self._run_one(source, variables)

        async with asyncio.TaskGroup() as tasks:
            heartbeat = tasks.create_task(self._break_silences())
            await asyncio.wait([tasks.create_task(lane()) for _ in range(SIDE_BY_SIDE)])
            heartbeat.cancel()

    async def _run_one(self, source: Path, variables: Mapping[str, str]) -> None:
        number, started = source.name[:2], time.monotonic()
        tell = partial(self._say, f"{number}:")
        tell("started")
        try:
            self.running[number] = NotebookRun(source, self.scale, self.report, tell)
            written = await self.running[number].run(variables)
            write_thumbnail(self.report, number)
        except (PacsimError, OSError, RuntimeError, ValueError) as error:  # also a bad file, or no kernel
            self.failures.append(str(error) if isinstance(error, PacsimError) else f"{source.name}: {error}")
            tell(self.failures[-1].splitlines()[0])
        else:
            self.finished.append(number)
            count = f"{len(self.finished)} of {len(self.sources)}"
            tell(f"wrote {written} in {time.monotonic() - started:.0f} s ({count})")
        finally:
            self.running.pop(number, None)

    async def _break_silences(self) -> None:
        while True:
            await asyncio.sleep(1)
            if time.monotonic() - self.last_spoke > _QUIET_SECONDS:
                self._say("; ".join(f"{number}: {run.doing}" for number, run in self.running.items()))

    def _say(self, *words: str) -> None:
        self.last_spoke = time.monotonic()
        print(f"[{timedelta(seconds=round(self.last_spoke - self.started))}]", *words, flush=True)
