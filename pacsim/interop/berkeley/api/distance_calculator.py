"""`distanceCalculator`: maze distances, read from the engine's table."""

import math
import sys
from collections.abc import Iterator
from typing import Any

from pacsim.games.ctf.state import UNREACHABLE
from pacsim.interop.berkeley.api.game import Actions
from pacsim.interop.berkeley.api.grid import Cell, Grid
from pacsim.interop.berkeley.api.layout import Layout
from pacsim.interop.berkeley.api.util import manhattanDistance


class DistanceCalculator:
    """Team files import it, but `Distancer` does all the work."""


class Distancer:
    def __init__(self, layout: Layout, default: int = 10000) -> None:
        self._layout, self.default = layout, default
        self._rows: dict[Any, dict[Any, int]] = {}  # by origin, each made at its first use
        self._edited_walls: Grid | None = None
        self._ready = False

    def getMazeDistances(self) -> None:
        arena, walls = self._layout._arena, self._layout.walls
        self._ready = True
        if walls._still_shows(arena.walls):
            self._rows, self._edited_walls = arena.distances, None
        elif walls != self._edited_walls:
            self._rows, self._edited_walls = {}, walls.copy()

    def isReadyForMazeDistance(self) -> bool:
        return self._ready

    def getDistance(self, pos1: Any, pos2: Any) -> float:
        try:
            return self._rows[pos1][pos2]
        except (KeyError, TypeError):
            if not self._ready:
                return manhattanDistance(pos1, pos2)
        return min(
            self.getDistanceOnGrid(first, second) + first_offset + second_offset
            for first, first_offset in _cells_around(pos1)
            for second, second_offset in _cells_around(pos2)
        )

    def getDistanceOnGrid(self, pos1: Cell, pos2: Cell) -> int:
        if pos1 not in self._rows and (row := self._row(pos1)):
            self._rows[pos1] = row
        if pos2 not in self._rows.get(pos1, ()):
            raise ValueError(f"Positions not in grid: {(pos1, pos2)}")
        return self._rows[pos1][pos2]

    def _row(self, origin: Cell) -> dict[Cell, int]:
        """Empty if the origin is not on the floor."""
        if self._edited_walls is not None:
            return _search(origin, self._edited_walls)
        board = self._layout._arena.board
        if origin not in board.cell_at:
            return {}
        steps = board.distances[board.cell_at[origin]].tolist()
        if UNREACHABLE in steps:
            steps = [sys.maxsize if count == UNREACHABLE else count for count in steps]
        return dict(zip(board.floor, steps, strict=True))


def _cells_around(position: Any) -> Iterator[tuple[Cell, float]]:
    """The whole cells that a position lies between, and how far it is from each."""
    x, y = position
    for cell in {(across(x), up(y)) for across in (math.floor, math.ceil) for up in (math.floor, math.ceil)}:
        yield cell, manhattanDistance(cell, position) or 0


def _search(origin: Cell, walls: Grid) -> dict[Cell, int]:
    steps = dict.fromkeys(walls.asList(False), sys.maxsize)
    if origin not in steps:
        return {}
    steps[origin], reached = 0, [origin]
    for cell in reached:
        for beside in Actions.getLegalNeighbors(cell, walls):
            if steps[beside] == sys.maxsize:
                steps[beside] = steps[cell] + 1
                reached.append(beside)
    return steps
