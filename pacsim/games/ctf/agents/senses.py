"""Small things that every team reads off an observation."""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.records import Record
from pacsim.games.ctf.geometry import distance
from pacsim.games.ctf.state import MOVE_COUNT, NOWHERE, PLAYERS, RED, UNREACHABLE

NOBODY = -1


@inline
def mover(state: Record) -> int:
    """As a full-width int, so that what it is passed to compiles only once."""
    return int(np.int64(state.mover))


@inline
def is_attacker(index: int) -> bool:
    return index < 2


@inline
def lead(state: Record, index: int) -> int:
    return state.score if index & 1 == RED else -state.score


@inline
def nearest_opponent(state: Record, board: Record, index: int, is_pacman: bool) -> tuple[int, int]:
    """The nearest opponent in sight that has this role and the steps to it, or NOBODY and 0."""
    nearest, fewest = NOBODY, UNREACHABLE
    for rival in range(1 - (index & 1), PLAYERS, 2):
        opponent = state.players[rival]
        if opponent.cell != NOWHERE and opponent.is_pacman == is_pacman:
            steps = distance(board, state.players[index].cell, opponent.cell)
            if steps < fewest:
                nearest, fewest = rival, steps
    return nearest, 0 if nearest == NOBODY else fewest


@inline
def best_of(moves: int, mind: Record) -> int:
    """Those of a set of moves that have the highest of `mind.values`."""
    best, highest = 0, 0.0
    for move in range(MOVE_COUNT):
        if moves >> move & 1 and (best == 0 or mind.values[move] >= highest):
            best = (best if mind.values[move] == highest else 0) | 1 << move
            highest = mind.values[move]
    return best
