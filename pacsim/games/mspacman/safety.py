"""How safe each way is, judged by who reaches the junctions ahead first. Any agent can use these.

Put a `LOOKOUT` in the mind and call `watch_ghosts` once a tick. Then ask for `route_safety` or `safest_move`.
With a depth of 1 that is junction safety (Szita and Lőrincz, 2007). Random reversals are not foreseen.
"""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.mspacman.paths import distance, forward_moves, opposite
from pacsim.games.mspacman.senses import is_hunting
from pacsim.games.mspacman.state import CONTACT_DISTANCE, FAR, GHOSTS, NEUTRAL, NOWHERE

MAX_ROUTE_DEPTH = 6
SAFE = 100
"""No lead counts for more than this."""

_THREAT = record(
    choice=np.int32,  # the node where it can next choose its way
    steps=np.int32,  # until it is there
    harmless=np.int32,  # ticks for which it is still edible
    way_in=np.int32,  # the `way_in` by which it will get there, or NOWHERE
)
_LEG = record(node=np.int32, move=np.int32, time=np.int32, lead=np.int32, depth=np.int32)
LOOKOUT = record(threats=(_THREAT, GHOSTS), legs=(_LEG, 2 * MAX_ROUTE_DEPTH + 2))


@inline
def way_in(junction: int, heading: int) -> int:
    """Names one direction of one corridor, by where and how it ends."""
    return 4 * junction + heading


@inline
def watch_ghosts(state: Record, maze: Record, lookout: Record) -> None:
    """A ghost cannot turn back, so its path is known as far as its next junction."""
    for number in range(GHOSTS):
        ghost, threat = state.ghosts[number], lookout.threats[number]
        threat.harmless, onward = ghost.edible_time, maze.onward[ghost.node, ghost.heading]
        if ghost.lair_time > 0:
            threat.choice, threat.steps, threat.way_in = maze.exit, ghost.lair_time, NOWHERE
        elif onward == NEUTRAL:
            threat.choice, threat.steps, threat.way_in = ghost.node, 0, NOWHERE
        else:
            corridor = maze.corridors[ghost.node, onward]
            threat.choice, threat.steps = corridor.end, corridor.steps
            threat.way_in = way_in(corridor.end, corridor.heading)


@inline
def _time_to_harm(threat: Record, steps: int) -> int:
    """An edible ghost covers the steps at half speed, and is no danger until it recovers."""
    return max(threat.harmless, steps + (threat.harmless >> 1))


@inline
def ghost_arrival(maze: Record, lookout: Record, junction: int) -> int:
    """The fewest ticks in which a dangerous ghost could be at a junction."""
    soonest = FAR
    for number in range(GHOSTS):
        threat = lookout.threats[number]
        soonest = min(soonest, _time_to_harm(threat, threat.steps + distance(maze, threat.choice, junction)))
    return soonest


@inline
def lead_at_end(maze: Record, lookout: Record, corridor: Record, time: int) -> int:
    """Her lead at the end of a corridor that she enters at `time`; the sooner she is caught, the lower."""
    back = maze.corridors[corridor.end, opposite(corridor.heading)]
    oncoming, behind_her = way_in(back.end, back.heading), back.steps - corridor.steps
    arrival = time + corridor.steps
    lead = ghost_arrival(maze, lookout, corridor.end) - arrival - CONTACT_DISTANCE
    if lead <= 0:
        lead = arrival + (lead >> 1) - FAR
    for number in range(GHOSTS):
        threat = lookout.threats[number]
        if threat.way_in == oncoming and threat.steps > behind_her:
            meeting = (time + threat.steps - behind_her) >> 1
            if meeting >= threat.harmless:
                lead = min(lead, meeting - FAR)
    return lead


@inline
def route_safety(state: Record, maze: Record, lookout: Record, move: int, depth: int, floor: int) -> int:
    """Her least lead over the ghosts on the best route of `depth` corridors that starts with an open `move`.

    It is positive if they cannot cut her off, and at most `SAFE`. Routes no better than `floor` are not
    followed, so the answer is at least that: give `-FAR` for the true figure.
    """
    legs, waiting, best = lookout.legs, 1, floor
    _plan(legs[0], state.pac, move, 0, SAFE, min(depth, MAX_ROUTE_DEPTH))
    while waiting:
        waiting -= 1
        leg = legs[waiting]
        if leg.lead <= best:
            continue
        corridor = maze.corridors[leg.node, leg.move]
        lead = min(leg.lead, lead_at_end(maze, lookout, corridor, leg.time))
        if lead <= 0 or leg.depth <= 1:
            best = max(best, lead)
        elif lead > best:
            time, deeper = leg.time + corridor.steps, leg.depth - 1
            onward = forward_moves(maze, corridor.end, corridor.heading)
            for turn in range(4):
                if onward >> turn & 1:
                    _plan(legs[waiting], corridor.end, turn, time, lead, deeper)
                    waiting += 1
    return best


@inline
def _plan(leg: Record, node: int, move: int, time: int, lead: int, depth: int) -> None:
    leg.node, leg.move, leg.time, leg.lead, leg.depth = node, move, time, lead, depth


@kernel
def safest_move(state: Record, maze: Record, lookout: Record, depth: int) -> int:
    """The start of the safest route. On a tie she goes on rather than back."""
    best, most = NEUTRAL, -2 * FAR
    for turn in (0, 1, 3, 2):
        move = (state.heading + turn) & 3
        if maze.exits[state.pac] >> move & 1:
            safety = route_safety(state, maze, lookout, move, depth, most)
            if safety > most:
                best, most = move, safety
    return best


@inline
def gets_there_first(state: Record, maze: Record, node: int) -> bool:
    """Whether she is nearer to a node than any hunting ghost is, by more than touching distance."""
    needed = distance(maze, node, state.pac) + CONTACT_DISTANCE
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        if is_hunting(ghost) and distance(maze, node, ghost.node) <= needed:
            return False
    return True


@inline
def junction_distance(maze: Record, node: int) -> int:
    """Steps to the nearest junction, which is 0 on one."""
    nearest, ways = FAR, 0
    for move in range(4):
        if maze.exits[node] >> move & 1:
            nearest, ways = min(nearest, maze.corridors[node, move].steps), ways + 1
    return nearest if ways == 2 else 0
