"""The report's future work: recognise what lies ahead, and search with that scenario's own weights."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.errors import InputError
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.seat import Controller
from pacsim.games.platformer.agents.astar import AStar, WeightedPlanner
from pacsim.games.platformer.planning.recogniser import SCENARIOS, recognise
from pacsim.games.platformer.planning.replanning import (
    begin_search,
    follow_search,
    planner_mind,
    still_holding,
)
from pacsim.games.platformer.planning.weighted import FEATURES, WEIGHTS, search_by_weights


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
    """`astar` with a set of weights for each of gap, cannons, crowd and open ground."""

    name = "scenarios"
    controller = Controller(decide, planner_mind(scenario=np.int64, functions=(WEIGHTS, len(SCENARIOS))))

    weights: tuple[float, ...] = parameter(
        AStar().weights * len(SCENARIOS), -1, 1, doc="astar's eight for each scenario in turn"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.weights) != (needed := len(SCENARIOS) * len(FEATURES)):
            raise InputError(f"weights must be {needed} numbers, not {len(self.weights)}.")

    def prepare(self, mind: Record) -> None:
        super().prepare(mind)
        mind["functions"] = [self.scaled(row) for row in np.reshape(self.weights, (len(SCENARIOS), -1))]

    def describe(self, mind: Record) -> str:
        return f" ({SCENARIOS[mind['scenario']]})"
