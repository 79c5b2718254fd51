"""What a Python agent, or a Python heuristic, sees of a mission."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

import numpy as np

from pacsim.core.errors import InputError
from pacsim.core.grid_view import GridView, Position
from pacsim.core.records import Record
from pacsim.core.view import as_points
from pacsim.games.minepac import rules
from pacsim.games.minepac.drawing import TILE, pixels
from pacsim.games.minepac.observation import OBSERVATION_SIZE, observe
from pacsim.games.minepac.state import ALIVE, NOWHERE, TICKS_PER_SECOND, Move

_MOVES = tuple(Move)


class View(GridView):
    """One moment of a mission. Positions are (x, y), with x growing eastwards and y southwards."""

    MOVES: ClassVar[tuple[Move, ...]] = _MOVES
    MARK_SIZE: ClassVar[float] = 0.8 * TILE
    _luck: Record  # only a copy has any

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves that stay on the floor. Turning back is allowed, and standing still is not."""
        neighbours = self.board["cells"]["neighbours"][self.sight["cell"]].tolist()
        return tuple(move for move, cell in zip(_MOVES, neighbours, strict=True) if cell != NOWHERE)

    @property
    def position(self) -> Position:
        return self._positions([self.sight["cell"]])[0]

    @property
    def heading(self) -> Move | None:
        """The last move, or None before the first."""
        return None if self.sight["heading"] == NOWHERE else _MOVES[self.sight["heading"]]

    @property
    def at_junction(self) -> bool:
        """Whether a string would be consulted: at the start, and anywhere but in a straight corridor."""
        return bool(rules.at_junction(self.sight, self.board))

    @property
    def diamonds(self) -> list[Position]:
        """Those not yet collected."""
        count = self.board["diamond_count"]
        return self._positions(self.board["diamond_cells"][:count][self.sight["taken"][:count] == 0])

    @property
    def zombies(self) -> list[Position]:
        """Those that appeared and have not fallen."""
        cells = self.sight["zombies"]["cell"][: self.board["zombie_count"]]
        return self._positions(cells[cells != NOWHERE])

    @property
    def tick(self) -> int:
        return int(self.sight["ticks"])

    @property
    def seconds_left(self) -> float:
        return float(self.board["mission_ticks"] - self.tick) / TICKS_PER_SECOND

    @property
    def score(self) -> float:
        return rules.score(self.sight)

    @property
    def alive(self) -> bool:
        return bool(self.sight["fate"] == ALIVE)

    @property
    def over(self) -> bool:
        return bool(rules.is_over(self.sight, self.board))

    def after(self, move: Move) -> Position:
        """Where a legal move leads."""
        return self._positions([self._cell_after(self._planned(move))])[0]

    def copy(self) -> Self:
        """A mission to plan on with `step`. Its luck comes from the agent's stream, not the game's."""
        plan = super().copy()
        plan._luck = self._imagination()["rng"]
        return plan

    def step(self, move: Move) -> Self:
        """Play one tick of a copy."""
        self._require_copy()
        if not self.over:
            rules.step(self.sight, self.board, self._luck, self._planned(move))
        return self

    def observation(self) -> np.ndarray:
        """57 numbers: the four exits, the heading, the time left, the 8 nearest diamonds and zombies.

        Each of those is (1, dx, dy), with offsets in units of 32 cells and clipped, or zeros if missing.
        """
        features = np.zeros(OBSERVATION_SIZE, np.float32)
        observe(self.sight, self.board, features)
        return features

    def _positions(self, cells: Any) -> list[Position]:
        floor = self.board["cells"]
        return list(zip(floor["x"][cells].tolist(), floor["y"][cells].tolist(), strict=True))

    @property
    def _here(self) -> int:
        return int(self.sight["cell"])

    def _cell_after(self, move: int) -> int:
        return self.board["cells"]["neighbours"].item(self._here, move)

    def _steps_from(self, cell: int) -> Callable[[int], int]:
        return self.board["steps"][cell * self.board["cell_count"] :].item

    def _pixels(self, places: Any) -> np.ndarray:
        return pixels(as_points(places))

    def _cell_at(self, position: Any) -> int:
        match position.tolist() if isinstance(position, np.ndarray) else position:
            case [int() | np.integer() as x, int() | np.integer() as y] if abs(int(x)) + abs(int(y)) < 2**15:
                if (cell := rules.cell_at(self.board, int(x), int(y))) != NOWHERE:
                    return cell
        raise InputError(f"{position!r:.80} is not the (x, y) of a floor cell.")
