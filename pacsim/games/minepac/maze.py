"""A maze as a graph of floor cells, and as the board that kernels read."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Self

import numpy as np
from scipy.sparse import csgraph, csr_array

from pacsim.core.distances import all_distances
from pacsim.core.errors import InputError, file_error, unknown_name
from pacsim.core.files import MEGABYTE, FilePath, read_text
from pacsim.core.records import Record, blank
from pacsim.games.minepac.maze_text import (
    DIAMOND,
    LAVA,
    MAX_SIDE,
    START,
    WALKABLE,
    ZOMBIE,
    check_contents,
    picture_lines,
)
from pacsim.games.minepac.state import BOARD, NOWHERE

FOLDER = Path(__file__).parent / "maps"
MAZES = ("maze1", "maze2", "rooms")
OFFSETS = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])  # (x, y) of each move


@dataclass(frozen=True, repr=False)
class Maze:
    """A checked maze, made by `load` or `from_text`. Floor cells are numbered in reading order."""

    name: str
    rows: tuple[str, ...]

    @classmethod
    def load(cls, source: FilePath) -> "Maze":
        """A built-in maze by name, a text file, or the text itself."""
        if not isinstance(source, str | PathLike):
            raise InputError(f"maze must be a name, a file or a Maze, not {source!r:.80}.")
        if isinstance(source, str) and "\n" in source:
            return cls.from_text(source)
        if isinstance(source, str) and source.lower() in MAZES:
            return _built_in(source.lower())
        if isinstance(source, str) and re.fullmatch(r"\w{0,80}", source) and not Path(source).exists():
            raise unknown_name("maze", source, [*MAZES, "or the path of a text file"])
        return cls.from_text(read_text(source, MEGABYTE), Path(source).stem, origin=source)

    @classmethod
    def from_text(cls, text: str, name: str = "maze", origin: FilePath | None = None) -> Self:
        """Errors name `origin`, or failing that `name`."""
        origin = origin or name
        lines = picture_lines(text, origin)
        check_contents(lines, origin)
        margin = min(len(line) - len(line.lstrip(LAVA)) for line in lines.values() if line)
        width = max(map(len, lines.values()))
        maze = cls(name, tuple(line.ljust(width, LAVA)[margin:] for line in lines.values()))
        if max(maze.extent) > MAX_SIDE:
            raise file_error(origin, None, f"too large: the limit is {MAX_SIDE} cells a side")
        parts = csgraph.connected_components(maze._graph)[1]
        for x, y in maze.positions[parts != parts[maze.start]][:1]:
            cause = f"the floor in column {margin + x + 1} cannot be reached from the start"
            raise file_error(origin, list(lines)[y], cause)
        return maze

    def __repr__(self) -> str:
        return f"Maze({self.name!r})"

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __reduce__(self) -> tuple[type, tuple]:
        return type(self), (self.name, self.rows)  # without the cached tables

    @property
    def extent(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @cached_property
    def grid(self) -> np.ndarray:
        return np.array([list(row) for row in self.rows])

    @cached_property
    def positions(self) -> np.ndarray:
        """The (x, y) of each floor cell."""
        return np.argwhere(np.isin(self.grid, list(WALKABLE)))[:, ::-1]

    def cells_with(self, symbol: str) -> np.ndarray:
        x, y = self.positions.T
        return np.flatnonzero(self.grid[y, x] == symbol)

    @property
    def start(self) -> int:
        return int(self.cells_with(START)[0])

    @cached_property
    def neighbours(self) -> np.ndarray:
        """For each cell and move, the cell reached or NOWHERE."""
        numbers = np.full(np.add(self.extent, 2), NOWHERE)
        x, y = self.positions.T + 1
        numbers[x, y] = np.arange(len(x))
        return np.stack([numbers[x + dx, y + dy] for dx, dy in OFFSETS], axis=1)

    @property
    def _graph(self) -> csr_array:
        cells, moves = np.nonzero(self.neighbours != NOWHERE)
        edges = cells, self.neighbours[cells, moves]
        return csr_array((np.ones(len(cells)), edges), shape=(len(self.positions),) * 2)

    @cached_property
    def steps(self) -> np.ndarray:
        """The length of the shortest path between each pair of cells."""
        return all_distances(self.neighbours)

    @property
    def _straight(self) -> np.ndarray:
        north, east, south, west = (self.neighbours != NOWHERE).T
        return (north == south) & (east == west) & (north != east)

    def facts(self) -> dict[str, object]:
        """Its size and shape. Diamonds and zombies are given by their steps from the start."""
        exits = (self.neighbours != NOWHERE).sum(axis=1)
        return {
            "floor extent": tuple((np.ptp(self.positions, axis=0) + 1).tolist()),
            "cells": len(exits),
            "three-way": int(np.sum(exits == 3)),
            "four-way": int(np.sum(exits == 4)),
            "corners": int(np.sum((exits == 2) & ~self._straight)),
            "dead ends": int(np.sum(exits == 1)),
            "loops": int(exits.sum() // 2 - len(exits) + 1),
            "diamonds": sorted(self.steps[self.start, self.cells_with(DIAMOND)].tolist()),
            "zombies": sorted(self.steps[self.start, self.cells_with(ZOMBIE)].tolist()),
        }

    def board(self) -> Record:
        """A new board with this maze on it and its settings blank."""
        board, is_open = blank(BOARD), self.neighbours != NOWHERE
        diamonds, zombies = self.cells_with(DIAMOND), self.cells_with(ZOMBIE)
        board.start, board.cell_count = self.start, len(self.positions)
        board.diamond_count, board.zombie_count = len(diamonds), len(zombies)
        board["diamond_cells"][: len(diamonds)] = diamonds
        board["zombie_homes"][: len(zombies)] = zombies
        board["steps"][: self.steps.size] = self.steps.ravel()
        cells = board["cells"][: board.cell_count]
        cells["x"], cells["y"] = self.positions.T
        cells["neighbours"], cells["is_junction"] = self.neighbours, ~self._straight
        cells["exits"], cells["exit_count"] = np.argsort(~is_open, kind="stable"), is_open.sum(axis=1)
        cells["diamond"] = NOWHERE
        cells["diamond"][diamonds] = np.arange(len(diamonds))
        return board


@cache
def _built_in(name: str) -> Maze:
    return Maze.load(FOLDER / f"{name}.txt")
