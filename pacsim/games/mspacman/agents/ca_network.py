"""The automaton report's second extension (5.2): a network decides whether a cell dominates its neighbour.

It has a neuron for each value that spreads. The neuron is given the neighbour's value, how far its own
value has travelled, and two facts about the game; if it fires, the cell dominates. All the cells that act
in one update have travelled equally far, so the network is asked once an update, for the whole table.
"""

from dataclasses import dataclass

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.errors import InputError
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.seat import Controller, mind
from pacsim.games.mspacman.agents.ca import MIND_FIELDS, Automaton
from pacsim.games.mspacman.automaton.choice import choose
from pacsim.games.mspacman.automaton.grid import seed, update
from pacsim.games.mspacman.automaton.table import PAC, PILL, SYMBOLS, parse_domination
from pacsim.games.mspacman.paths import distance, maze_of
from pacsim.games.mspacman.senses import nearest_ghost
from pacsim.games.mspacman.state import EDIBLE_TIMES, FAR, GHOSTS, NOWHERE

NEURONS = SYMBOLS[PILL:PAC]
INPUTS = (*SYMBOLS[:PAC], "travelled", "feast", "danger")
_TRAVELLED, _FEAST, _DANGER = range(PAC, len(INPUTS))
_TRAVEL_UNIT = 20  # steps
_DANGER_RANGE = 40

# The network has a row for each value; that of an empty cell is unused.
_MIND = mind(**MIND_FIELDS, network=(np.float64, (PAC, len(INPUTS))))


@kernel
def _situation(state: Record, maze: Record) -> tuple[float, float]:
    """`feast`, the edible time left, and `danger`, the nearness of the nearest hunter. Both are 0 to 1."""
    edible_time = 0
    for number in range(GHOSTS):
        edible_time = max(edible_time, state.ghosts[number].edible_time)
    hunter = nearest_ghost(state, maze, state.pac, False)
    gap = _DANGER_RANGE if hunter == NOWHERE else min(distance(maze, state.pac, hunter), _DANGER_RANGE)
    return edible_time / EDIBLE_TIMES[0], 1 - gap / _DANGER_RANGE


@inline
def _write_rules(mind: Record, travelled: int, feast: float, danger: float) -> None:
    for value in range(PILL, PAC):
        drive = mind.network[value, _TRAVELLED] * travelled / _TRAVEL_UNIT
        drive += mind.network[value, _FEAST] * feast + mind.network[value, _DANGER] * danger
        victims = 0
        for other in range(PAC):
            victims |= (mind.network[value, other] + drive > 0) << other
        mind.grid.rules.victims[value] = victims


@kernel
def _run(state: Record, maze: Record, mind: Record, updates: int, margin: int) -> None:
    feast, danger = _situation(state, maze)
    seed(mind.grid, state, maze, updates + margin, mind.rng)
    for made in range(updates):
        _write_rules(mind, made, feast, danger)
        if not update(mind.grid, maze, state.pac, updates - made - 1 + margin):
            break


@kernel
def follow_network(state: Record, world: Record, mind: Record) -> int:
    maze = maze_of(state, world)
    _run(state, maze, mind, mind.updates, 1)
    return choose(mind.grid, state, maze, maze.exits[state.pac], mind.fallback, mind.rng)


@dataclass(frozen=True, kw_only=True)
class NetworkAutomaton(Automaton):
    """The automaton with a network for its domination rule. `ca-learned` is this with evolved weights.

    A neuron starts from +1 where `dominates` says yes and -1 where not, so zero weights play as `ca`.
    """

    name = "ca-network"
    controller = Controller(follow_network, _MIND)
    weights: tuple[float, ...] = parameter(
        (0.0,) * (len(NEURONS) * len(INPUTS)),
        -4,
        4,
        doc=f"for each of {' '.join(NEURONS)} in turn, the weights of {' '.join(INPUTS)}",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.weights) != (count := len(NEURONS) * len(INPUTS)):
            raise InputError(f"weights must hold {count} numbers, not {len(self.weights)}.")

    def prepare(self, mind: Record) -> None:
        super().prepare(mind)
        mind.network[PILL:] = np.reshape(self.weights, (len(NEURONS), len(INPUTS)))
        mind.network[:, :PAC] += np.where(parse_domination(self.dominates)[:PAC, :PAC], 1, -1)
        mind.grid.rules.ranked = True  # a cell tries its neighbours once, in the update after it changed

    def rule(self, feast: float = 0, danger: float = 0) -> np.ndarray:
        """By steps travelled, value (of `NEURONS`) and neighbour's value: whether the first dominates."""
        mind = self.new_mind()
        victims = np.zeros((self.updates, len(NEURONS), 1), int)
        for travelled, row in enumerate(victims):
            _write_rules(mind, travelled, float(feast), float(danger))
            row[:, 0] = mind.grid.rules.victims[PILL:PAC]
        return victims >> np.arange(PAC) & 1 == 1

    def spread(self, state: Record, maze: Record, mind: Record, updates: int) -> None:
        _run(state, maze, mind, updates, FAR)

    def unfold(self, state: Record, maze: Record, mind: Record, step: int) -> tuple[Overlay, np.ndarray, int]:
        updates = self.updates if step < 0 else min(step, self.updates)
        overlay, cells, move = super().unfold(state, maze, mind, step)
        feast, danger = _situation(state, maze)
        overlay.panel = [(f"feast {feast:.2f}, danger {danger:.2f}", False)]
        overlay.panel += _rule_lines(self.rule(feast, danger), updates)
        return overlay, cells, move


def _rule_lines(rule: np.ndarray, updates: int) -> list[tuple[str, bool]]:
    """A line for each pair that dominates at some distance, lit if it did in the last update shown."""
    lines = []
    for value, other in np.argwhere(rule.any(axis=0)).tolist():
        steps = np.flatnonzero(rule[:, value, other]) + 1  # one unbroken run, as the neuron is linear
        text = f"{NEURONS[value]} takes {SYMBOLS[other]} at steps {steps[0]} to {steps[-1]}"
        lines.append((text, updates in steps))
    return lines
