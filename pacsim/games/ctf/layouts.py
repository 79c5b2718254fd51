"""Reads boards in the Berkeley contest's `.lay` format, and finds them by name."""

import re
from pathlib import Path

from pacsim.core.errors import InputError, file_error
from pacsim.core.files import MEGABYTE, FilePath, is_file, read_text
from pacsim.core.parameters import whole_number
from pacsim.core.rng import MAX_SEED
from pacsim.games.ctf.state import COLOURS, MAX_CELLS, MAX_SIDE, PLAYERS

SHIPPED = {path.stem: path for path in sorted((Path(__file__).parent / "maps").glob("*.lay"))}

Rows = tuple[str, ...]
"""A layout's lines, top first, holding only `%`, `.`, `o`, `1` to `4` and spaces."""


def random_seed(layout: str) -> int | None:
    """The n of `RANDOM<n>`; 0 for a new board each game; None if it names no random board."""
    named = re.fullmatch(r"random([0-9]*)", layout, re.IGNORECASE)
    return whole_number("The seed of a RANDOM board", named[1] or 0, 0, MAX_SEED) if named else None


def find_layout(layout: str) -> Rows:
    """A layout given as its text, a shipped name or a file. As in the contest, `layouts/` is searched too."""
    if "\n" in layout:
        return parse_layout(layout)
    places = [Path(folder, layout + suffix) for folder in ("", "layouts") for suffix in ("", ".lay")]
    for path in (SHIPPED.get(layout.lower()), *places):
        if path and is_file(path):
            return read_layout(path)
    raise InputError(
        f"There is no layout {layout!r:.200}. Give a .lay file, RANDOM, RANDOM<seed>, or one of "
        f"{', '.join(SHIPPED)}. The contest's own boards are not shipped: give the path of yours."
    )


def read_layout(path: FilePath) -> Rows:
    return parse_layout(read_text(path, MEGABYTE), path)


def parse_layout(text: str, source: FilePath = "the layout") -> Rows:
    """Blank lines, and titles above or below the walls, are passed over."""
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    walled = [place for place, (_, line) in enumerate(lines) if line.startswith("%%")]
    if not walled:
        raise file_error(source, None, "no board found: it must be walled all round with %")
    lines = lines[walled[0] :]
    while "%" not in (lines[-1][1][0], lines[-1][1][-1]):
        lines.pop()
    width, height = len(lines[0][1]), len(lines)
    if max(width, height) > MAX_SIDE:
        raise file_error(source, None, f"the board is {width} by {height}; the limit is {MAX_SIDE} each way")
    for place, (number, line) in enumerate(lines):
        if cause := _fault_in_row(line, width, is_edge=place in (0, height - 1)):
            raise file_error(source, number, cause)
    _check_starts(lines, source)
    if (floor := sum(width - line.count("%") for _, line in lines)) > MAX_CELLS:
        raise file_error(source, None, f"the board has {floor:,} floor cells; the limit is {MAX_CELLS:,}")
    return tuple(re.sub(r"[^%.o1-4]", " ", line) for _, line in lines)


def _fault_in_row(line: str, width: int, is_edge: bool) -> str | None:
    if "\t" in line:
        return "a tab could stand for any number of cells; use spaces"
    if len(line) != width:
        return f"this row has {len(line)} cells, but the first has {width}"
    if set(line if is_edge else line[0] + line[-1]) != {"%"}:
        return "the board must be walled all round with %"
    if "O" in line:
        return "write a capsule as a lower-case o, and floor as a space"
    return None


def _check_starts(lines: list[tuple[int, str]], source: FilePath) -> None:
    for index in range(PLAYERS):
        mark, team = str(index + 1), index & 1
        found = [(number, x) for number, line in lines for x, tile in enumerate(line) if tile == mark]
        if not found:
            raise file_error(source, None, f"the start marked {mark} is missing; a board needs 1, 2, 3 and 4")
        if len(found) > 1:
            raise file_error(source, found[1][0], f"a second start is marked {mark}")
        if (2 * found[0][1] >= len(lines[0][1])) != team:
            half = ("left", "right")[team]
            raise file_error(
                source, found[0][0], f"{mark} is {COLOURS[team]} and must start in the {half} half"
            )
