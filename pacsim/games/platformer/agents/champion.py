"""The fastest runner: a beam search over single ticks, made afresh on each."""

from dataclasses import dataclass

import numpy as np

from pacsim.core import seat
from pacsim.core.agent import Agent, Role
from pacsim.core.compile import inline, kernel
from pacsim.core.match import Match
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.pointers import record_at
from pacsim.core.records import Record, address_of, blank, clone, record
from pacsim.games.platformer.planning.beam import (
    ACTIONS,
    BEAM,
    MAX_HORIZON,
    MAX_WIDTH,
    PLAN,
    SHAPE,
    ends_unhurt,
    search,
    write_plan,
)
from pacsim.games.platformer.planning.delay import PRICES
from pacsim.games.platformer.planning.picture import beam_overlay

_PROGRESS = record(horizon=np.int64, stretch=np.int64, furthest=np.float64, stalled=np.int64)
# The beam is large, so it lies outside the mind, which is copied before each game.
_MIND = seat.mind(
    beam=np.int64, width=np.int64, alarm=np.int64, limits=SHAPE, prices=PRICES, plan=PLAN, progress=_PROGRESS
)


@inline
def _horizon(progress: Record, x: float) -> int:
    """Longer while he is held up. If the way past lay beyond it, he might put off starting for ever."""
    progress.stalled = max(progress.stalled - 1, 0) if x > progress.furthest else progress.stalled + 1
    progress.stalled = min(progress.stalled, progress.stretch)
    progress.furthest = max(progress.furthest, x)
    return min(progress.horizon + progress.stalled, MAX_HORIZON)


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    beam, limits = record_at(mind.beam, BEAM), mind.limits
    limits.width, limits.horizon = mind.width, _horizon(mind.progress, sight.state.hero.x)
    search(beam, limits, mind.prices, sight, mind.plan)
    if mind.alarm > 1 and not ends_unhurt(beam, limits):
        limits.width = min(mind.width * mind.alarm, MAX_WIDTH)
        search(beam, limits, mind.prices, sight, mind.plan)
    write_plan(beam, mind.plan)
    return mind.plan.moves[0] if mind.plan.length else ACTIONS[0]


@dataclass(frozen=True, kw_only=True)
class Champion(Agent):
    """Beam search for the keys that lose least time unhurt, and leave him ready for what scrolls in."""

    name = "champion"
    controller = seat.Controller(decide, _MIND)

    width: int = parameter(100, 2, MAX_WIDTH, doc="states kept for each tick ahead")
    alarm: int = parameter(6, 1, 20, doc="times as many, in a second search if the first ends in harm")
    horizon: int = parameter(18, 1, MAX_HORIZON, doc="ticks ahead; he crosses half the screen in 15")
    stretch: int = parameter(24, 0, MAX_HORIZON, doc="further ticks ahead, one for each that he is held up")
    grain: float = parameter(
        0.401, 0, 2, doc="how unlike two states must be for both to be kept; 0 keeps all"
    )
    keep_plan: bool = parameter(True, doc="whether the last tick's plan always has a place in the beam")
    momentum: float = parameter(1.16, 0, 1.5, doc="how much of the distance he would coast counts as gained")
    height: float = parameter(
        -0.0145, -0.05, 0.05, doc="ticks credited for each tick, for each tile of height"
    )
    footing: float = parameter(-0.00652, -0.3, 0.3, doc="ticks credited for each tick on the ground")
    perch: float = parameter(0.0402, -0.1, 0.1, doc="the same, for each tile of that ground's height")
    fade: float = parameter(0.847, 0.5, 1, doc="what is left of those three credits a tick further ahead")
    clearance: float = parameter(0.0605, 0, 1, doc="ticks credited for each tile of height where a plan ends")

    def prepare(self, mind: Record) -> None:
        for part in (mind, mind["limits"], mind["prices"], mind["progress"]):
            super().prepare(part)

    def player(self, role: Role, match: Match, seat_number: int) -> seat.Player:
        player, beam = super().player(role, match, seat_number), blank(BEAM)
        player.fresh_mind["beam"] = address_of(beam)
        return player._replace(keeps_alive=beam)

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        mind, beam = clone(mind), blank(BEAM)
        mind["beam"] = address_of(beam)
        return beam_overlay(beam, decide(sight, board, mind), step)
