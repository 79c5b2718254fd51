"""Translates between the engine's records, held as bytes, and the objects that team files work with."""

import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Self

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.pointers import record_at
from pacsim.core.records import address_of
from pacsim.games.ctf import sets
from pacsim.games.ctf.board import Board
from pacsim.games.ctf.rules import step
from pacsim.games.ctf.state import BOARD, CELL_SET, NOWHERE, OFFSET, PLAYER, STATE, STOP, Move
from pacsim.interop.berkeley.api.game import AgentState, Configuration
from pacsim.interop.berkeley.api.grid import Cell, Grid, Pattern

ACTIONS = tuple(move.name.title() for move in Move)
MOVE_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}

FOOD, CAPSULES = (slice(OFFSET[name], OFFSET[name] + CELL_SET.itemsize) for name in ("food", "capsules"))
_PLAYER = struct.Struct("=" + "".join(PLAYER[name].char for name in PLAYER.names or ()))
_PLAYER_SIZE = PLAYER.itemsize
_CELL = struct.Struct("=h")


@kernel
def step_in_place(packed: bytearray, board: int, index: int, move: int) -> int:
    """Returns the change of score."""
    state = record_at(np.frombuffer(packed, np.uint8).ctypes.data, STATE)
    step(state, record_at(board, BOARD), index, move)
    return int(state.score_change)


def cell_of(packed: bytearray, index: int) -> int:
    return _CELL.unpack_from(packed, index * _PLAYER_SIZE)[0]


class Arena:
    """All that the states of one board share."""

    def __init__(self, board: Board) -> None:
        self.board, self.address = board, address_of(board.record)
        self.width, self.height, self.floor, self.cell_at = (
            board.width,
            board.height,
            board.floor,
            board.cell_at,
        )
        self.float_floor = [(float(x), float(y)) for x, y in board.floor]
        self.legal_actions = [
            [ACTIONS[move] for move in sets.MOVES_IN[ways | 1 << STOP]] for ways in board.exits
        ]
        self.walls = self._pattern([(x, y) for x, y in np.argwhere(board.walls).tolist()])
        self.opening = bytearray(board.record.opening.data)
        self.distances: dict[Cell, dict[Cell, int]] = {}
        """Filled in a row at a time by every `Distancer` of these walls."""
        self.food = lru_cache(1024)(self._food)
        self.capsules = lru_cache(64)(self._capsules)

    def _pattern(self, cells: Iterable[Cell]) -> Pattern:
        return Pattern(self.width, self.height, tuple(cells))

    def _food(self, bits: bytes) -> tuple[Pattern, Pattern, Pattern]:
        """On red's side, on blue's, and on both."""
        cells = self.board.positions(sets.members(bits))
        red = sum(2 * x < self.width for x, _ in cells)
        return self._pattern(cells[:red]), self._pattern(cells[red:]), self._pattern(cells)

    def _capsules(self, bits: bytes) -> list[Cell]:
        return sorted(self.board.positions(sets.members(bits)), key=lambda cell: cell[::-1])

    def bits_of(self, cells: Iterable[Any]) -> bytes:
        numbers = {self.cell_at.get(tuple(cell), NOWHERE) for cell in cells} - {NOWHERE}
        return sum(1 << number for number in numbers).to_bytes(CELL_SET.itemsize, "little")

    def food_bits(self, food: Grid, as_given: bytes) -> bytes:
        return as_given if food._still_shows(self.food(as_given)[2]) else self.bits_of(food.asList())

    def unpack_agent(self, packed: bytearray, index: int) -> AgentState:
        cell, start, carrying, returned, scared, heading, is_pacman, has_stepped = _PLAYER.unpack_from(
            packed, index * _PLAYER_SIZE
        )
        agent = AgentState(Configuration(self.floor[start], "Stop"), is_pacman)
        agent.scaredTimer, agent.numCarrying, agent.numReturned = scared, carrying, returned
        places = self.float_floor if has_stepped else self.floor
        agent.configuration = None if cell == NOWHERE else Configuration(places[cell], ACTIONS[heading])
        return agent

    def pack_agent(self, packed: bytearray, index: int, agent: AgentState) -> int:
        """Returns its cell: NOWHERE if it is hidden, or if a team has put it where there is no floor."""
        cell, heading, has_stepped = NOWHERE, STOP, False
        if (now := agent.configuration) is not None and now.pos is not None:
            cell, heading = self.cell_at.get(tuple(now.pos), NOWHERE), MOVE_NUMBERS.get(now.direction, STOP)
            has_stepped = type(now.pos[0]) is float
        start = self.cell_at.get(tuple(getattr(agent.start, "pos", None) or ()))
        _PLAYER.pack_into(
            packed,
            index * _PLAYER_SIZE,
            cell,
            cell_of(self.opening, index) if start is None else start,
            int(agent.numCarrying),
            int(agent.numReturned),
            int(agent.scaredTimer),
            heading,
            agent.isPacman,
            has_stepped,
        )
        return cell

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Arena, (self.board,)
