"""Sides and distances on a board."""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import record_at
from pacsim.core.records import Record
from pacsim.games.ctf.sets import word_within
from pacsim.games.ctf.state import DISTANCE_TABLE, NOWHERE, RED, STOP, UNREACHABLE


@inline
def side_of(board: Record, cell: int) -> int:
    return int(cell >= board.first_blue_cell)


@inline
def cells_of(board: Record, side: int) -> tuple[int, int]:
    """The first cell of a side, and the one after its last."""
    return (0, board.first_blue_cell) if side == RED else (board.first_blue_cell, board.cells)


@inline
def legal_moves(board: Record, cell: int) -> int:
    return board.exits[cell] | 1 << STOP


@inline
def manhattan(board: Record, first: int, second: int) -> int:
    return abs(board.x[first] - board.x[second]) + abs(board.y[first] - board.y[second])


@inline
def distance(board: Record, first: int, second: int) -> int:
    """Steps through the maze, or UNREACHABLE."""
    return int(np.int64(record_at(board.distance_table, DISTANCE_TABLE).steps[first * board.cells + second]))


@kernel
def nearest_on_side(board: Record, origin: int, cells: Record, side: int) -> tuple[int, int]:
    """The nearest of a set's cells on one side and the steps to it, or NOWHERE and 0."""
    first, end = cells_of(board, side)
    best = UNREACHABLE << 16  # steps and cell in one number, so that the loop needs no branch
    for word in range(first >> 6, (end + 63) >> 6):
        remaining = word_within(cells, word, first, end)
        while remaining:
            cell = word * 64 + trailing_zeros(remaining)
            best = min(best, distance(board, origin, cell) << 16 | cell)
            remaining &= remaining - 1
    return (best & 0xFFFF, best >> 16) if best < UNREACHABLE << 16 else (NOWHERE, 0)
