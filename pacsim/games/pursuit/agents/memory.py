"""The memory-based evader of Sheppard and Salzberg (1997): it repeats what it did at like moments."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from pacsim.core.agent import Agent
from pacsim.core.compile import kernel
from pacsim.core.errors import InputError
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.rng import below, chance
from pacsim.core.seat import Controller, mind
from pacsim.games.pursuit.agents.neighbours import (
    MAX_NEIGHBOURS,
    PAGE_SIZE,
    SEARCH_FIELDS,
    WIDTH,
    find_nearest,
    paginate,
    vote,
)
from pacsim.games.pursuit.drawing import pixels, positions
from pacsim.games.pursuit.senses import SENSE_NAMES, SENSES, mirrored, sense
from pacsim.games.pursuit.state import FURTHEST_START, MAX_PURSUERS, STRAIGHT, TURN_ANGLE, TURNS, Turn

MAX_EXAMPLES = 1_000_000
_MIND = mind(explore=np.float64, **SEARCH_FIELDS)


@kernel
def recall_turn(state: Record, world: Record, mind: Record) -> int:
    if mind.count == 0 or chance(mind.rng, mind.explore):
        mind.found = 0
        return below(mind.rng, TURNS)
    side = sense(state, mind.senses, True)
    find_nearest(mind)
    return mirrored(vote(mind), side)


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
        if len(self.examples) % WIDTH or len(self.examples) > MAX_EXAMPLES * WIDTH:
            raise InputError(
                f"examples must hold {WIDTH} numbers for each of up to {MAX_EXAMPLES:,} examples, "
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
        if table.ndim != 2 or table.shape[1] not in (len(SENSE_NAMES) + 1, WIDTH):
            raise InputError(f"Give a table of 5 or {WIDTH} columns, not one of shape {table.shape}.")
        whole = np.zeros((len(table), WIDTH))
        whole[:, : table.shape[1] - 1], whole[:, SENSES] = table[:, :-1], table[:, -1]
        return cls(examples=whole.ravel(), **settings)  # type: ignore[arg-type]

    @cached_property
    def rows(self) -> np.ndarray:
        return np.array(self.examples).reshape(-1, WIDTH)

    @cached_property
    def _pages(self) -> np.ndarray:
        return paginate(self.rows)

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
            row = self._pages["rows"][divmod(neighbour["index"], PAGE_SIZE)]
            ballot = Turn(mirrored(int(neighbour["turn"]), side))
            label = f"{math.sqrt(neighbour['gap']):.2f} away: {_words(ballot)}"
            for nearness, bearing, *_ in filter(np.any, row[:SENSES].reshape(MAX_PURSUERS, -1)):
                spot = _from(evader, side * bearing * math.pi, (1 - nearness) * FURTHEST_START)
                overlay.marks("ring", spot, "#cc79d7", 14, [label])
            ends = [_from(evader, 0, 0), _from(evader, (ballot - STRAIGHT) * TURN_ANGLE, 2)]
            overlay.marks("line", ends, "#ffffff" if ballot == turn else "#ffffff60", 2, [label])
        return overlay


def _from(evader: Record, angle: float, length: float) -> np.ndarray:
    heading = evader["heading"] + angle
    return pixels(positions(evader) + length * np.array([math.cos(heading), math.sin(heading)]), evader)


def _words(turn: Turn) -> str:
    return turn.name.lower().replace("_", " ")
