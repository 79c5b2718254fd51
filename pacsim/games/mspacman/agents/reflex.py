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
from pacsim.games.mspacman.drawing import node_pixels, view_maze
from pacsim.games.mspacman.instincts import (
    FEATURES,
    SENSES,
    SITUATIONS,
    clear_steps,
    look_around,
    read_features,
)
from pacsim.games.mspacman.paths import maze_of
from pacsim.games.mspacman.safety import MAX_ROUTE_DEPTH
from pacsim.games.mspacman.state import NEUTRAL, NOWHERE, Move

_FEATURE_COUNT = len(FEATURES)
_MIND = mind(
    weights=(np.float32, (len(SITUATIONS), _FEATURE_COUNT)),
    senses=SENSES,
    next_choice=np.int64,  # the tick
    values=(np.float32, 4),
)

_EVOLVED = {  # by feature: luring, striking, hunting, clearing
    "cannot be cut off": (3.3, 1.5, 0.5, -2.3),
    "first to the next junction": (2.9, 2.6, 6.1, 3.8),
    "lead at the next junction": (-1.7, 3.5, 3.4, -3.6),
    "corridors she can be sure of": (4.0, 1.6, 2.9, 2.8),
    "choice of safe corridors": (5.8, -0.2, -2.8, 8.2),
    "time before she is cut off": (6.8, 0.8, 2.8, 10.6),
    "reaches a power pill first": (1.1, 5.9, -0.6, 0.0),
    "nears the nearest hunter": (-6.3, -1.6, -3.1, -2.5),
    "nears oncoming hunters": (0.7, 0.0, 0.5, 1.3),
    "nears the nearest pill": (-0.5, 0.6, -0.8, 2.9),
    "nearness of a pill this way": (1.4, 2.8, 1.2, 2.6),
    "nears the bait": (0.8, 2.9, -1.2, 0.0),
    "passes a power pill": (-2.0, -0.1, -0.9, 0.0),
    "eats a power pill": (-3.5, -3.4, -5.0, 0.0),
    "eats the last pill": (-0.1, -7.6, -3.1, 0.0),
    "nears the nearest prey": (-0.7, -1.1, 5.7, 0.6),
    "nears all the prey": (-1.5, 1.6, 4.2, -1.4),
    "nears prey that is leaving": (-0.1, 0.2, 0.1, 2.0),
    "nears the furthest ghost": (2.2, -0.5, 0.2, -0.1),
    "turns back": (-1.9, -2.9, -1.6, -2.0),
}
_LURING, _STRIKING, _HUNTING, _CLEARING = zip(*(_EVOLVED[name] for name in FEATURES), strict=True)

_COLOURS = {"pill": "#ffffff", "bait": "#ffc43c", "prey": "#4fd1ff", "hunter": "#ff5a5a"}


@inline
def _value(mind: Record, move: int) -> float:
    total = np.float32(0)
    for feature in range(_FEATURE_COUNT):
        total += mind.weights[mind.senses.situation, feature] * mind.senses.features[move, feature]
    return total  # type: ignore[return-value]


@kernel
def _choose(state: Record, world: Record, mind: Record) -> int:
    maze, best = maze_of(state, world), NEUTRAL
    mind.senses.situation = look_around(mind.senses, state, maze)
    for move in range(4):
        mind.values[move] = -np.inf
        if maze.exits[state.pac] >> move & 1:
            read_features(mind.senses, state, maze, move)
            mind.values[move] = _value(mind, move)
            if best == NEUTRAL or mind.values[move] > mind.values[best]:
                best = move
    return best


@kernel
def react(state: Record, world: Record, mind: Record) -> int:
    maze = maze_of(state, world)
    move = maze.onward[state.pac, state.heading]
    if move == NEUTRAL or state.time >= mind.next_choice:
        move = _choose(state, world, mind)
        mind.next_choice = state.time + clear_steps(mind.senses, state, maze, move)
    return move


@dataclass(frozen=True, kw_only=True)
class Reflex(Agent):
    """Lures the ghosts to a power pill and hunts them, by evolved weights and with no look-ahead."""

    name = "reflex"
    controller = Controller(react, _MIND)

    luring: tuple[float, ...] = parameter(_LURING, -12, 12, doc="weights while she waits for the ghosts")
    striking: tuple[float, ...] = parameter(_STRIKING, -12, 12, doc="weights once they are near a power pill")
    hunting: tuple[float, ...] = parameter(_HUNTING, -12, 12, doc="weights while a ghost is within reach")
    clearing: tuple[float, ...] = parameter(_CLEARING, -12, 12, doc="weights when no power pill is left")
    depth: int = parameter(5, 1, MAX_ROUTE_DEPTH, doc="corridors over which a way must be safe")
    trail: float = parameter(28.51, 0, 100, doc="steps within which a ghost behind her is only following")
    ripeness: float = parameter(
        0.45, 0, 2, doc="steps to the furthest ghost, per edible tick, at which she strikes"
    )
    detour: float = parameter(0.51, -2, 4, doc="how much her own steps to the power pill add to those")
    impatience: float = parameter(0.33, 0, 2, doc="the rise in ripeness over 4,000 ticks of a level")
    thrift: float = parameter(0.18, 0, 2, doc="the fall in ripeness as power pills run out ahead of pills")
    resolve: float = parameter(0.19, 0, 2, doc="the rise in ripeness once she is striking")
    reach: float = parameter(
        1.53, 0, 4, doc="steps she will go for a ghost, per edible tick that it has left"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        for situation in SITUATIONS:
            if (count := len(getattr(self, situation))) != _FEATURE_COUNT:
                raise InputError(f"{situation} must hold {_FEATURE_COUNT} weights, not {count}.")

    def prepare(self, mind: Record) -> None:
        super().prepare(mind["senses"])
        mind["next_choice"] = 0  # a choice made under other settings no longer stands
        mind["weights"] = [getattr(self, situation) for situation in SITUATIONS]

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        """Between choices, her last one still stands."""
        react(sight, board, mind)
        move, maze, senses = mind["values"].argmax(), view_maze(sight, board), mind["senses"]
        ways = np.flatnonzero(np.isfinite(mind["values"])).tolist()
        values = ", ".join(f"{Move(way).name.lower()} {mind['values'][way]:.1f}" for way in ways)
        overlay = Overlay(f"{SITUATIONS[senses['situation']]}: {values}")
        terms = mind["weights"][senses["situation"]] * senses["features"][move]
        overlay.panel = [
            (f"{term + 0:+5.1f} {name}", bool(term)) for name, term in zip(FEATURES, terms, strict=True)
        ]
        for thing, colour in _COLOURS.items():
            if senses[thing] != NOWHERE:
                overlay.legend[thing] = colour
                overlay.marks("ring", node_pixels(maze, [senses[thing]]), colour, 28)
        return overlay
