"""The A* report's future work: recognise what lies ahead, and search with that scenario's own weights."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.errors import InputError
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.seat import Controller
from pacsim.games.platformer.agents.astar import WeightedPlanner
from pacsim.games.platformer.planning.recogniser import SCENARIOS, recognise
from pacsim.games.platformer.planning.replanning import (
    begin_search,
    follow_search,
    planner_mind,
    still_holding,
)
from pacsim.games.platformer.planning.weighted import FEATURES, WEIGHTS, search_by_weights

EVOLVED = (
    *(0.49, 0.142, 0.623, 0.147, 0.864, 0.435, -0.762, 0.484),  # gap
    *(-0.55, 0.087, 0.038, -0.362, 0.637, 0.309, -0.753, 0.632),  # cannons
    *(-0.144, 0.235, 0.497, -0.197, 0.888, 0.603, -0.709, 0.703),  # crowd
    *(-0.226, -0.357, 0.955, -0.015, 0.693, 0.178, -0.693, 0.027),  # open ground
)


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    if still_holding(mind):
        return mind.keys
    tree = begin_search(mind, sight)
    mind.scenario = recognise(sight)
    search_by_weights(tree, mind.limits, sight.terrain, mind.functions[mind.scenario])
    return follow_search(mind, tree)


@dataclass(frozen=True, kw_only=True)
class Scenarios(WeightedPlanner):
    """`astar` with a set of weights for each of gap, cannons, crowd and open ground, evolved."""

    name = "scenarios"
    controller = Controller(decide, planner_mind(scenario=np.int64, functions=(WEIGHTS, len(SCENARIOS))))

    weights: tuple[float, ...] = parameter(EVOLVED, -1, 1, doc="astar's eight for each scenario in turn")

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.weights) != (needed := len(SCENARIOS) * len(FEATURES)):
            raise InputError(f"weights must be {needed} numbers, not {len(self.weights)}.")

    def prepare(self, mind: Record) -> None:
        super().prepare(mind)
        mind["functions"] = [self.scaled(row) for row in np.reshape(self.weights, (len(SCENARIOS), -1))]

    def describe(self, mind: Record) -> str:
        return f" ({SCENARIOS[mind['scenario']]})"
