"""What a rule can test. Distances are in steps, and a thing that is absent is infinitely far."""

import math
from itertools import permutations

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.mspacman.paths import distance
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.safety import LOOKOUT, route_safety, watch_ghosts
from pacsim.games.mspacman.senses import is_hunting, nearest_ghost, nearest_pill, nearest_power_pill
from pacsim.games.mspacman.state import FAR, GHOSTS, NODES_PER_TILE, NOWHERE

OBSERVATIONS = (
    *("NearestDot", "NearestPowerDot", "NearestGhost", "NearestEdGhost", "MaxJunctionSafety"),
    *("GhostCenterDist", "DotCenterDist", "GhostDensity", "TotalDistToGhosts", "Constant"),
)
DOT, POWER_DOT, GHOST, ED_GHOST, SAFETY, GHOST_CENTRE, DOT_CENTRE, DENSITY, TOUR, CONSTANT = range(10)

_DENSITY_RANGE = 10 * NODES_PER_TILE
_TOURS = np.array(list(permutations(range(GHOSTS))))

SENSES = record(
    lookahead=np.int64,
    known=np.int64,  # a bit for each observation made this tick
    values=(np.float64, len(OBSERVATIONS)),
    subjects=(np.int64, ED_GHOST + 1),  # the node of each nearest thing
    safety=(np.int64, 4),  # by direction
    hunters_centre=(np.float64, 2),
    dots_centre=(np.float64, 2),
    dots_counted=np.int64,  # the `_pill_epoch` of that centre
    lookout=LOOKOUT,
)


@inline
def ghost_density(state: Record, maze: Record, node: int) -> float:
    """Each hunting ghost adds 1 at its own node, falling to 0 ten tiles away."""
    total = 0
    for number in range(GHOSTS):
        if is_hunting(state.ghosts[number]):
            total += max(_DENSITY_RANGE - distance(maze, state.ghosts[number].node, node), 0)
    return total / _DENSITY_RANGE


@inline
def straight_distance(maze: Record, node: int, point: np.ndarray) -> float:
    return math.sqrt((maze.x[node] - point[0]) ** 2 + (maze.y[node] - point[1]) ** 2)


@inline
def _nearest(state: Record, maze: Record, senses: Record, which: int) -> float:
    if which == DOT:
        node = nearest_pill(state, maze, state.pac, state.pills_left == 0)
    elif which == POWER_DOT:
        node = nearest_power_pill(state, maze, state.pac)
    else:
        node = nearest_ghost(state, maze, state.pac, which == ED_GHOST)
    senses.subjects[which] = node
    return math.inf if node == NOWHERE else float(distance(maze, state.pac, node))


@inline
def _best_safety(state: Record, maze: Record, senses: Record) -> float:
    watch_ghosts(state, maze, senses.lookout)
    best = 0
    for move in range(4):
        if maze.exits[state.pac] >> move & 1:
            senses.safety[move] = route_safety(state, maze, senses.lookout, move, senses.lookahead, -FAR)
            best = max(best, senses.safety[move])
    return float(best)


@inline
def _hunters_centre(state: Record, maze: Record, senses: Record) -> float:
    x = y = count = 0
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        if is_hunting(ghost):
            x, y, count = x + maze.x[ghost.node], y + maze.y[ghost.node], count + 1
    if count == 0:
        return math.inf
    senses.hunters_centre[0], senses.hunters_centre[1] = x / count, y / count
    return straight_distance(maze, state.pac, senses.hunters_centre)


@inline
def _pill_epoch(state: Record) -> int:
    """Changes whenever the pills do, and is never 0."""
    return 1 + state.level + state.pills_eaten + state.power_pills_eaten


@inline
def _dots_centre(state: Record, maze: Record, senses: Record) -> float:
    if senses.dots_counted != _pill_epoch(state):
        senses.dots_counted, x, y = _pill_epoch(state), 0, 0
        for pill in range(maze.pills + maze.power_pills):
            node, is_left = maze.pill_node[pill], has_pill(state, pill)
            x, y = x + is_left * maze.x[node], y + is_left * maze.y[node]
        count = max(state.pills_left + state.power_pills_left, 1)
        senses.dots_centre[0], senses.dots_centre[1] = x / count, y / count
    return straight_distance(maze, state.pac, senses.dots_centre)


@inline
def _shortest_tour(state: Record, maze: Record) -> float:
    """From her through every ghost that is out of the lair."""
    shortest = GHOSTS * FAR
    for tour in range(len(_TOURS)):
        node, steps = state.pac, 0
        for stop in range(GHOSTS):
            ghost = state.ghosts[_TOURS[tour, stop]]
            if ghost.lair_time == 0:
                node, steps = ghost.node, steps + distance(maze, node, ghost.node)
        shortest = min(shortest, steps)
    return float(shortest) if shortest else math.inf


@kernel
def _measure(state: Record, maze: Record, senses: Record, which: int) -> float:
    if which <= ED_GHOST:
        return _nearest(state, maze, senses, which)
    if which == SAFETY:
        return _best_safety(state, maze, senses)
    if which == GHOST_CENTRE:
        return _hunters_centre(state, maze, senses)
    if which == DOT_CENTRE:
        return _dots_centre(state, maze, senses)
    if which == DENSITY:
        return ghost_density(state, maze, state.pac)
    return _shortest_tour(state, maze) if which == TOUR else 1.0


@inline
def observe(state: Record, maze: Record, senses: Record, which: int) -> float:
    """Each observation is made once a tick at most, and only if asked for. Clear `known` as a tick begins."""
    if not senses.known >> which & 1:
        senses.known |= 1 << which
        senses.values[which] = _measure(state, maze, senses, which)
    return senses.values[which]
