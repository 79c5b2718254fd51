"""The nearest things, as the stock controllers find them. Each gives a node, or NOWHERE."""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.records import Record
from pacsim.games.mspacman.paths import distance
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.state import FAR, GHOSTS, NOWHERE


@inline
def is_hunting(ghost: Record) -> bool:
    return ghost.lair_time == 0 and ghost.edible_time == 0


@inline
def pill_by_rank(maze: Record, node: int, rank: int) -> int:
    """The pill or power pill that is `rank`-th nearest to a node, eaten or not. Ties go by number."""
    return maze.pills_by_distance[np.uint32(node * (maze.pills + maze.power_pills) + rank)]


@inline
def nearest_pill(state: Record, maze: Record, node: int, or_power_pill: bool) -> int:
    for rank in range(maze.pills + maze.power_pills):
        pill = pill_by_rank(maze, node, rank)
        if has_pill(state, pill) and (or_power_pill or pill < maze.pills):
            return maze.pill_node[pill]
    return NOWHERE


@inline
def nearest_power_pill(state: Record, maze: Record, node: int) -> int:
    nearest, least = NOWHERE, FAR
    for pill in range(maze.pills, maze.pills + maze.power_pills):
        if has_pill(state, pill):
            steps = distance(maze, maze.pill_node[pill], node)
            if steps < least:
                nearest, least = maze.pill_node[pill], steps
    return nearest


@inline
def nearest_ghost(state: Record, maze: Record, node: int, edible: bool) -> int:
    """Of the ghosts outside the lair, the nearest edible one or the nearest hunting one."""
    nearest, least = NOWHERE, FAR
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        wanted = ghost.edible_time > 0 if edible else is_hunting(ghost)
        if wanted:
            steps = distance(maze, node, ghost.node)
            if steps < least:
                nearest, least = ghost.node, steps
    return nearest


@inline
def ranked(distances: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    """The four ghosts' distances, least first, by a sorting network with no branch to mispredict."""
    a, b, c, d = distances
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    return a, min(b, c), max(b, c), d
