"""The report's three heuristics, and the controller that reads a string of them.

A heuristic is itself a controller. These three look in straight lines and never search for a path.
"""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import call
from pacsim.core.records import Record
from pacsim.core.rng import below
from pacsim.core.seat import mind
from pacsim.games.minepac.rules import at_junction, squared_distance
from pacsim.games.minepac.state import EAST, NORTH, NOWHERE, SOUTH, WEST

MAX_LETTERS = 255
FIRST_LETTER = ord("A")
_FAR = 2**30

MIND = mind(
    function=np.int64,  # this and the next are laid out as in CALLBACK_MIND, for heuristics in Python
    has_played=np.bool_,
    place=np.int32,  # of the letter for the next junction
    last_place=np.int32,
    heuristics=(np.int64, 26),  # the entry point of each letter
    letters=(np.uint8, MAX_LETTERS + 1),  # ASCII, then zeros
)


@kernel
def follow_string(state: Record, board: Record, mind: Record) -> int:
    if not at_junction(state, board):
        return np.int64(state.heading)  # type: ignore[return-value]
    mind.last_place = mind.place
    mind.place = mind.place + 1 if mind.letters[mind.place + 1] else 0
    return call(mind.heuristics[mind.letters[mind.last_place] - FIRST_LETTER], state, board, mind)


@kernel
def towards_item(state: Record, board: Record, mind: Record) -> int:
    diamond = nearest_diamond(state, board)
    if diamond == NOWHERE:
        return random_direction(state, board, mind)
    return _best_aligned(board, state.cell, diamond, 1, (SOUTH, EAST, WEST, NORTH))


@kernel
def away_from_enemy(state: Record, board: Record, mind: Record) -> int:
    zombie = nearest_zombie(state, board)
    if zombie == NOWHERE:
        return random_direction(state, board, mind)
    return _best_aligned(board, state.cell, zombie, -1, (NORTH, WEST, EAST, SOUTH))


@inline
def random_direction(state: Record, board: Record, mind: Record) -> int:
    cell = board.cells[state.cell]
    return np.int64(cell.exits[below(mind.rng, cell.exit_count)])  # type: ignore[return-value]


@inline
def nearest_diamond(state: Record, board: Record) -> int:
    """Its cell, or NOWHERE. Of equally near ones, the last in reading order."""
    nearest, least = NOWHERE, _FAR
    for number in range(board.diamond_count):
        cell = board.diamond_cells[number]
        if not state.taken[number] and squared_distance(board, state.cell, cell) <= least:
            nearest, least = cell, squared_distance(board, state.cell, cell)
    return nearest


@inline
def nearest_zombie(state: Record, board: Record) -> int:
    nearest, least = NOWHERE, _FAR
    for number in range(board.zombie_count):
        cell = state.zombies[number].cell
        if cell != NOWHERE and squared_distance(board, state.cell, cell) <= least:
            nearest, least = cell, squared_distance(board, state.cell, cell)
    return nearest


@inline
def _best_aligned(board: Record, source: int, target: int, sign: int, preference: tuple[int, ...]) -> int:
    """The open move with the largest dot product with `sign` times the vector to the target."""
    here, there = board.cells[source], board.cells[target]
    dx, dy = sign * (there.x - here.x), sign * (there.y - here.y)
    products = (-dy, dx, dy, -dx)
    best, most = NOWHERE, -_FAR
    for move in preference:
        if here.neighbours[move] != NOWHERE and products[move] > most:
            best, most = move, products[move]
    return best
