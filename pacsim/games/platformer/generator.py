"""Levels from a seed: the recipe of Infinite Mario Bros. (Persson, 2008), on our own random stream.

A level is a run of sections, each with its own ground height. Difficulty sets how often each kind is
drawn, and how many enemies stand in it.
"""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.core.rng import RNG, below
from pacsim.games.platformer.state import MAX_ROWS, START_X, START_Y

ROWS = 15
RUN_OUT = 64  # columns left bare at the end
MIN_LENGTH = 80
MAX_DIFFICULTY = 30

SURVEYOR = record(rng=RNG, difficulty=np.int64)

_AIR, _EARTH, _STAIR, _LEDGE, _BACKDROP, _COIN, _MUZZLE, _SHAFT, _PIPE, _PLANT_PIPE, _EXIT = b"-X#%|oBbtTF"
_WALKERS = np.array([list(b"gkry"), list(b"GKRY")], np.uint8)
_PRIZE_BLOCKS = np.array(list(b"QQQ?"), np.uint8)
_BRICKS = np.array(list(b"CCCU" + b"S" * 12), np.uint8)


@inline
def _lay_ground(level: Record, start: int, stop: int, floor: int) -> None:
    for column in range(start, stop):
        for row in range(MAX_ROWS):
            level.symbols[column, row] = _EARTH if floor <= row < ROWS else _AIR


@kernel
def _add_enemies(level: Record, plan: Record, start: int, stop: int, row: int) -> None:
    kinds = 1 if plan.difficulty == 0 else 3 if plan.difficulty < 3 else 4
    for column in range(start, stop if row >= 0 else start):
        if below(plan.rng, 35) <= plan.difficulty:
            winged = below(plan.rng, 35) < plan.difficulty
            level.symbols[column, row] = _WALKERS[int(winged), below(plan.rng, kinds)]


@kernel
def _decorate(level: Record, plan: Record, start: int, stop: int, floor: int) -> None:
    """Enemies on a floor, and often coins and blocks above it."""
    _add_enemies(level, plan, start + 1, stop - 1, floor - 1)
    first, end = start + 1 + below(plan.rng, 4), stop - 1 - below(plan.rng, 4)
    if floor > 2 and end - first > 1:
        for column in range(first, end):
            level.symbols[column, floor - 2] = _COIN
    first, end = start + 1 + below(plan.rng, 4), stop - 1 - below(plan.rng, 4)
    if floor > 4 and end - first > 2:
        for column in range(first, end):
            is_outermost = column in (start + 1, stop - 2)
            blocks = _PRIZE_BLOCKS if not is_outermost and below(plan.rng, 3) == 0 else _BRICKS
            level.symbols[column, floor - 4] = blocks[below(plan.rng, len(blocks))]


@inline
def _flat(level: Record, plan: Record, start: int, floor: int) -> int:
    stop = start + 2 + below(plan.rng, 10)
    _lay_ground(level, start, stop, floor)
    if stop - start >= 6:
        _decorate(level, plan, start, stop, floor)
    return stop


@inline
def _raise_platform(level: Record, start: int, stop: int, top: int, floor: int) -> None:
    for column in range(start, stop):
        for row in range(top, floor):
            if row == top:
                level.symbols[column, row] = _LEDGE
            elif level.symbols[column, row] == _AIR:
                level.symbols[column, row] = _BACKDROP


@inline
def _hills(level: Record, plan: Record, start: int, floor: int) -> int:
    width = 10 + below(plan.rng, 10)
    _lay_ground(level, start, start + width, floor)
    _add_enemies(level, plan, start + 1, start + width - 1, floor - 1)
    edges, top = 0, floor - 2 - below(plan.rng, 3)
    while top > 0:
        span = 3 + below(plan.rng, 5)
        offset = 1 + below(plan.rng, width - span - 2)
        if edges & (3 << offset - 1 | 3 << offset + span):  # its edge would line up with an earlier one
            break
        edges |= 1 << offset | 1 << offset + span
        left = start + offset
        _raise_platform(level, left, left + span, top, floor)
        _add_enemies(level, plan, left, left + span, top - 1)
        if below(plan.rng, 4) == 0:
            _decorate(level, plan, left - 1, left + span + 1, top)
            break
        top -= 2 + below(plan.rng, 3)
    return start + width


@inline
def _pipes(level: Record, plan: Record, start: int, floor: int) -> int:
    stop = start + 5 + below(plan.rng, 10)
    _lay_ground(level, start, stop, floor)
    column = start + 1 + below(plan.rng, 4)
    while column < stop - 2:
        symbol = _PLANT_PIPE if below(plan.rng, 11) <= plan.difficulty else _PIPE
        for row in range(floor - 2 - below(plan.rng, 2), floor):
            level.symbols[column, row] = level.symbols[column + 1, row] = symbol
        column += 3 + below(plan.rng, 4)
    return stop


@inline
def _gap(level: Record, plan: Record, start: int, floor: int) -> int:
    bank, pit = 2 + below(plan.rng, 4), 2 + below(plan.rng, 2)
    stop = start + 2 * bank + pit
    _lay_ground(level, start, stop, floor)
    _lay_ground(level, start + bank, stop - bank, floor + ROWS)
    if below(plan.rng, 3) == 0:
        for inward in range(2, bank):
            for row in range(floor - inward + 1, floor):
                level.symbols[start + inward, row] = level.symbols[stop - 1 - inward, row] = _STAIR
    return stop


@inline
def _cannons(level: Record, plan: Record, start: int, floor: int) -> int:
    stop = start + 2 + below(plan.rng, 10)
    _lay_ground(level, start, stop, floor)
    column = start + 1 + below(plan.rng, 4)
    while column < stop - 1:
        top = floor - 1 - below(plan.rng, 4)
        for row in range(top, floor):
            level.symbols[column, row] = _MUZZLE if row == top else _SHAFT
        column += 2 + below(plan.rng, 4)
    return stop


@inline
def _add_section(level: Record, plan: Record, start: int) -> int:
    floor, difficulty = ROWS - 1 - below(plan.rng, 4), plan.difficulty
    flat, hills, pipes, gaps, cannons = 20, 10, 2 + difficulty, 2 * difficulty, max(0, 5 * difficulty - 10)
    draw = below(plan.rng, flat + hills + pipes + gaps + cannons)
    if draw < flat:
        return _flat(level, plan, start, floor)
    if draw < flat + hills:
        return _hills(level, plan, start, floor)
    if draw < flat + hills + pipes:
        return _pipes(level, plan, start, floor)
    if draw < flat + hills + pipes + gaps:
        return _gap(level, plan, start, floor)
    return _cannons(level, plan, start, floor)


@kernel
def generate(level: Record, plan: Record, length: int) -> None:
    """Fill a level of `length` columns, at least MIN_LENGTH."""
    level.columns, level.rows, level.start_x, level.start_y = length, ROWS, START_X, START_Y
    built = 10 + below(plan.rng, 5)
    _lay_ground(level, 0, built, ROWS - 1 - below(plan.rng, 4))
    while built < length - RUN_OUT:
        built = _add_section(level, plan, built)
    floor = ROWS - 1 - below(plan.rng, 4)
    _lay_ground(level, built, length, floor)
    level.exit_column = built + 8
    level.symbols[level.exit_column, floor - 1] = _EXIT
