"""Which of a game's deaths came in a trap: a corridor with a ghost coming in at each end."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.paths import includes, maze_of
from pacsim.games.mspacman.senses import is_hunting
from pacsim.games.mspacman.state import GHOSTS

TRAP_TICKS = 10
"""A death is a trap's if every way was blocked at some moment this close before it."""


@inline
def _is_blocked(state: Record, maze: Record, move: int) -> bool:
    """Whether a hunter that is not moving away stands between her and the next junction, or on it."""
    node, steps = state.pac, maze.corridors[state.pac, move].steps
    for _ in range(steps):
        node = maze.neighbour[node, move]
        onward = maze.onward[node, move]
        for number in range(GHOSTS):
            ghost = state.ghosts[number]
            if is_hunting(ghost) and ghost.node == node and ghost.heading != move:
                return True
        move = onward
    return False


@kernel
def is_trapped(state: Record, world: Record) -> bool:
    maze = maze_of(state, world)
    for move in range(4):
        if includes(maze.exits[state.pac], move) and not _is_blocked(state, maze, move):
            return False
    return True


def deaths(frames: np.ndarray, world: Record) -> dict[int, bool]:
    """For each death in a replay's frames, the last tick that she lived, and whether she was trapped."""
    return {
        tick: any(is_trapped(state, world) for state in frames[max(tick + 1 - TRAP_TICKS, 0) : tick + 1])
        for tick in np.flatnonzero(np.diff(frames["deaths"])).tolist()
    }
