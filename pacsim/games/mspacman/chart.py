"""What lies along each corridor, so that a search can go from junction to junction and not node by node.

Put a `CHART` in the mind and call `update_chart` once a tick.
"""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.mspacman.paths import distance, is_junction, nth_move, opposite
from pacsim.games.mspacman.state import MAX_MAZES, MAX_NODES, MAX_PILLS, NOWHERE

_STOP = record(pill=np.int16, before_end=np.int16)
_STRETCH = record(first=np.int16, last=np.int16, power_pills=np.int16, bends=np.int16)
"""From a node, exclusive, to the next junction. Its pills are `stops[first:last]`, the furthest first."""

CHART = record(
    edition=np.int64,  # of which level and maze; 0 while blank
    stretches=(_STRETCH, (MAX_NODES, 4)),  # by node and open direction
    stops=(_STOP, 4 * MAX_PILLS),
)


@inline
def update_chart(state: Record, maze: Record, chart: Record) -> bool:
    """Returns whether a new level has begun."""
    edition = 1 + state.level * MAX_MAZES + state.maze
    if chart.edition == edition:
        return False
    chart.edition = edition
    _draw_chart(maze, chart)
    return True


@kernel
def _draw_chart(maze: Record, chart: Record) -> None:
    stops = 0
    for node in range(maze.lair):
        ends_a_ring = maze.corridors[node, nth_move(maze.exits[node], 0)].end == node
        if is_junction(maze, node) or ends_a_ring:
            for move in range(4):
                if maze.exits[node] >> move & 1:
                    stops = _chart_backwards(maze, chart, node, move, stops)


@inline
def _chart_backwards(maze: Record, chart: Record, end: int, move: int, first: int) -> int:
    """Charts the way into `end` by walking out of it. Returns the number of stops in use."""
    node, last, power_pills, bends = end, first, 0, 0
    for before_end in range(maze.corridors[end, move].steps):
        pill = maze.pill_at[node]
        if pill != NOWHERE:
            chart.stops[last].pill, chart.stops[last].before_end = pill, before_end
            last, power_pills = last + 1, power_pills + (pill >= maze.pills)
        node = maze.neighbour[node, move]
        stretch = chart.stretches[node, opposite(move)]
        stretch.first, stretch.last, stretch.power_pills, stretch.bends = first, last, power_pills, bends
        onward = maze.onward[node, move]
        move, bends = onward, bends + (onward != move)
    return last


@inline
def steps_along(maze: Record, corridor: Record, node: int) -> int:
    """How far along a corridor a node lies, or 0 if it is not in it."""
    if node == corridor.end:
        return corridor.steps
    if distance(maze, node, corridor.end) < corridor.steps and not is_junction(maze, node):
        for move in range(4):
            rest = maze.corridors[node, move]
            if maze.exits[node] >> move & 1 and rest.end == corridor.end and rest.heading == corridor.heading:
                return max(corridor.steps - rest.steps, 0)
    return 0
