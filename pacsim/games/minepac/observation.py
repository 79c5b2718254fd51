"""The state as a short vector, for learners that need one."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.minepac.state import MAX_DIAMONDS, NOWHERE

_NEAR = 8  # diamonds, and as many zombies
_FURTHEST_OFFSET = 32
_TIME_LEFT = 8  # its place, after the exits and the heading
_DIAMONDS = _TIME_LEFT + 1
_ZOMBIES = _DIAMONDS + 3 * _NEAR
OBSERVATION_SIZE = _ZOMBIES + 3 * _NEAR


@inline
def _cell_of(state: Record, board: Record, number: int, zombie: bool) -> int:
    if zombie:
        return state.zombies[number].cell
    return NOWHERE if state.taken[number] else board.diamond_cells[number]


@inline
def _scaled(offset: int) -> float:
    return max(-1.0, min(offset / _FURTHEST_OFFSET, 1.0))


@kernel
def _write_nearest(state: Record, board: Record, features: np.ndarray, zombies: bool) -> None:
    """Each pass picks the next in order of straight-line distance, and then of number."""
    here, previous, first = board.cells[state.cell], -1, _ZOMBIES if zombies else _DIAMONDS
    for place in range(first, first + 3 * _NEAR, 3):
        least = 2**62
        for number in range(board.zombie_count if zombies else board.diamond_count):
            cell = _cell_of(state, board, number, zombies)
            if cell != NOWHERE:
                dx, dy = board.cells[cell].x - here.x, board.cells[cell].y - here.y
                order = (dx * dx + dy * dy) * MAX_DIAMONDS + number
                if previous < order < least:
                    least = order
                    features[place], features[place + 1], features[place + 2] = 1, _scaled(dx), _scaled(dy)
        previous = least


@kernel
def observe(state: Record, board: Record, features: np.ndarray) -> None:
    for move in range(4):
        features[move] = board.cells[state.cell].neighbours[move] != NOWHERE
        features[4 + move] = move == state.heading
    features[_TIME_LEFT] = 1 - state.ticks / board.mission_ticks
    for zombies in (False, True):
        _write_nearest(state, board, features, zombies)
