"""What a plain Python team is handed each time one of its two members must move."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from pacsim.core.errors import InputError
from pacsim.core.grid_view import GridView, Position
from pacsim.core.parameters import whole_number
from pacsim.core.records import Record, clone
from pacsim.core.view import as_points
from pacsim.games.ctf import drawing, sets
from pacsim.games.ctf.board import Board
from pacsim.games.ctf.rules import successor
from pacsim.games.ctf.state import COLOURS, NOWHERE, PLAYERS, RED, STOP, Move

_LEGAL = [tuple(map(Move, sets.MOVES_IN[exits | 1 << STOP])) for exits in range(1 << STOP)]


class Player(NamedTuple):
    """One of the four. An opponent out of sight has neither position nor heading."""

    number: int
    position: Position | None
    heading: Move | None
    is_pacman: bool
    carrying: int
    returned: int
    scared: int  # for how many more of its own moves


class View(GridView):
    """A team's observation. Positions are (x, y), from the bottom left."""

    MOVES: ClassVar[tuple[Move, ...]] = tuple(Move)
    MARK_SIZE: ClassVar[float] = 0.8 * drawing.TILE

    def __init__(self, sight: Record, board: Record, rng: np.random.Generator) -> None:
        self.maze = Board.of(board)
        """The walls, the floor and the starts."""
        super().__init__(sight, self.maze.record, rng)
        self.number = int(sight["mover"])
        """Which player is to move: 0 or 2 for red, 1 or 3 for blue."""

    @property
    def colour(self) -> str:
        return COLOURS[self.number & 1]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return _LEGAL[self.maze.exits[self._here]]

    def legal_moves_of(self, number: int) -> tuple[Move, ...]:
        """Those of any player; none, for one that is hidden."""
        cell = self._cell(whole_number("The player's number", number, 0, PLAYERS - 1))
        return () if cell == NOWHERE else _LEGAL[self.maze.exits[cell]]

    def _cell(self, number: int) -> int:
        return self.sight["players"]["cell"].item(number)

    @property
    def position(self) -> Position:
        return self.maze.floor[self._here]

    @cached_property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            self._player(number, *fields) for number, fields in enumerate(self.sight["players"].tolist())
        )

    def _player(self, number: int, cell: int, *fields: Any) -> Player:
        _, carrying, returned, scared, heading, is_pacman, _ = fields
        seen_heading = None if cell == NOWHERE else self.MOVES[heading]
        return Player(number, self.maze.position(cell), seen_heading, is_pacman, carrying, returned, scared)

    @property
    def me(self) -> Player:
        return self.players[self.number]

    @property
    def teammate(self) -> Player:
        return self.players[self.number ^ 2]

    @property
    def opponents(self) -> tuple[Player, ...]:
        return self.players[1 - (self.number & 1) :: 2]

    @property
    def sonar(self) -> tuple[int, ...]:
        """The Manhattan distance to each of the four players, give or take up to 6."""
        return tuple(self.sight["sonar"].tolist())

    @property
    def score(self) -> int:
        """This team's lead."""
        return int(self.sight["score"]) * (1 if self.number & 1 == RED else -1)

    @property
    def moves_left(self) -> int:
        """For all four players together."""
        return int(self.sight["moves_left"])

    @property
    def over(self) -> bool:
        return bool(self.sight["over"]) or self.moves_left <= 0

    @property
    def food(self) -> tuple[Position, ...]:
        """What this team can eat."""
        return self._lying("food", "first_blue_cell", ours=False)

    @property
    def own_food(self) -> tuple[Position, ...]:
        return self._lying("food", "first_blue_cell", ours=True)

    @property
    def capsules(self) -> tuple[Position, ...]:
        """Those that would scare the opponents."""
        return self._lying("capsules", "first_blue_capsule_cell", ours=False)

    @property
    def own_capsules(self) -> tuple[Position, ...]:
        return self._lying("capsules", "first_blue_capsule_cell", ours=True)

    def _lying(self, things: str, divide: str, ours: bool) -> tuple[Position, ...]:
        first_blue, on_blue_side = int(self.board[divide]), ours == bool(self.number & 1)
        cells = sets.members(self.sight[things])
        return self.maze.positions(cell for cell in cells if (cell >= first_blue) == on_blue_side)

    @property
    def border(self) -> tuple[Position, ...]:
        """The floor of this team's column beside the middle line. Carried food is banked on reaching it."""
        x = (self.maze.width - 1) // 2 + (self.number & 1)
        return tuple((x, y) for y in np.flatnonzero(~self.maze.walls[x]).tolist())

    @property
    def _here(self) -> int:
        return self._cell(self.number)

    def _cell_at(self, position: Any) -> int:
        return self.maze.cell(position)

    def _cell_after(self, move: Move) -> int:
        return self.maze.neighbours[self._here][move]

    def _steps_from(self, cell: int) -> Callable[[int], int]:
        return self.maze.distances[cell].item

    def copy(self) -> Self:
        """A view to plan on with `step`. Hidden opponents stay hidden, and take no part."""
        twin = super().copy()
        twin.number = self.number
        return twin

    def step(self, move: Move, number: int | None = None) -> Self:
        """Move this player, or any other in sight, while the rest stand still. Returns this same view."""
        self._require_copy()
        if self.over:
            return self
        number = self.number if number is None else number
        if not (legal := self.legal_moves_of(number)):
            raise InputError(f"Player {number} is out of sight, so it cannot be moved.")
        if move not in legal:
            raise InputError(
                f"Player {number} can move {', '.join(m.name for m in legal)}, not {move!r:.80}."
            )
        self.sight, before = clone(self.sight), self.sight
        successor(self.sight, before, self.board, int(number), int(move))
        vars(self).pop("players", None)
        return self

    def __str__(self) -> str:
        return self.maze.picture(self.sight)

    def _pixels(self, places: Any) -> np.ndarray:
        return drawing.centres(as_points(places), self.maze.height)
