"""The action modules. Each keeps the moves that it likes best of those that it is offered."""

import math

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.paths import distance, opposite
from pacsim.games.mspacman.policies import observations as seen
from pacsim.games.mspacman.policies.observations import ghost_density, observe, straight_distance
from pacsim.games.mspacman.senses import nearest_ghost
from pacsim.games.mspacman.state import NOWHERE

_NEEDS = {
    "ToDot": seen.DOT,
    "ToPowerDot": seen.POWER_DOT,
    "ToEdGhost": seen.ED_GHOST,
    "FromPowerDot": seen.POWER_DOT,
    "FromGhost": seen.GHOST,
    "ToSafeJunction": seen.SAFETY,
    "FromGhostCenter": seen.GHOST_CENTRE,
    "KeepDirection": seen.CONSTANT,
    "ToLowerGhostDensity": seen.GHOST,
    "ToGhostFreeArea": seen.GHOST,
}
MODULES = tuple(_NEEDS)
_OBSERVATION = np.array(list(_NEEDS.values()))
# The first three make for the nearest thing of a kind, and the next two flee it.
_TO_DOT, _TO_POWER_DOT, _TO_ED_GHOST, _FROM_POWER_DOT, _FROM_GHOST = range(5)
_TO_SAFETY, _FROM_CENTRE, _KEEP, _TO_LOW_DENSITY, _TO_FREE_AREA = range(5, len(MODULES))

_AREA_SPACING = 16


@inline
def _ghost_free_area(state: Record, maze: Record) -> int:
    """Of every 16th node, the furthest from its nearest hunter. There must be one."""
    best, most = NOWHERE, -1
    for node in range(0, maze.lair, _AREA_SPACING):
        steps = distance(maze, nearest_ghost(state, maze, node, False), node)
        if steps > most:
            best, most = node, steps
    return best


@inline
def _liking(state: Record, maze: Record, mind: Record, module: int, subject: int, move: int) -> float:
    node = maze.neighbour[state.pac, move]
    if module == _TO_SAFETY:
        return float(min(mind.senses.safety[move], mind.margin))
    if module == _FROM_CENTRE:
        return straight_distance(maze, node, mind.senses.hunters_centre)
    if module == _KEEP:
        return 1.0 if move == state.heading else -1.0 if move == opposite(state.heading) else 0.0
    if module == _TO_LOW_DENSITY:
        return -ghost_density(state, maze, node)
    steps = float(distance(maze, subject, node))
    return steps if _FROM_POWER_DOT <= module <= _FROM_GHOST else -steps


@kernel
def narrowed(state: Record, maze: Record, mind: Record, module: int, moves: int) -> int:
    """A module whose subject is absent keeps all the moves."""
    if observe(state, maze, mind.senses, _OBSERVATION[module]) == math.inf:
        return moves
    subject = NOWHERE
    if module <= _FROM_GHOST:
        subject = mind.senses.subjects[_OBSERVATION[module]]
    elif module == _TO_FREE_AREA:
        subject = _ghost_free_area(state, maze)
    kept, most = 0, -math.inf
    for move in range(4):
        if moves >> move & 1:
            liking = _liking(state, maze, mind, module, subject, move)
            if liking >= most:
                kept, most = (kept if liking == most else 0) | 1 << move, liking
    return kept
