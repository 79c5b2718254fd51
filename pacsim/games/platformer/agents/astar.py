"""Real-time A* whose evaluation function is eight weights, after the report on evolving them for Mario.

Its static evaluation function is `planning/weighted.py`, its search `planning/tree.py`, and the genetic
algorithm that finds the weights `optimize.VectorGenetic`. Its 39 ms for a search are a `budget` of nodes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.errors import InputError
from pacsim.core.parameters import parameter
from pacsim.core.records import Record, blank
from pacsim.core.seat import Controller
from pacsim.games.platformer.planning.planner import Planner
from pacsim.games.platformer.planning.replanning import (
    begin_search,
    follow_search,
    planner_mind,
    still_holding,
)
from pacsim.games.platformer.planning.tree import NODE
from pacsim.games.platformer.planning.weighted import FEATURES, WEIGHTS, search_by_weights, weighted_sum
from pacsim.games.platformer.view import View


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    if still_holding(mind):
        return mind.keys
    tree = begin_search(mind, sight)
    search_by_weights(tree, mind.limits, sight.terrain, mind.weights)
    return follow_search(mind, tree)


@dataclass(frozen=True, kw_only=True)
class WeightedPlanner(Planner):
    hit_size: float = parameter(1e6, 0, 1e9, doc="the damage feature's value for one hit; x·vx runs to 10⁵")

    def scaled(self, weights: Sequence[float]) -> tuple[float, ...]:
        """A WEIGHTS record's values, in which damage is weighed by the hit."""
        named = zip(FEATURES, weights, strict=True)
        return tuple(weight * self.hit_size if name == "damage" else weight for name, weight in named)


@dataclass(frozen=True, kw_only=True)
class AStar(WeightedPlanner):
    """Real-time A* on a weighted sum of eight features; lower is better. The default weights were evolved."""

    name = "astar"
    controller = Controller(decide, planner_mind(weights=WEIGHTS))

    x: float = parameter(0.985, -1, 1, doc="weight of the position across the level")
    vx: float = parameter(0.769, -1, 1, doc="weight of the speed to the right")
    y: float = parameter(0.2, -1, 1, doc="weight of the distance from the top")
    vy: float = parameter(-0.115, -1, 1, doc="weight of the speed downwards")
    damage: float = parameter(0.965, -1, 1, doc="weight of the hits taken on the path")
    carrying: float = parameter(-0.969, -1, 1, doc="weight of holding a shell")
    x_vx: float = parameter(-0.985, -1, 1, doc="weight of x times vx")
    y_vy: float = parameter(0.234, -1, 1, doc="weight of y times vy")

    @classmethod
    def of(cls, weights: Sequence[float], **settings: Any) -> Self:
        """The agent with these weights, in the order of FEATURES."""
        if np.shape(weights) != (len(FEATURES),):
            raise InputError(f"Give {len(FEATURES)} weights, for {', '.join(FEATURES)}.")
        return cls().with_settings({**dict(zip(FEATURES, weights, strict=True)), **settings})

    @property
    def weights(self) -> tuple[float, ...]:
        return tuple(getattr(self, name) for name in FEATURES)

    def score(self, view: View, root: View) -> float:
        """The weighted sum for a view that was stepped on from `root`. A node's score adds its depth."""
        weights, node = blank(WEIGHTS), blank(NODE)
        weights.base[0] = self.scaled(self.weights)
        (node.x, node.y), (node.vx, node.vy) = view.position, view.velocity
        node.hits, node.carrying = view.hits - root.hits, view.carrying
        return weighted_sum(weights, node)

    def prepare(self, mind: Record) -> None:
        super().prepare(mind)
        mind["weights"] = self.scaled(self.weights)
