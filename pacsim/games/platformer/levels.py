"""Levels as text, a character to a cell, in the symbols of the Mario AI Framework (Khalifa, 2019)."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pacsim.core.errors import InputError, file_error
from pacsim.core.files import FilePath, is_file, is_folder, read_text, text_files
from pacsim.core.records import Record
from pacsim.games.platformer.cells import MEANINGS
from pacsim.games.platformer.state import MAX_COLUMNS, MAX_ROWS, START_X, START_Y, TILE

MAPS = Path(__file__).parent / "maps"
USUAL_ROWS = 15
MIN_COLUMNS = 4
MAX_LEVELS = 2000
MAX_CROWD, CROWD_COLUMNS = 100, 30  # so that every enemy in range has a place in the list of bodies

# There are no extra lives here, so the blocks that hold one hold a coin.
_SYNONYMS = str.maketrans("E!@<>[]L1", "gQ?ttttC2")
_KNOWN = frozenset(MEANINGS) | {chr(code) for code in _SYNONYMS} | {"*"}
_SEPARATORS = re.compile(r"[,;\t]")


@dataclass(frozen=True)
class Level:
    """A checked level. Make one with `Level.parse` or `Level.read`; `print` shows it."""

    name: str
    rows: tuple[str, ...]

    @classmethod
    def read(cls, path: FilePath) -> "Level":
        return cls.parse(read_text(path), Path(path).stem, source=path)

    @classmethod
    def parse(cls, text: str, name: str = "level", source: FilePath | None = None) -> "Level":
        lines = _grid_lines(text, source or name)
        rows = _with_cannons_spelled_out([row.translate(_SYNONYMS) for row in lines.values()])
        level = cls(name, ("-" * len(rows[0]),) * (USUAL_ROWS - len(rows)) + tuple(rows))
        _check_landmarks(level, lines, source or name)
        return level

    @classmethod
    def from_record(cls, level: Record, name: str) -> "Level":
        grid = level["symbols"][: level["columns"], : level["rows"]].T
        return cls(name, tuple(row.tobytes().decode() for row in grid))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def grid(self) -> np.ndarray:
        """The symbols' character codes, by row and column."""
        return np.frombuffer("".join(self.rows).encode(), np.uint8).reshape(len(self.rows), self.width)

    @property
    def exit_column(self) -> int:
        """That of the `F`, or else the last."""
        return next((row.index("F") for row in self.rows if "F" in row), self.width - 1)

    @property
    def start(self) -> tuple[float, float]:
        """In the cell marked `M`, or else above the third column."""
        for number, row in enumerate(self.rows):
            if "M" in row:
                return TILE * row.index("M") + 8.0, TILE * number + 15.0
        return START_X, START_Y

    def write_into(self, level: Record) -> None:
        level["columns"], level["rows"], level["exit_column"] = self.width, len(self.rows), self.exit_column
        level["start_x"], level["start_y"] = self.start
        level["symbols"][: self.width, : len(self.rows)] = self.grid.T

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        return f"<Level {self.name}: {self.width} columns>"


def read_levels(place: FilePath) -> tuple[Level, ...]:
    """The level in a file, those in a folder's `.txt` files, or the shipped one of this name."""
    if is_folder(place) and str(place).strip():
        if not 0 < len(files := text_files(place)) <= MAX_LEVELS:
            raise file_error(
                place, None, f"holds {len(files):,} .txt levels, where 1 to {MAX_LEVELS:,} are needed"
            )
        return tuple(map(Level.read, files))
    shipped = {file.stem: file for file in text_files(MAPS)}
    if not (file := place if is_file(place) else shipped.get(str(place).lower())):
        raise InputError(
            f"No level file or folder {str(place)!r:.300}. The built-in levels are {', '.join(shipped)}."
        )
    return (Level.read(file),)


def _grid_lines(text: str, source: FilePath) -> dict[int, str]:
    """The rows by line number, without blank lines, separators between cells, or a title."""
    cleaned = (_SEPARATORS.sub("", line).strip() for line in text.splitlines())
    lines = {number: line for number, line in enumerate(cleaned, 1) if line}
    if not lines:
        raise file_error(source, None, "the level is empty")
    widths = Counter(len(line) for line in lines.values() if _KNOWN.issuperset(line))
    width = widths.most_common(1)[0][0] if widths else None
    for number, line in list(lines.items()):
        if width is None or not _is_title(line, width):
            break
        del lines[number]
    for number, line in lines.items():
        if unknown := next((symbol for symbol in line if symbol not in _KNOWN), None):
            where = f"{unknown!r} in column {line.index(unknown) + 1}"
            raise file_error(
                source, number, f"unknown symbol {where}; the symbols are {''.join(sorted(_KNOWN))}"
            )
        if width is not None and len(line) != width:
            raise file_error(source, number, f"this row has {len(line)} cells, but others have {width}")
    if len(lines) > MAX_ROWS:
        raise file_error(source, list(lines)[MAX_ROWS], f"a level has at most {MAX_ROWS} rows")
    if not MIN_COLUMNS <= (width or 0) <= MAX_COLUMNS:
        raise file_error(source, None, f"a level has {MIN_COLUMNS} to {MAX_COLUMNS:,} columns, not {width:,}")
    return lines


def _is_title(line: str, width: int) -> bool:
    """Words, as against a row with a slip in it."""
    return len(line) != width and not _KNOWN.issuperset(line) and 2 * line.count("-") < len(line)


def _with_cannons_spelled_out(rows: list[str]) -> list[str]:
    """A stack of `*` is a muzzle on a shaft."""
    return [
        re.sub(r"\*", lambda star, above=above: "b" if above[star.start()] == "*" else "B", row)  # type: ignore[misc]
        for above, row in zip(["-" * len(rows[0]), *rows], rows, strict=False)
    ]


def _check_landmarks(level: Level, lines: dict[int, str], source: FilePath) -> None:
    starts = [number for number, line in lines.items() for _ in range(line.count("M"))]
    if len(starts) > 1:
        raise file_error(source, starts[1], "a second start, M")
    exits = [(number, mark.start()) for number, line in lines.items() for mark in re.finditer("F", line)]
    for number, column in exits:
        if column != level.exit_column:
            raise file_error(source, number, f"a second exit, F, in column {column + 1}")
    if TILE * level.exit_column <= level.start[0]:
        raise file_error(source, exits[0][0] if exits else None, "the exit must be to the right of the start")
    pipe_tops = np.diff(level.grid == ord("T"), axis=0, prepend=False) & (level.grid == ord("T"))
    per_column = np.isin(level.grid, list(b"gkryGKRY")).sum(axis=0) + pipe_tops.sum(axis=0) / 2
    crowds = np.convolve(per_column, np.ones(CROWD_COLUMNS))
    if crowds.max() > MAX_CROWD:
        where = f"the {CROWD_COLUMNS} columns up to column {min(crowds.argmax() + 1, level.width)}"
        raise file_error(source, None, f"{crowds.max():.0f} enemies in {where}; the limit is {MAX_CROWD}")
