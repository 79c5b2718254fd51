"""An evolved agent that simulates nothing: she takes the move whose weighted features sum highest."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import inline, kernel
from pacsim.core.errors import InputError
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.seat import Controller, mind
from pacsim.games.mspacman.instincts.attention import ATTENTION, SITUATIONS
from pacsim.games.mspacman.instincts.features import FEATURES, clear_steps, look_around, read_features
from pacsim.games.mspacman.instincts.picture import draw_choice
from pacsim.games.mspacman.paths import maze_of
from pacsim.games.mspacman.state import NEUTRAL

_FEATURE_COUNT = len(FEATURES)
_MIND = mind(
    weights=(np.float64, (len(SITUATIONS), _FEATURE_COUNT)),
    features=(np.float64, (4, _FEATURE_COUNT)),  # by move
    values=(np.float64, 4),
    next_choice=np.int64,  # the tick
    attention=ATTENTION,
)

_EVOLVED = {  # by feature: luring, hunting, clearing; 0 where it cannot arise
    "reaches the next junction": (12.4, 1.1, 5.4),
    "could be cut off there": (-2.7, 2.1, -4.7),
    "lead there": (-4.4, 0.6, -6.2),
    "chance of escape": (0.6, 0.6, 10.6),
    "choice of escapes": (2.0, 2.8, 4.6),
    "room to move": (-0.3, 4.9, 3.5),
    "time before she is cut off": (11.2, 1.7, 2.1),
    "reaches a power pill": (-1.6, -3.3, 0.0),
    "reaches a ripe power pill": (16.1, 0.0, 0.0),
    "touches a hunter": (-21.1, -19.8, -17.9),
    "nears an oncoming hunter": (1.8, 0.4, 0.9),
    "nears the distant stray": (3.7, -1.3, 1.0),
    "catches the quarry soon": (0.0, 15.3, 0.0),
    "nears a distant power pill": (2.9, 1.1, 0.0),
    "power pill in this corridor": (4.3, -3.9, 0.0),
    "eats a power pill": (-5.0, -10.6, 0.0),
    "eats a ripe power pill": (6.9, 3.0, 0.0),
    "safely nears a pill": (-0.6, 0.4, 11.3),
    "hungrily nears a pill": (0.3, 1.0, 6.6),
    "safe pills in this corridor": (0.2, 2.5, 4.3),
    "last pill in this corridor": (-4.7, -12.1, 1.0),
    "turns back": (-0.5, -6.9, -1.0),
}
_LURING, _HUNTING, _CLEARING = zip(*(_EVOLVED[name] for name in FEATURES), strict=True)


@inline
def _value(mind: Record, move: int) -> float:
    total = 0.0
    for feature in range(_FEATURE_COUNT):
        total += mind.weights[mind.attention.situation, feature] * mind.features[move, feature]
    return total


@kernel
def _choose(state: Record, world: Record, mind: Record) -> int:
    maze, best = maze_of(state, world), NEUTRAL
    look_around(mind.attention, state, world)
    for move in range(4):
        mind.values[move] = -np.inf
        if maze.exits[state.pac] >> move & 1:
            read_features(mind.features[move], mind.attention, state, maze, move)
            mind.values[move] = _value(mind, move)
            if best == NEUTRAL or mind.values[move] > mind.values[best]:
                best = move
    return best


@kernel
def react(state: Record, world: Record, mind: Record) -> int:
    maze = maze_of(state, world)
    move = maze.onward[state.pac, state.heading]
    if move == NEUTRAL or state.time >= mind.next_choice or state.level_time == 0:
        move = _choose(state, world, mind)
        mind.next_choice = state.time + clear_steps(mind.attention, state, maze, move)
    return move


@dataclass(frozen=True, kw_only=True)
class Reflex(Agent):
    """Lures the ghosts to a power pill and hunts them, by evolved weights and with no simulation."""

    name = "reflex"
    controller = Controller(react, _MIND)

    luring: tuple[float, ...] = parameter(_LURING, -25, 25, doc="weights while power pills remain")
    hunting: tuple[float, ...] = parameter(_HUNTING, -25, 25, doc="weights while a ghost is within reach")
    clearing: tuple[float, ...] = parameter(_CLEARING, -25, 25, doc="weights when no power pill is left")
    horizon: int = parameter(64, 1, 200, doc="steps after which a route counts as an escape")
    menace: float = parameter(0.96, 0, 1, doc="the chance that a chaser cuts her off when it can")
    stray_menace: float = parameter(0.91, 0, 1, doc="the same for the stray, the ghost that chases least")
    fade: float = parameter(0.91, 0, 4, doc="percent off a chaser's menace for each step of detour")
    stray_fade: float = parameter(0.98, 0, 4, doc="percent off the stray's menace for each step")
    trail: float = parameter(24.0, 0, 100, doc="steps within which a ghost behind her is only following")
    ripeness: float = parameter(0.77, 0, 3, doc="the scatter of the ghosts below which a power pill is ripe")
    overripe: float = parameter(1.21, 0, 4, doc="multiplies that when she is one step from it")
    hurry: float = parameter(1.3, 0, 5, doc="the rise in ripeness as time runs out")
    patience: float = parameter(1354.0, 1, 5000, doc="ticks for each power pill below which she hurries")
    pack_weight: float = parameter(
        0.55, 0, 3, doc="what a chaser's distance counts in scatter; the stray's is 1"
    )
    spread: float = parameter(0.54, 0, 2, doc="what the sum of the distances adds to the greatest")
    split: float = parameter(0.39, 0, 3, doc="what steps between the stray and the others add to that sum")
    detour: float = parameter(0.26, -1, 2, doc="what her own steps to the power pill add to scatter")
    reach: float = parameter(
        1.62, 0, 5, doc="ticks she will spend on a ghost, per edible tick that it has left"
    )
    stray_first: float = parameter(62.0, 0, 400, doc="ticks by which she prefers the stray as her quarry")
    slip: float = parameter(0.75, 0, 4, doc="ticks lost for each by which the stray beats her to a junction")

    def __post_init__(self) -> None:
        super().__post_init__()
        for situation in SITUATIONS:
            if (count := len(getattr(self, situation))) != _FEATURE_COUNT:
                raise InputError(f"{situation} must hold {_FEATURE_COUNT} weights, not {count}.")

    def prepare(self, mind: Record) -> None:
        self.fill(mind["attention"])
        mind["next_choice"] = 0  # a choice made under other settings no longer stands
        mind["weights"] = [getattr(self, situation) for situation in SITUATIONS]

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        """Between choices, her last one still stands."""
        react(sight, board, mind)
        return draw_choice(sight, board, mind)
