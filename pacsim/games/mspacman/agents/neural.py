"""The location evaluator of Lucas (2005): a network values each node next to her, and she takes the best."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import inline, kernel
from pacsim.core.errors import InputError
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import Record, clone
from pacsim.core.seat import Controller, mind
from pacsim.games.mspacman.agents.neural_inputs import INPUTS, read_inputs
from pacsim.games.mspacman.drawing import node_pixels, view_maze
from pacsim.games.mspacman.paths import maze_of
from pacsim.games.mspacman.state import NEUTRAL, NOWHERE

_BIAS = len(INPUTS)
_FAN_IN = _BIAS + 1
MAX_HIDDEN = 64
_LANES = 16  # hidden units are worked out in whole vectors of this many; spare ones have no weight

_MIND = mind(
    units=np.int64,
    inputs=(np.float32, len(INPUTS)),
    activations=(np.float32, MAX_HIDDEN),
    first_layer=(np.float32, (_FAN_IN, MAX_HIDDEN)),
    output_layer=(np.float32, MAX_HIDDEN),
    output_bias=np.float32,
)


@inline
def _tanh(x: Any) -> Any:
    """Lambert's continued fraction, good to 1e-4. Unlike libm's, it vectorises and is the same everywhere."""
    f = np.float32
    x = min(max(x, f(-4.97)), f(4.97))
    square = x * x
    above = f(135135) + square * (f(17325) + square * (f(378) + square))
    below = f(135135) + square * (f(62370) + square * (f(3150) + square * f(28)))
    return x * above / below


@inline
def _activate_hidden_units(mind: Record) -> None:
    # Each loop over the units does one simple thing, so that the compiler turns it into vector code.
    units, net = mind.units, mind.activations
    for unit in range(units):
        net[unit] = mind.first_layer[_BIAS, unit]
    for source in range(_BIAS):
        signal = mind.inputs[source]
        if signal != 0:
            for unit in range(units):
                net[unit] += mind.first_layer[source, unit] * signal
    for unit in range(units):
        net[unit] = _tanh(net[unit])


@kernel
def _value(state: Record, maze: Record, node: int, mind: Record) -> float:
    read_inputs(state, maze, node, mind.inputs)
    total = mind.output_bias
    if mind.units == 0:
        for source in range(_BIAS):
            total += mind.output_layer[source] * mind.inputs[source]
    else:
        _activate_hidden_units(mind)
        for unit in range(mind.units):
            total += mind.output_layer[unit] * mind.activations[unit]
    return total


@kernel
def climb_value(state: Record, world: Record, mind: Record) -> int:
    maze = maze_of(state, world)
    best, most = NEUTRAL, -np.inf
    for move in range(4):
        if maze.exits[state.pac] >> move & 1:
            value = _value(state, maze, maze.neighbour[state.pac, move], mind)
            if value > most:
                best, most = move, value
    return best


@kernel
def _value_everywhere(state: Record, world: Record, mind: Record) -> np.ndarray:
    maze = maze_of(state, world)
    values = np.zeros(maze.lair)
    for node in range(maze.lair):
        values[node] = _value(state, maze, np.int16(node), mind)  # type: ignore[arg-type]
    return values


_HAND_SET = (-3.0, -1.0, 0.0, 0.0, 3.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.0)
_COLD, _WARM = np.array([49, 80, 200]), np.array([255, 196, 60])


@dataclass(frozen=True, kw_only=True)
class NetworkAgent(Agent):
    """Moves to the neighbouring node that a network values most. By default, a hand-set linear one."""

    name = "network"
    controller = Controller(climb_value, _MIND)
    weights: tuple[float, ...] = parameter(
        _HAND_SET, -1e6, 1e6, doc="node by node, each with its bias last; their number sets the hidden units"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        count = len(self.weights)
        if count != _FAN_IN and not (count % (_FAN_IN + 1) == 1 and 1 <= self.hidden <= MAX_HIDDEN):
            raise InputError(
                f"weights must hold {_FAN_IN} numbers, or {_FAN_IN + 1} for each of up to {MAX_HIDDEN} "
                f"hidden units and one more, not {count}."
            )

    @property
    def hidden(self) -> int:
        return len(self.weights) // (_FAN_IN + 1)

    def prepare(self, mind: Record) -> None:
        weights, hidden = np.array(self.weights), self.hidden
        first, output = weights[: hidden * _FAN_IN], weights[hidden * _FAN_IN :]
        mind["units"] = -(-hidden // _LANES) * _LANES
        mind["first_layer"][:, :hidden] = first.reshape(hidden, _FAN_IN).T
        mind["output_layer"] = 0
        mind["output_layer"][: len(output) - 1], mind["output_bias"] = output[:-1], output[-1]

    def values(self, state: Record, world: Record) -> np.ndarray:
        """What it makes of every node of the maze but the lair, with everything else as in `state`."""
        return _value_everywhere(clone(state), world, self.new_mind())

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        maze, values = view_maze(sight, board), self.values(sight, board)
        # By rank, because she follows the slope, and a near ghost's pit would flatten all other slopes.
        warmth = np.searchsorted(np.sort(values), values)[:, None] / len(values)
        colours = [_hex(colour) + "c0" for colour in (_COLD + warmth * (_WARM - _COLD)).astype(int).tolist()]
        ways = zip(("up", "right", "down", "left"), maze.neighbour[sight.pac], strict=True)
        overlay = Overlay(", ".join(f"{way} {values[node]:.4f}" for way, node in ways if node != NOWHERE))
        overlay.legend = {"valued least": _hex(_COLD), "valued most": _hex(_WARM)}
        overlay.marks("square", node_pixels(maze, np.arange(len(values))), colours, 10, under=True)
        return overlay


def _hex(colour: Any) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
