"""An evader that knows the rules, which shows how many games can be won at all."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import inline, kernel
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, clone
from pacsim.core.rng import below
from pacsim.core.seat import Controller, mind
from pacsim.games.pursuit import rules
from pacsim.games.pursuit.drawing import pixels, positions
from pacsim.games.pursuit.state import ESCAPE_POINTS, STATE, TICKS, TURNS

_MIND = mind(tries=np.int64, future=STATE, trial=(np.int64, TICKS), plan=(np.int64, TICKS), worth=np.int64)


@inline
def _try_a_plan(state: Record, world: Record, mind: Record) -> None:
    """Follow the best plan for a random while, then turn at random. Keep that if it does as well."""
    future, kept = mind.future, state.ticks + below(mind.rng, TICKS - state.ticks)
    copy_record(future, state)
    while not future.over:
        tick = future.ticks
        mind.trial[tick] = mind.plan[tick] if tick < kept else below(mind.rng, TURNS)
        rules.step(future, world, mind.trial[tick])
    if rules.score(future) >= mind.worth:
        mind.worth = rules.score(future)
        for tick in range(state.ticks, future.ticks):
            mind.plan[tick] = mind.trial[tick]


@kernel
def follow_plan(state: Record, world: Record, mind: Record) -> int:
    for _ in range(mind.tries):
        if mind.worth == ESCAPE_POINTS:
            break
        _try_a_plan(state, world, mind)
    return mind.plan[state.ticks]


@dataclass(frozen=True, kw_only=True)
class Planner(Agent):
    """Tries turns on a copy of the chase until it finds a way to escape, and then follows it."""

    name = "planner"
    controller = Controller(follow_plan, _MIND)
    tries: int = parameter(1000, 1, 100_000, doc="the most plans that it tries in a tick")

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        follow_plan(sight, board, mind)
        evader, path = clone(sight).evader, []
        while not sight.over:
            rules.step(sight, board, int(mind.plan[sight.ticks]))
            path.append(positions(sight.evader))
        overlay = Overlay(
            f"Its best plan {'is caught' if sight.caught else 'escapes'} at tick {sight.ticks}."
        )
        overlay.marks("ring", pixels(path, evader), "#ffffff", 7)
        return overlay
