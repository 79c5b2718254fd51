"""The state as a short vector, for learners that need one."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.paths import distance, maze_of
from pacsim.games.mspacman.senses import nearest_ghost, nearest_pill, nearest_power_pill
from pacsim.games.mspacman.state import EDIBLE_TIMES, GHOSTS, NOWHERE

_PER_MOVE = 6
OBSERVATION_SIZE = 4 * _PER_MOVE + GHOSTS + 2
_HALF_CLOSE = 20  # the distance whose closeness is a half


@inline
def _closeness(maze: Record, node: int, target: int) -> float:
    return 0.0 if target == NOWHERE else _HALF_CLOSE / (_HALF_CLOSE + distance(maze, node, target))


@kernel
def observe(state: Record, world: Record, features: np.ndarray) -> None:
    """For each direction: open, her heading, and closeness to a pill, power pill, hunter and edible ghost.

    Then each ghost's edible time, and the shares of pills and power pills left. All are from 0 to 1.
    """
    maze = maze_of(state, world)
    for move in range(4):
        node, first = maze.neighbour[state.pac, move], move * _PER_MOVE
        if node != NOWHERE:
            features[first] = 1
            features[first + 1] = move == state.heading
            features[first + 2] = _closeness(maze, node, nearest_pill(state, maze, node, False))
            features[first + 3] = _closeness(maze, node, nearest_power_pill(state, maze, node))
            features[first + 4] = _closeness(maze, node, nearest_ghost(state, maze, node, False))
            features[first + 5] = _closeness(maze, node, nearest_ghost(state, maze, node, True))
    for number in range(GHOSTS):
        features[4 * _PER_MOVE + number] = state.ghosts[number].edible_time / EDIBLE_TIMES[0]
    features[-2] = state.pills_left / max(maze.pills, 1)
    features[-1] = state.power_pills_left / max(maze.power_pills, 1)
