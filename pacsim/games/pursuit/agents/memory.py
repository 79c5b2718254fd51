"""An evader that does what it did in the most similar situations that it remembers."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from pacsim.core.agent import Agent
from pacsim.core.compile import inline, kernel
from pacsim.core.errors import InputError
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.pointers import record_at
from pacsim.core.records import Record, record
from pacsim.core.rng import below, chance
from pacsim.core.seat import Controller, mind
from pacsim.games.pursuit.drawing import pixels, positions
from pacsim.games.pursuit.senses import SENSE_NAMES, SENSES, mirrored, sense
from pacsim.games.pursuit.state import FURTHEST_START, MAX_PURSUERS, STRAIGHT, TURN_ANGLE, TURNS, Turn

MAX_NEIGHBOURS, MAX_EXAMPLES = 25, 1_000_000
_WIDTH = SENSES + 1
_PAGE_SIZE = 64

_PAGE = record(low=(np.float32, SENSES), high=(np.float32, SENSES), rows=(np.float32, (_PAGE_SIZE, _WIDTH)))
"""Examples that lie close together, and the box around them, so that a search can skip them all."""
_PAGE_BYTES = _PAGE.itemsize

_NEIGHBOUR = record(gap=np.float32, turn=np.int32, index=np.int32)
_MIND = mind(
    neighbours=np.int64,
    explore=np.float64,
    pages=np.int64,  # an address
    count=np.int64,
    senses=(np.float32, SENSES),
    nearest=(_NEIGHBOUR, MAX_NEIGHBOURS),
    found=np.int64,
)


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
def _recall(mind: Record) -> None:
    mind.found, limit = 0, math.inf
    for first in range(0, mind.count, _PAGE_SIZE):
        page = record_at(mind.pages + first // _PAGE_SIZE * _PAGE_BYTES, _PAGE)
        if _gap_to_box(page, mind.senses) >= limit:
            continue
        for row in range(min(_PAGE_SIZE, mind.count - first)):
            gap: Any = np.float32(0)
            for axis in range(SENSES):
                gap += (mind.senses[axis] - page.rows[row, axis]) ** 2
            if gap < limit:
                _consider(mind, gap, int(page.rows[row, SENSES]), first + row)
                limit = mind.nearest[mind.found - 1].gap if mind.found == mind.neighbours else math.inf


@inline
def _vote(mind: Record) -> int:
    """The commonest turn among the nearest. Of equally common turns, the nearer example's."""
    best, most = STRAIGHT, 0
    for rank in range(mind.found):
        votes = 0
        for other in range(mind.found):
            votes += mind.nearest[other].turn == mind.nearest[rank].turn
        if votes > most:
            best, most = mind.nearest[rank].turn, votes
    return best


@kernel
def recall_turn(state: Record, world: Record, mind: Record) -> int:
    if mind.count == 0 or chance(mind.rng, mind.explore):
        mind.found = 0
        return below(mind.rng, TURNS)
    side = sense(state, mind.senses, True)
    _recall(mind)
    return mirrored(_vote(mind), side)


@dataclass(frozen=True, kw_only=True)
class Memory(Agent):
    """Makes the commonest turn of the nearest examples that it holds. With none, it turns at random.

    Examples may be remembered from play (see `escapes`) or evolved, when they act as rules.
    """

    name = "memory"
    controller = Controller(recall_turn, _MIND)
    examples: tuple[float, ...] = parameter((), doc="nine numbers each: two pursuers' senses, then a turn")
    neighbours: int = parameter(1, 1, MAX_NEIGHBOURS, doc="how many of the nearest examples vote")
    explore: float = parameter(0.0, 0, 1, doc="the chance of a random turn instead")

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.examples) % _WIDTH or len(self.examples) > MAX_EXAMPLES * _WIDTH:
            raise InputError(
                f"examples must hold {_WIDTH} numbers for each of up to {MAX_EXAMPLES:,} examples, "
                f"not {len(self.examples):,} numbers."
            )
        senses, turns = self.rows[:, :SENSES], self.rows[:, SENSES]
        if (np.abs(senses) > 1).any() or not np.isin(turns, range(TURNS)).all():
            raise InputError(
                f"An example is {SENSES} senses from -1 to 1, then a whole turn from 0 to {TURNS - 1}."
            )

    @classmethod
    def of(cls, rows: ArrayLike, **settings: Any) -> Self:
        """From a table with a row for each example. The second pursuer's four columns may be left out."""
        table = np.asarray(rows, float)
        if table.ndim != 2 or table.shape[1] not in (len(SENSE_NAMES) + 1, _WIDTH):
            raise InputError(f"Give a table of 5 or {_WIDTH} columns, not one of shape {table.shape}.")
        whole = np.zeros((len(table), _WIDTH))
        whole[:, : table.shape[1] - 1], whole[:, SENSES] = table[:, :-1], table[:, -1]
        return cls(examples=whole.ravel(), **settings)  # type: ignore[arg-type]

    @cached_property
    def rows(self) -> np.ndarray:
        return np.array(self.examples).reshape(-1, _WIDTH)

    @cached_property
    def _pages(self) -> np.ndarray:
        count = -(-len(self.rows) // _PAGE_SIZE)
        rows = np.concatenate(_in_neighbourhoods(self.rows))
        pages = np.zeros(count, _PAGE)
        pages["rows"] = rows[np.arange(count * _PAGE_SIZE).clip(max=len(rows) - 1)].reshape(
            pages["rows"].shape
        )
        pages["low"], pages["high"] = pages["rows"][..., :SENSES].min(1), pages["rows"][..., :SENSES].max(1)
        return pages

    def prepare(self, mind: Record) -> None:
        super().prepare(mind)
        mind.pages, mind.count = self._pages.ctypes.data, len(self.rows)

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        """Where the pursuers stood in each example that voted, and the turn that it voted for."""
        turn = Turn(recall_turn(sight, board, mind))
        if not mind.found:
            return Overlay(f"A random turn: {_words(turn)}.")
        overlay = Overlay(f"The nearest {mind.found} of {mind.count:,} examples: {_words(turn)}.")
        overlay.legend = {"a remembered pursuer": "#cc79d7", "a vote": "#ffffff"}
        side, evader = sense(sight, mind.senses, True), sight.evader
        for neighbour in mind.nearest[: mind.found]:
            row = self._pages["rows"][divmod(neighbour["index"], _PAGE_SIZE)]
            vote = Turn(mirrored(int(neighbour["turn"]), side))
            label = f"{math.sqrt(neighbour['gap']):.2f} away: {_words(vote)}"
            for nearness, bearing, *_ in filter(np.any, row[:SENSES].reshape(MAX_PURSUERS, -1)):
                spot = _from(evader, side * bearing * math.pi, (1 - nearness) * FURTHEST_START)
                overlay.marks("ring", spot, "#cc79d7", 14, [label])
            ends = [_from(evader, 0, 0), _from(evader, (vote - STRAIGHT) * TURN_ANGLE, 2)]
            overlay.marks("line", ends, "#ffffff" if vote == turn else "#ffffff60", 2, [label])
        return overlay


def _in_neighbourhoods(rows: np.ndarray) -> list[np.ndarray]:
    """Split along the widest sense, as a k-d tree does, into parts that fill a page each, but the last."""
    if len(rows) <= _PAGE_SIZE:
        return [rows]
    cut = -(-len(rows) // (2 * _PAGE_SIZE)) * _PAGE_SIZE
    rows = rows[rows[:, rows[:: 1 + len(rows) // 256, :SENSES].var(axis=0).argmax()].argsort(kind="stable")]
    return _in_neighbourhoods(rows[:cut]) + _in_neighbourhoods(rows[cut:])


def _from(evader: Record, angle: float, length: float) -> np.ndarray:
    heading = evader["heading"] + angle
    return pixels(positions(evader) + length * np.array([math.cos(heading), math.sin(heading)]), evader)


def _words(turn: Turn) -> str:
    return turn.name.lower().replace("_", " ")
