"""The k nearest of many examples. An example is a row of the senses, then the turn that was made."""

import math
from typing import Any

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.pointers import record_at
from pacsim.core.records import Record, record
from pacsim.games.pursuit.senses import SENSES
from pacsim.games.pursuit.state import STRAIGHT

MAX_NEIGHBOURS = 25
WIDTH = SENSES + 1
PAGE_SIZE = 64

_PAGE = record(low=(np.float32, SENSES), high=(np.float32, SENSES), rows=(np.float32, (PAGE_SIZE, WIDTH)))
"""Examples that lie close together, and the box around them, so that a search can skip them all."""
_PAGE_BYTES = _PAGE.itemsize

_NEIGHBOUR = record(gap=np.float32, turn=np.int32, index=np.int32)

SEARCH_FIELDS = {
    "neighbours": np.int64,
    "pages": np.int64,  # an address
    "count": np.int64,
    "senses": (np.float32, SENSES),
    "nearest": (_NEIGHBOUR, MAX_NEIGHBOURS),
    "found": np.int64,
}
"""What a mind needs for `find_nearest` and `vote`."""


def paginate(rows: np.ndarray) -> np.ndarray:
    """The examples in pages. The last page is made up with copies of the last example."""
    pages = np.zeros(math.ceil(len(rows) / PAGE_SIZE), _PAGE)
    places = np.arange(len(pages) * PAGE_SIZE).clip(max=len(rows) - 1).reshape(-1, PAGE_SIZE)
    pages["rows"] = np.concatenate(_in_neighbourhoods(rows))[places]
    pages["low"], pages["high"] = pages["rows"][..., :SENSES].min(1), pages["rows"][..., :SENSES].max(1)
    return pages


def _in_neighbourhoods(rows: np.ndarray) -> list[np.ndarray]:
    """Split along the widest sense, as a k-d tree does, into parts that fill a page each, but the last."""
    if len(rows) <= PAGE_SIZE:
        return [rows]
    cut = math.ceil(len(rows) / (2 * PAGE_SIZE)) * PAGE_SIZE
    sample = rows[:: 1 + len(rows) // 256, :SENSES]
    rows = rows[rows[:, sample.var(axis=0).argmax()].argsort(kind="stable")]
    return _in_neighbourhoods(rows[:cut]) + _in_neighbourhoods(rows[cut:])


@inline
def _gap_to_box(page: Record, senses: np.ndarray) -> float:
    gap = np.float32(0)
    for axis in range(SENSES):
        gap += (senses[axis] - min(max(senses[axis], page.low[axis]), page.high[axis])) ** 2
    return float(gap)


@inline
def _consider(mind: Record, gap: float, turn: int, index: int) -> None:
    """Insert an example among the nearest, which are kept in order."""
    place = min(mind.found, mind.neighbours - 1)
    while place > 0 and mind.nearest[place - 1].gap > gap:
        mind.nearest[place] = mind.nearest[place - 1]
        place -= 1
    neighbour = mind.nearest[place]
    neighbour.gap, neighbour.turn, neighbour.index = gap, turn, index
    mind.found = min(mind.found + 1, mind.neighbours)


@inline
def find_nearest(mind: Record) -> None:
    mind.found, limit = 0, math.inf
    for first in range(0, mind.count, PAGE_SIZE):
        page = record_at(mind.pages + first // PAGE_SIZE * _PAGE_BYTES, _PAGE)
        if _gap_to_box(page, mind.senses) >= limit:
            continue
        for row in range(min(PAGE_SIZE, mind.count - first)):
            gap: Any = np.float32(0)
            for axis in range(SENSES):
                gap += (mind.senses[axis] - page.rows[row, axis]) ** 2
            if gap < limit:
                _consider(mind, gap, int(page.rows[row, SENSES]), first + row)
                limit = mind.nearest[mind.found - 1].gap if mind.found == mind.neighbours else math.inf


@inline
def vote(mind: Record) -> int:
    """The commonest turn among the nearest. Of equally common turns, the nearer example's."""
    best, most = STRAIGHT, 0
    for rank in range(mind.found):
        votes = 0
        for other in range(mind.found):
            votes += mind.nearest[other].turn == mind.nearest[rank].turn
        if votes > most:
            best, most = mind.nearest[rank].turn, votes
    return best
