"""Which edible ghost to go after, and how soon each move would catch it."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.instincts.attention import nears
from pacsim.games.mspacman.instincts.threats import steps_to_meet
from pacsim.games.mspacman.paths import distance
from pacsim.games.mspacman.safety import way_in
from pacsim.games.mspacman.state import GHOSTS, NOWHERE


@kernel
def ticks_to_catch(attention: Record, state: Record, maze: Record, number: int, move: int) -> float:
    """She is twice as fast: a gap takes 2/3 of its steps to close head on, and twice them from behind."""
    node, threat = state.ghosts[number].node, attention.lookout.threats[number]
    corridor = maze.corridors[state.pac, move]
    gap = distance(maze, state.pac, node)
    if not nears(maze, state.pac, maze.neighbour[state.pac, move], node):
        gap = corridor.steps + distance(maze, corridor.end, node)
    if steps_to_meet(threat, maze, corridor) > 0:
        return gap * 2 / 3
    if threat.way_in == way_in(corridor.end, corridor.heading) and gap <= threat.steps < corridor.steps:
        return gap * 2.0
    arrival = corridor.steps + distance(maze, corridor.end, threat.choice)
    lateness = arrival - 2 * threat.steps  # at its next junction
    if lateness <= 0:
        return arrival - lateness / 3
    return arrival + (attention.slip * lateness if number == attention.stray else 0.0)


@inline
def _soonest_catch(attention: Record, state: Record, maze: Record, number: int) -> float:
    soonest = np.inf
    for move in range(4):
        if maze.exits[state.pac] >> move & 1:
            soonest = min(soonest, ticks_to_catch(attention, state, maze, number, move))
    return soonest


@kernel
def choose_quarry(attention: Record, state: Record, maze: Record) -> None:
    """The quickest catch, but the stray has a head start: the others will come to her."""
    attention.quarry, least = NOWHERE, np.inf
    for number in range(GHOSTS):
        edible_time = state.ghosts[number].edible_time
        if edible_time > 0:
            ticks = _soonest_catch(attention, state, maze, number)
            cost = ticks - attention.stray_first * (number == attention.stray)
            if ticks <= attention.reach * edible_time and cost < least:
                attention.quarry, attention.soonest_catch, least = number, ticks, cost
