"""A search's scores on disk, as JSON lines: a header, then a line for each generation.

No optimiser is saved. A new one, told the same scores, arrives at the same state.
"""

import json
import math
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

from pacsim.core.errors import InputError, file_error
from pacsim.core.files import MEGABYTE, FilePath, read_text, write_text
from pacsim.core.folders import cache_folder
from pacsim.experiment.fingerprint import fingerprint

Outcome: TypeAlias = dict[str, Any]
"""One evaluation: its `score`, and whatever else the fitness reported."""

VERSION = 1
_FORMAT = "pacsim-checkpoint"
_SECONDS_BETWEEN_WRITES = 1.0


class Checkpoint:
    """Lines are only appended, and each names its generation, so a torn or repeated line does no harm."""

    def __init__(self, path: FilePath | None, identity: str) -> None:
        """Without a path, it lives in the cache folder until its search is finished."""
        self.temporary = path is None
        self.path = Path(path or cache_folder() / "checkpoints" / f"{identity}.jsonl").expanduser()
        self._header = {"format": _FORMAT, "version": VERSION, "search": identity}
        self._saved: dict[int, dict[str, Any]] = {}
        self._unwritten: list[dict[str, Any]] = []
        self._last_candidate: Any = None
        self._written_at = time.monotonic()
        if self.path.exists():
            self._read()
        elif not self.temporary:
            self._create()  # so that a bad path is found before any work is done

    @classmethod
    def open(cls, where: FilePath | bool | None, *search: Any) -> "Checkpoint | None":
        """The checkpoint of the search that these things define, if it is to have one."""
        if not where:
            return None
        identity = fingerprint(*search)
        if where is True:
            return cls(None, identity) if identity else None
        if identity is None:
            raise InputError(
                "This search cannot have a checkpoint: its optimiser or fitness holds something, such as an "
                "open file, whose changes could not be noticed."
            )
        return cls(where, identity)

    def _create(self) -> None:
        write_text(self.path, json.dumps(self._header) + "\n")

    def _read(self) -> None:
        lines = read_text(self.path, max_bytes=1024 * MEGABYTE).strip().split("\n")
        header, *entries = map(_parsed, lines)
        if lines == [""] or (self.temporary and header != self._header):
            self._create()
        elif header.get("format") != _FORMAT:
            raise file_error(self.path, 1, "not a pacsim checkpoint; choose another file")
        elif header.get("version") != VERSION:
            raise file_error(self.path, 1, f"format version {header.get('version')!r} needs another pacsim")
        elif header != self._header:
            raise self._mismatch("its optimiser, fitness, parameters or code were different")
        else:
            self._saved = {entry["generation"]: entry for entry in entries if _is_whole(entry)}

    def _mismatch(self, cause: str) -> InputError:
        advice = "Delete it to start afresh, or choose another file"
        return file_error(self.path, None, f"this is the checkpoint of another search: {cause}. {advice}")

    def recall(self, generation: int, candidates: Sequence[Any]) -> list[Outcome] | None:
        """What these candidates scored before, if the search has been here."""
        entry = self._saved.pop(generation, None)
        if entry is None:
            return None
        same = "last" not in entry or entry["last"] == fingerprint(candidates[-1])
        if not same or len(entry["outcomes"]) != len(candidates):
            if self.temporary:
                self.path.unlink(missing_ok=True)
            raise self._mismatch(
                f"in generation {generation} the optimiser proposed other candidates, as happens when it "
                "draws from any generator but its own `rng`"
            )
        return entry["outcomes"]

    def add(self, generation: int, candidates: Sequence[Any], outcomes: list[Outcome]) -> None:
        self._unwritten.append({"generation": generation, "outcomes": outcomes})
        self._last_candidate = candidates[-1]
        if time.monotonic() - self._written_at > _SECONDS_BETWEEN_WRITES:
            self.write()

    def write(self) -> None:
        if not self._unwritten:
            return
        if not self.path.exists():
            self._create()
        self._unwritten[-1]["last"] = fingerprint(self._last_candidate)
        lines = [json.dumps(entry, separators=(",", ":")) for entry in self._unwritten]
        with self.path.open("a", encoding="utf-8") as file:
            file.write("\n".join(["", *lines]))  # on a new line, whatever a kill left of the last
        self._unwritten, self._written_at = [], time.monotonic()

    def finish(self) -> None:
        if self.temporary:
            self._unwritten = []
            self.path.unlink(missing_ok=True)


def _parsed(line: str) -> dict[str, Any]:
    try:
        entry = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return entry if isinstance(entry, dict) else {}


def _is_whole(entry: dict[str, Any]) -> bool:
    outcomes = entry.get("outcomes")
    return (
        isinstance(entry.get("generation"), int)
        and isinstance(outcomes, list)
        and all(isinstance(each, dict) and isinstance(each.get("score"), float) for each in outcomes)
        and not any(math.isnan(each["score"]) for each in outcomes)
    )
