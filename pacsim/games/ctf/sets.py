"""Sets of cells and sets of moves, as bits."""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.records import Record
from pacsim.core.rng import below
from pacsim.games.ctf.state import MOVE_COUNT

MOVES_IN = tuple(
    tuple(move for move in range(MOVE_COUNT) if moves >> move & 1) for moves in range(1 << MOVE_COUNT)
)
_COUNT = np.array([len(moves) for moves in MOVES_IN], np.int8)
_NTH = np.array([moves + (0,) * (MOVE_COUNT - len(moves)) for moves in MOVES_IN], np.int8)


@inline
def holds(cells: Record, cell: int) -> bool:
    return (cells.words[cell >> 6] >> (cell & 63)) & 1 != 0


@inline
def add(cells: Record, cell: int) -> None:
    cells.words[cell >> 6] |= 1 << (cell & 63)


@inline
def remove(cells: Record, cell: int) -> None:
    cells.words[cell >> 6] &= ~(1 << (cell & 63))


@inline
def word_within(cells: Record, word: int, first: int, end: int) -> int:
    """One word of a set, less the cells outside `first` to `end - 1`."""
    members = cells.words[word]
    if word == first >> 6:
        members &= -1 << (first & 63)
    if word == end >> 6:
        members &= ~(-1 << (end & 63))
    return members


@inline
def any_move(moves: int, rng: Record) -> int:
    """A uniform choice from a set of moves that is not empty."""
    return int(np.int64(_NTH[moves, below(rng, _COUNT[moves])]))


def members(cells: Record | bytes) -> list[int]:
    """The cells of a set in rising order, for Python."""
    bits = np.unpackbits(np.frombuffer(memoryview(cells), np.uint8), bitorder="little")
    return bits.nonzero()[0].tolist()
