"""A maze as a graph of nodes, and the checks that make it safe to play on."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
from scipy.sparse import csgraph, csr_array

from pacsim.core.distances import all_distances
from pacsim.core.errors import file_error
from pacsim.core.records import Record, blank
from pacsim.games.mspacman.state import MAX_MAZES, MAX_NODES, MAX_PILLS, MAZE, NEUTRAL, NOWHERE

STEPS = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])  # (dx, dy) of each move


@dataclass(frozen=True, eq=False)
class Layout:
    """Arrays have a row per node. The last node is the lair, which has no links."""

    name: str
    text: str = field(repr=False)  # what it was read from
    points: np.ndarray = field(repr=False)
    neighbours: np.ndarray = field(repr=False)
    pills: np.ndarray = field(repr=False)
    power_pills: np.ndarray = field(repr=False)
    start: int = field(repr=False)
    exit: int = field(repr=False)

    def __eq__(self, other: object) -> bool:
        """By text, so that copies from replays and from other processes share tables and pictures."""
        return isinstance(other, Layout) and (self.name, self.text) == (other.name, other.text)

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def all_pills(self) -> np.ndarray:
        return np.concatenate([self.pills, self.power_pills])

    @property
    def graph(self) -> csr_array:
        nodes, moves = np.nonzero(self.neighbours != NOWHERE)
        return csr_array(
            (np.ones(len(nodes)), (nodes, self.neighbours[nodes, moves])), (len(self.points),) * 2
        )

    @cached_property
    def maze(self) -> Record:
        """The tables that kernels read."""
        return _tabulate(self)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "maze"}


def check_size(source: str, line: int | None, nodes: int, pills: int) -> None:
    for count, limit, things in ((nodes, MAX_NODES, "nodes"), (pills, MAX_PILLS, "pills")):
        if count > limit:
            raise file_error(source, line, f"too large: {count:,} {things}, and the limit is {limit:,}")


def check_playable(layout: Layout, source: str, places: Sequence[tuple[int, str]]) -> None:
    """`places` has each node's line in the file, and how to point at it there."""

    def refuse(nodes: np.ndarray, cause: str) -> None:
        if len(nodes):
            line, place = places[nodes[0]]
            raise file_error(source, line, f"{cause} at {place}")

    if not len(layout.all_pills):
        raise file_error(source, places[0][0], "the maze has no pills")
    _, part = csgraph.connected_components(layout.graph, directed=False)
    cut_off = part != part[layout.start]
    refuse(layout.all_pills[cut_off[layout.all_pills]], "unreachable pill")
    refuse(np.flatnonzero(cut_off[:-1]), "unreachable corridor")
    refuse(
        np.flatnonzero((layout.neighbours[:-1] != NOWHERE).sum(axis=1) < 2),
        "dead end (ghosts cannot turn back)",
    )


@lru_cache(maxsize=MAX_MAZES)
def _tabulate(layout: Layout) -> Record:
    maze, count, pills = blank(MAZE), len(layout.points), layout.all_pills
    maze.nodes, maze.lair, maze.start, maze.exit = count, count - 1, layout.start, layout.exit
    maze.pills, maze.power_pills = len(layout.pills), len(layout.power_pills)
    maze.homes = _homes(layout)
    maze.x[:count], maze.y[:count] = layout.points.T
    maze.neighbour[:count] = layout.neighbours
    is_open = layout.neighbours != NOWHERE
    maze.exits[:count] = is_open @ (1 << np.arange(4))
    for heading in range(NEUTRAL + 1):
        forward = is_open & (np.arange(4) != heading ^ 2)
        maze.onward[:count, heading] = np.where(forward.sum(axis=1) == 1, forward.argmax(axis=1), NEUTRAL)
    _trace_corridors(maze, layout, is_open)
    maze.pill_node[: len(pills)] = pills
    maze.pill_at[:count] = NOWHERE
    maze.pill_at[pills] = np.arange(len(pills))
    maze.all_pill_bits = np.packbits(np.arange(MAX_PILLS) < len(pills), bitorder="little").view("<i8")
    distances = all_distances(layout.neighbours)
    maze.distances[: count * count] = distances.ravel()
    maze.pills_by_distance[: count * len(pills)] = distances[:, pills].argsort(axis=1, kind="stable").ravel()
    return maze


def _trace_corridors(maze: Record, layout: Layout, is_open: np.ndarray) -> None:
    origins, moves = np.nonzero(is_open)
    is_end = is_open.sum(axis=1) != 2
    part = csgraph.connected_components(layout.graph, directed=False)[1]
    for ring in np.setdiff1d(part, part[is_end]):
        is_end[(part == ring).argmax()] = True  # a plain ring has to end somewhere
    ends, headings, steps = maze.neighbour[origins, moves], moves.copy(), np.ones_like(moves)
    while (going := ~is_end[ends]).any():
        headings[going] = maze.onward[ends[going], headings[going]]
        ends[going] = maze.neighbour[ends[going], headings[going]]
        steps += going
    for name, values in (("end", ends), ("steps", steps), ("heading", headings)):
        maze.corridors[name][origins, moves] = values


def _homes(layout: Layout) -> np.ndarray:
    """Top left, bottom left, top right, bottom right: the power pills if there are four, else the corners."""
    if len(layout.power_pills) == 4:
        return layout.power_pills[[0, 2, 1, 3]]
    return (layout.points[:-1] @ np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)]).T).argmin(axis=0)
