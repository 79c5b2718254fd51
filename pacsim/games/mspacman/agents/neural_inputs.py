"""What the location evaluator is told of a node: how near it is to each kind of thing, and where it lies."""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.records import Record
from pacsim.games.mspacman.paths import distance
from pacsim.games.mspacman.safety import junction_distance
from pacsim.games.mspacman.senses import nearest_pill, nearest_power_pill, ranked
from pacsim.games.mspacman.state import FAR, GHOSTS, NOWHERE

_RANKS = ("1st", "2nd", "3rd", "4th")
INPUTS = (
    *(f"{rank} hunter" for rank in _RANKS),
    *(f"{rank} edible" for rank in _RANKS),
    *("x", "y", "pill", "power pill", "junction"),
)
_HUNTERS, _EDIBLE, _X, _Y, _PILL, _POWER_PILL, _JUNCTION = 0, GHOSTS, *range(2 * GHOSTS, len(INPUTS))

_HALF_NEAR = 20  # the distance at which nearness is a half
_NEARNESS = np.append(_HALF_NEAR / (_HALF_NEAR + np.arange(FAR)), 0).astype(np.float32)
_POSITION_SCALE = np.float32(1 / 1000)


@inline
def _nearness(maze: Record, node: int, subject: int) -> float:
    return _NEARNESS[FAR if subject == NOWHERE else distance(maze, node, subject)]


@inline
def _steps(state: Record, maze: Record, node: int, number: int, edible: bool) -> int:
    ghost = state.ghosts[number]
    wanted = ghost.lair_time == 0 and (ghost.edible_time > 0) == edible
    return distance(maze, ghost.node, node) if wanted else FAR


@inline
def _read_ghosts(state: Record, maze: Record, node: int, edible: bool, inputs: np.ndarray) -> None:
    steps = (
        _steps(state, maze, node, 0, edible),
        _steps(state, maze, node, 1, edible),
        _steps(state, maze, node, 2, edible),
        _steps(state, maze, node, 3, edible),
    )
    for rank, nearest in enumerate(ranked(steps)):
        inputs[(_EDIBLE if edible else _HUNTERS) + rank] = _NEARNESS[nearest]


@inline
def read_inputs(state: Record, maze: Record, node: int, inputs: np.ndarray) -> None:
    for edible in (False, True):
        _read_ghosts(state, maze, node, edible, inputs)
    inputs[_X] = np.float32(maze.x[node] - maze.x[maze.exit]) * _POSITION_SCALE
    inputs[_Y] = np.float32(maze.y[node] - maze.y[maze.exit]) * _POSITION_SCALE
    inputs[_PILL] = _nearness(maze, node, nearest_pill(state, maze, node, state.pills_left == 0))
    inputs[_POWER_PILL] = _nearness(maze, node, nearest_power_pill(state, maze, node))
    inputs[_JUNCTION] = _NEARNESS[min(junction_distance(maze, node), FAR)]
