"""What a corridor offers each kind of ant. `time` is the steps that the ant has walked before it."""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.records import Record
from pacsim.games.mspacman.chart import steps_along
from pacsim.games.mspacman.colony.nest import MAX_LENGTH
from pacsim.games.mspacman.paths import count_moves, distance
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.safety import ghost_arrival
from pacsim.games.mspacman.senses import is_hunting
from pacsim.games.mspacman.state import CONTACT_DISTANCE, GHOSTS, MAX_NODES

_BARE_APPEAL = 0.01
_OUT_OF_MIND = 200  # no ghost counts as further than this

_STEPS = np.arange(MAX_LENGTH + MAX_NODES + 1)
_DISCOUNT = np.where(_STEPS <= MAX_LENGTH, 1 / (_STEPS + 1), 0)
_SUM_OF_WEIGHTS = np.cumsum(1 / (_STEPS + 1) ** 2)
_SUM_OF_WEIGHTED_STEPS = np.cumsum(_STEPS / (_STEPS + 1) ** 2)


@inline
def hunter_distance(state: Record, maze: Record, node: int) -> int:
    least = _OUT_OF_MIND
    for number in range(GHOSTS):
        if is_hunting(state.ghosts[number]):
            least = min(least, distance(maze, state.ghosts[number].node, node))
    return least


@inline
def collector_appeal(state: Record, maze: Record, nest: Record, node: int, move: int) -> float:
    """The worth of all that is in the corridor."""
    stretch, found = nest.chart.stretches[node, move], 0.0
    for stop in range(stretch.first, stretch.last):
        found += has_pill(state, nest.chart.stops[stop].pill)
    if nest.any_edible:
        for number in range(GHOSTS):
            ghost = state.ghosts[number]
            if ghost.edible_time > 0 and steps_along(maze, maze.corridors[node, move], ghost.node):
                found += nest.ghost_worth
    return _BARE_APPEAL + found * nest.pill_worth


@inline
def explorer_appeal(state: Record, maze: Record, junction: int) -> float:
    return float(hunter_distance(state, maze, junction) + count_moves(maze.exits[junction]))


@inline
def harvest(state: Record, maze: Record, nest: Record, node: int, move: int, time: int) -> float:
    """The worth of each thing within the ant's length, over 1 + its distance along the walk."""
    corridor, stretch, found = maze.corridors[node, move], nest.chart.stretches[node, move], 0.0
    for index in range(stretch.first, stretch.last):
        stop = nest.chart.stops[index]
        steps = time + corridor.steps - stop.before_end
        found += _DISCOUNT[steps] * (has_pill(state, stop.pill) & (steps <= nest.length))
    if nest.any_edible:
        for number in range(GHOSTS):
            ghost = state.ghosts[number]
            if ghost.edible_time > time:
                steps = time + steps_along(maze, corridor, ghost.node)
                if time < steps <= min(nest.length, ghost.edible_time):
                    found += _DISCOUNT[steps] * nest.ghost_worth
    return found * nest.pill_worth


@inline
def scent(maze: Record, nest: Record, node: int, time: int) -> float:
    """For a collector that ends at `node` with nothing: the worth of her nearest pill, by way of there."""
    return nest.pill_worth / (1 + time + distance(maze, nest.nearest_pill, node))


@inline
def clearance(at_start: int, at_end: int, time: int, steps: int) -> float:
    """The sum over a corridor's nodes of the nearest hunter's distance, over (1 + steps walked) squared.

    That distance rises from one end and falls to the other, so the sum needs no loop.
    """
    end = time + steps
    peak = time + min(max((at_end + steps - at_start) >> 1, 0), steps)
    weight, weighted = _SUM_OF_WEIGHTS, _SUM_OF_WEIGHTED_STEPS
    rising = (at_start - time) * (weight[peak] - weight[time]) + weighted[peak] - weighted[time]
    return rising + (at_end + end) * (weight[end] - weight[peak]) - (weighted[end] - weighted[peak])


@inline
def wins_power_pill(state: Record, maze: Record, nest: Record, node: int, move: int, time: int) -> bool:
    """Whether the corridor holds a power pill that the ant reaches before any ghost can."""
    stretch = nest.chart.stretches[node, move]
    if stretch.power_pills:
        for index in range(stretch.first, stretch.last):
            stop = nest.chart.stops[index]
            if stop.pill >= maze.pills and has_pill(state, stop.pill):
                place = maze.pill_node[stop.pill]
                rival = min(hunter_distance(state, maze, place), ghost_arrival(maze, nest.lookout, place))
                if time + maze.corridors[node, move].steps - stop.before_end + CONTACT_DISTANCE < rival:
                    return True
    return False
