"""The power pills: which corridors hold one, and whether the ghosts are gathered enough to eat it."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.paths import distance
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.safety import way_in
from pacsim.games.mspacman.state import EDIBLE_TIMES, GHOSTS, NOWHERE

_SHORTEST_LEVEL = 2000  # ticks


@kernel
def note_baits(attention: Record, state: Record, maze: Record) -> None:
    attention.bait_count = 0
    for pill in range(maze.pills, maze.pills + maze.power_pills):
        node = maze.pill_node[pill]
        for move in range(4):
            if has_pill(state, pill) and maze.exits[node] >> move & 1:
                bait, corridor = attention.baits[attention.bait_count], maze.corridors[node, move]
                bait.node, bait.steps = node, corridor.steps
                bait.way_in = way_in(corridor.end, corridor.heading)
                attention.bait_count += 1


@inline
def bait_in(attention: Record, corridor: Record) -> tuple[int, int]:
    """The node of the first power pill in a corridor, or NOWHERE, and her steps to it."""
    node, steps_after, way = NOWHERE, 0, way_in(corridor.end, corridor.heading)
    for entry in range(attention.bait_count):
        bait = attention.baits[entry]
        if bait.way_in == way and steps_after < bait.steps < corridor.steps:
            node, steps_after = bait.node, bait.steps
        elif bait.node == corridor.end and node == NOWHERE:
            node = bait.node
    return node, corridor.steps - steps_after


@inline
def acceptable_scatter(attention: Record, state: Record, world: Record, maze: Record) -> float:
    """She asks less of a power pill as the clocks leave less time for each one to come."""
    can_finish = world.levels <= world.game_ticks // _SHORTEST_LEVEL
    later_pills = (world.levels - state.level - 1) * maze.power_pills if can_finish else 0
    shares = state.power_pills_left + 1  # the last is for clearing up
    ticks_each = min(
        (world.level_ticks - state.level_time) / shares,
        (world.game_ticks - state.time) / (shares + later_pills),
    )
    return attention.ripeness + attention.hurry * max(0.0, 1 - ticks_each / attention.patience)


@kernel
def scatter(attention: Record, state: Record, maze: Record, bait: int, ticks: int) -> float:
    """How far the ghosts will be from a power pill when she is there in `ticks`, per tick of edible time."""
    furthest, total = 0.0, 0.0
    stray_junction = attention.lookout.threats[attention.stray].choice
    for number in range(GHOSTS):
        ghost, threat = state.ghosts[number], attention.lookout.threats[number]
        if ghost.lair_time >= ticks:
            return np.inf
        steps = distance(maze, bait, threat.choice) + threat.steps - ticks
        if ghost.lair_time == 0 and ticks < threat.steps:
            steps = min(steps, distance(maze, bait, ghost.node) + ticks)
        elif number == attention.stray:  # past its junction it is as likely to leave as to come
            steps = distance(maze, bait, threat.choice)
        gap = max(steps, 0) * (1.0 if number == attention.stray else attention.pack_weight)
        furthest = max(furthest, gap)
        total += gap + attention.split * distance(maze, stray_junction, threat.choice)
    cost = furthest + attention.spread * total + attention.detour * ticks
    return cost / EDIBLE_TIMES[state.level % len(EDIBLE_TIMES)]
