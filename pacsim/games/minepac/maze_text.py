"""A maze as people draw it: its symbols, and the checks on its text."""

import re

from pacsim.core.errors import file_error
from pacsim.core.files import FilePath
from pacsim.games.minepac.state import MAX_CELLS, MAX_DIAMONDS, MAX_ZOMBIES

MAX_SIDE = 128

FLOOR, START, DIAMOND, ZOMBIE, LAVA, STONE = ".SDZ~#"
WALKABLE = FLOOR + START + DIAMOND + ZOMBIE
_KEY = "'.' floor, 'S' start, 'D' diamond, 'Z' zombie, '~' or a space lava, '#' stone"
_STRANGER = re.compile(r"[^.SDZsdz~# ]")
_TITLE = re.compile(r"[^\w.~]*[^\W\d]{2}")  # it opens with a word
_LIMITS = {
    "floor cells": (WALKABLE, MAX_CELLS),
    "diamonds": (DIAMOND, MAX_DIAMONDS),
    "zombies": (ZOMBIE, MAX_ZOMBIES),
}


def picture_lines(text: str, origin: FilePath) -> dict[int, str]:
    """The picture's rows by line number, without the lava above, below and to the right."""
    lines: dict[int, str] = {}
    for number, line in enumerate(map(str.rstrip, text.splitlines()), 1):
        stranger = _STRANGER.search(line)
        is_title = stranger and not lines and _TITLE.match(line)
        if not line or is_title or line.lstrip().startswith(";"):
            continue
        if stranger:
            cause = f"unknown symbol {stranger[0]!r} in column {stranger.start() + 1}; use {_KEY}"
            raise file_error(origin, number, cause)
        if len(line) > 2 * MAX_SIDE or len(lines) > 2 * MAX_SIDE:  # leaves room for a margin
            raise file_error(origin, number, f"too large: the limit is {MAX_SIDE} cells a side")
        lines[number] = line.upper().replace(" ", LAVA).rstrip(LAVA)
    filled = [number for number, line in lines.items() if line]
    if not filled:
        raise file_error(origin, None, f"there is no maze here; draw one with {_KEY}")
    return {number: line for number, line in lines.items() if filled[0] <= number <= filled[-1]}


def check_contents(lines: dict[int, str], origin: FilePath) -> None:
    starts = [number for number, line in lines.items() for _ in range(line.count(START))]
    if len(starts) != 1:
        cause = f"a maze needs one start 'S', and this has {len(starts)}"
        raise file_error(origin, starts[1] if starts else None, cause)
    symbols = "".join(lines.values())
    if DIAMOND not in symbols:
        raise file_error(origin, None, "a maze needs at least one diamond 'D'")
    for things, (kinds, limit) in _LIMITS.items():
        if (count := sum(map(symbols.count, kinds))) > limit:
            raise file_error(origin, None, f"too many {things}: {count:,}, and the limit is {limit:,}")
