"""Two evaders that look at nothing, for learners to be measured against."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import kernel
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.rng import below
from pacsim.core.seat import Controller, mind
from pacsim.games.pursuit.state import STRAIGHT, TURNS


@kernel
def any_turn(state: Record, world: Record, mind: Record) -> int:
    return below(mind.rng, TURNS)


@kernel
def same_turn(state: Record, world: Record, mind: Record) -> int:
    return mind.turn


@dataclass(frozen=True, kw_only=True)
class Random(Agent):
    """Makes any of the nine turns."""

    name = "random"
    controller = Controller(any_turn)


@dataclass(frozen=True, kw_only=True)
class Steady(Agent):
    """Makes the same turn every tick."""

    name = "steady"
    controller = Controller(same_turn, mind(turn=np.int64))
    turn: int = parameter(STRAIGHT, 0, TURNS - 1, doc="0 is hard left, 4 straight on and 8 hard right")
