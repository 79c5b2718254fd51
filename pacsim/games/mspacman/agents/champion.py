"""The strongest agent here: it learns the ghosts' habits, searches for a route, and follows it."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import inline, kernel
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record
from pacsim.core.seat import Controller, mind
from pacsim.games.mspacman.lookahead.beam import BEAM, MAX_HORIZON, MAX_STRIDE, MIN_STRIDE, PLAN_TICKS, search
from pacsim.games.mspacman.lookahead.grazing import GRAZER
from pacsim.games.mspacman.lookahead.habits import MODEL, foresee, learn, start_believing
from pacsim.games.mspacman.lookahead.hunting import HUNTER
from pacsim.games.mspacman.lookahead.picture import draw_plan
from pacsim.games.mspacman.lookahead.pricing import STEWARD
from pacsim.games.mspacman.lookahead.risks import SENTRY
from pacsim.games.mspacman.paths import distance, maze_of
from pacsim.games.mspacman.safety import MAX_ROUTE_DEPTH
from pacsim.games.mspacman.state import GHOSTS, NEUTRAL, STATE

_SAVINGS = 4  # a search spends one part in this many of the ticks saved up
_NEARBY = 60  # steps within which a hunting ghost's surprise cannot wait for the next search

PARTS = {
    "ghost model": {"learns": False},
    "deep search": {"horizon": 64},
    "last plan": {"keeps_plan": False},
    "two beams": {"two_beams": False},
    "tidy grazing": {"tidiness": 0, "outskirts": 0, "pill_pull": 0, "haste": 0},
    "saving power pills": {"reserve": 0},
    "luring": {"power_pull": 0},
    "hunt estimate": {"hope": 0},
    "distrust of guesses": {"fickleness": 0, "margin": 0},
    "risk": {"cornering": 0, "suspicion": 0, "insurance": 0, "exposure": 0},
}
"""The settings that switch off each part: `Champion().with_settings(PARTS["luring"])`."""

_MIND = mind(
    budget=np.int64,
    interval=np.int64,
    learns=np.bool_,
    ticks_played=np.int64,
    next_search=np.int64,
    previous=STATE,
    expected=STATE,
    model=MODEL,
    grazer=GRAZER,
    steward=STEWARD,
    hunter=HUNTER,
    sentry=SENTRY,
    beam=BEAM,
)


@inline
def _is_surprised(state: Record, expected: Record, maze: Record) -> bool:
    if state.pac != expected.pac:
        return True
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        matters = ghost.edible_time > 0 or distance(maze, state.pac, ghost.node) < _NEARBY
        if matters and ghost.node != expected.ghosts[number].node:
            return True
    return False


@kernel
def follow_plan(state: Record, world: Record, mind: Record) -> int:
    beam = mind.beam
    if mind.ticks_played == 0:
        start_believing(mind.model)
    elif mind.learns:
        learn(mind.model, mind.previous, state, world)
    copy_record(mind.previous, state)
    mind.ticks_played += 1
    saved = mind.budget * (mind.ticks_played + _SAVINGS * mind.interval) - beam.simulated
    due = state.time >= mind.next_search or _is_surprised(state, mind.expected, maze_of(state, world))
    if due and saved > 0:
        search(mind, state, world, saved // _SAVINGS)
        mind.next_search = min(state.time + mind.interval, (state.time + beam.plan_end) // 2)
        copy_record(mind.expected, state)
    move = np.int64(beam.plan[state.time % PLAN_TICKS] if state.time < beam.plan_end else NEUTRAL)
    foresee(mind.expected, world, move, mind.model)  # type: ignore[arg-type]
    return move  # type: ignore[return-value]


@dataclass(frozen=True, kw_only=True)
class Champion(Agent):
    """Learns each ghost's habits, and searches hundreds of ticks ahead for a way to eat all four."""

    name = "champion"
    controller = Controller(follow_plan, _MIND)

    # The search.
    budget: int = parameter(1000, 100, 20_000, doc="simulated ticks for each tick played, on average")
    horizon: int = parameter(280, MAX_STRIDE, MAX_HORIZON, doc="ticks that a search looks ahead")
    stride: int = parameter(8, MIN_STRIDE, MAX_STRIDE, doc="ticks between a route's chances to turn back")
    interval: int = parameter(32, 1, 100, doc="ticks between searches, unless a ghost surprises her")
    half_life: float = parameter(376.0, 50, 2000, doc="ticks ahead at which a gain counts half")
    learns: bool = parameter(True, doc="whether she infers habits, or expects every ghost to chase and flee")
    keeps_plan: bool = parameter(True, doc="whether each search tries the last plan again")
    two_beams: bool = parameter(True, doc="whether routes that eat a power pill get half of the budget")

    # Pills. Worths and costs are in points.
    pill_worth: float = parameter(22.8, 0, 100, doc="a pill's worth for bringing the next level nearer")
    tidiness: float = parameter(99.6, 0, 300, doc="the cost of each separate row of pills left")
    outskirts: float = parameter(0.554, 0, 3, doc="a pill's worth for each step that it lies from the rest")
    pill_pull: float = parameter(2.31, 0, 10, doc="the cost of each step to the nearest pill")
    haste: float = parameter(4.45, 0, 20, doc="the cost of a tick before a plan's first meal")

    # Power pills.
    reserve: float = parameter(0.415, 0, 2, doc="scales what a power pill must promise to be eaten")
    pickiness: float = parameter(1.87, 0.5, 3, doc="how steeply the price follows the usual yield")
    thrift: float = parameter(0.152, 0, 1, doc="the share of it that follows the pills left to eat")
    pace: float = parameter(3280.0, 1000, 5000, doc="ticks allowed for a level, if the game is timed")
    wait: float = parameter(434.0, 20, 1000, doc="ticks left for each power pill at which the price falls")
    last_resort: float = parameter(0.704, 0, 1, doc="the share of the price left when time is up")
    regret: float = parameter(0.0231, 0, 0.5, doc="the share of the price paid however far off the meal is")
    forfeit: float = parameter(0.753, 0, 2, doc="the share of a hunt lost by leaving a power pill till last")
    power_pull: float = parameter(2.14, 0, 10, doc="the cost of each step to the nearest power pill")

    # Hunts.
    greed: float = parameter(1.77, 0, 2, doc="how much more hunts count where time earns little")
    hope: float = parameter(0.758, 0, 1.5, doc="the weight of edible ghosts not yet eaten")
    chase_time: float = parameter(1.54, 0.3, 3, doc="ticks expected for each step to an edible ghost")
    chase_spread: float = parameter(46.6, 5, 150, doc="ticks to spare at which a catch is taken as sure")
    chase_blur: float = parameter(0.32, 0, 1, doc="more such ticks for each tick of the chase")
    interception: float = parameter(0.295, 0, 1.5, doc="how far she allows for the way a ghost is going")
    fickleness: float = parameter(10.4, 0, 40, doc="trust lost in 1,000 ticks of a hunt, times the doubt")
    haze: float = parameter(0.85, 0, 4, doc="how many times as fast trust is lost outside a hunt")
    margin: float = parameter(8.15, 0, 200, doc="ticks cut from a planned hunt, times the doubt")

    # Risks.
    cornering: float = parameter(1.11, 0, 40, doc="the cost of a tick with no sure escape, times the doubt")
    suspicion: float = parameter(883.0, 0, 1500, doc="more of that cost, for a ghost that pursues her")
    escape_depth: int = parameter(3, 1, MAX_ROUTE_DEPTH, doc="corridors that an escape must be sure of")
    vigil: int = parameter(33, 0, 64, doc="ticks ahead for which an escape may rest on no guess")
    exposure: float = parameter(1.57, 0, 20, doc="the cost of a tick where an erratic ghost could be")
    insurance: float = parameter(830.0, 0, 2000, doc="against pursuers, a power pill's worth a pill left")
    caution: float = parameter(1.99, 0, 4, doc="the rise in every risk for each life short of three")
    risk_half_life: float = parameter(23.8, 4, 100, doc="ticks ahead at which a risk counts half")

    def prepare(self, mind: Record) -> None:
        for part in (mind, *(mind[name] for name in ("grazer", "steward", "hunter", "sentry", "beam"))):
            super().prepare(part)
        mind["next_search"] = 0  # a plan made under other settings no longer stands

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        follow_plan(sight, board, mind)
        return draw_plan(sight, board, mind)
