"""A board as Python sees it: in place of cell numbers, positions (x, y) from the bottom left."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Self

import numpy as np

from pacsim.core.errors import InputError
from pacsim.core.grid_view import Position
from pacsim.core.records import Record, blank
from pacsim.core.rng import MAP_STREAM, RNG, seed_stream
from pacsim.games.ctf import sets
from pacsim.games.ctf.generator import generate
from pacsim.games.ctf.layouts import Rows, parse_layout
from pacsim.games.ctf.state import BOARD, NOWHERE, SIGHT_RANGE, WALL
from pacsim.games.ctf.survey import drop_order, survey

_RECENT_BOARDS = 16
_recent: dict[int, "Board"] = {}


def bare_board(quirks: bool, sight_range: int) -> Record:
    """A board record with rules but no tiles."""
    board = blank(BOARD)
    board.quirks, board.sight_range, board.drop_order = quirks, sight_range, drop_order().ctypes.data
    return board


def rows_of(board: Record) -> Rows:
    tiles = board["tiles"][: board["width"], : board["height"]]
    return tuple(row.tobytes().decode() for row in tiles.T[::-1])


class Board:
    """The walls, the distances and how the game opens. It never changes."""

    def __init__(self, rows: Iterable[str], quirks: bool = False, sight_range: int = SIGHT_RANGE) -> None:
        self.rows = parse_layout("\n".join(rows))
        self.quirks, self.sight_range = quirks, sight_range
        self.width, self.height = len(self.rows[0]), len(self.rows)
        tiles = np.array([list(row.encode()) for row in reversed(self.rows)], np.uint8).T
        self.walls = tiles == WALL
        """Indexed by x and y."""
        self.floor: tuple[Position, ...] = tuple((x, y) for x, y in np.argwhere(~self.walls).tolist())
        """The position of each cell number."""
        self.cell_at = {position: cell for cell, position in enumerate(self.floor)}
        self.distances = np.empty((len(self.floor), len(self.floor)), np.int16)
        """Indexed by two cell numbers."""
        self.record = board = bare_board(quirks, sight_range)
        board.width, board.height, board.distance_table = self.width, self.height, self.distances.ctypes.data
        board.tiles[: self.width, : self.height] = tiles
        survey(board)
        self.distances.flags.writeable = self.walls.flags.writeable = False
        self.starts = self.positions(board.opening.players["start"])
        self.food = self.positions(sets.members(board.opening.food))
        self.capsules = self.positions(sets.members(board.opening.capsules))

    @classmethod
    def random(cls, seed: int, quirks: bool = False, sight_range: int = SIGHT_RANGE) -> Self:
        """The board on which the game with this seed is played, when the layout is RANDOM."""
        board, rng = blank(BOARD), blank(RNG)
        seed_stream(rng, seed, MAP_STREAM)
        generate(board, rng)
        return cls(rows_of(board), quirks, sight_range)

    @staticmethod
    def of(board: Record) -> "Board":
        """A lasting copy of an engine's board record, which the next game may overwrite."""
        fingerprint = int(board["fingerprint"])
        if (known := _recent.get(fingerprint)) is None:
            if len(_recent) >= _RECENT_BOARDS:
                _recent.clear()
            known = _recent[fingerprint] = Board(rows_of(board), bool(board.quirks), int(board.sight_range))
        return known

    def positions(self, cells: Iterable[int]) -> tuple[Position, ...]:
        return tuple(self.floor[cell] for cell in cells)

    def position(self, cell: int) -> Position | None:
        return None if cell == NOWHERE else self.floor[cell]

    def cell(self, position: Any) -> int:
        try:
            return self.cell_at[tuple(position)]
        except (KeyError, TypeError):
            raise InputError(f"{position!r:.80} is not the (x, y) of a floor cell.") from None

    def distance(self, first: Position, second: Position) -> int:
        """Steps through the maze; UNREACHABLE (9999) where there is no way."""
        return self.distances.item(self.cell(first), self.cell(second))

    def picture(self, state: Record) -> str:
        """A state as the text of a layout, with the players where they now stand."""
        marks = dict.fromkeys(sets.members(state["food"]), ".")
        marks |= dict.fromkeys(sets.members(state["capsules"]), "o")
        marks |= {cell: str(index + 1) for index, cell in enumerate(state["players"]["cell"].tolist())}
        tiles = np.full(self.walls.shape, "%")
        tiles[~self.walls] = [marks.get(cell, " ") for cell in range(len(self.floor))]
        return "\n".join(map("".join, tiles.T[::-1]))

    @cached_property
    def exits(self) -> list[int]:
        return self.record.exits[: len(self.floor)].tolist()

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return self.record.neighbour[: len(self.floor)].tolist()

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (self.rows, self.quirks, self.sight_range)  # the record holds addresses

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        return f"<Board {self.width}×{self.height} with {len(self.food)} food>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.rows)
