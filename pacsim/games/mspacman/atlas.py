"""A maze's tables as plain Python objects, which Python agents read many times faster than a record."""

from dataclasses import dataclass, field
from functools import lru_cache

from pacsim.core.records import Record, view_at
from pacsim.games.mspacman.state import MAX_MAZES, MAZE, NOWHERE, Move

NO_PATH = 2**16 - 1  # the lair's -1, read as unsigned


class Atlas:
    def __init__(self, maze: Record) -> None:
        self.maze, self.nodes = maze, int(maze.nodes)
        self.pills, self.pill_nodes = int(maze.pills), maze.pill_node[: maze.pills + maze.power_pills]
        self.neighbours = [
            {move: link for move, link in zip(Move, links, strict=False) if link != NOWHERE}
            for links in maze.neighbour[: self.nodes].tolist()
        ]
        table = maze.distances[: self.nodes**2].view("u2").reshape(self.nodes, -1)
        self.distances = [row.data for row in table]


@dataclass(frozen=True)
class _Place:
    address: int
    world: Record = field(compare=False)  # held, so that no other maze can come to lie at this address


@lru_cache(maxsize=MAX_MAZES)
def _atlas_at(place: _Place) -> Atlas:
    return Atlas(view_at(place.address, MAZE, place.world))


def atlas_of(state: Record, world: Record) -> Atlas:
    return _atlas_at(_Place(world["mazes"].item(state["maze"]), world))
