"""The report's evaluation function: a weighted sum of eight features of the hero, plus the depth."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.platformer.planning.tree import grow, newest_family

FEATURES = ("x", "vx", "y", "vy", "damage", "carrying", "x_vx", "y_vy")
WEIGHTS = record(**dict.fromkeys(FEATURES, np.float64))


@inline
def weighted_sum(weights: Record, node: Record) -> float:
    x, vx, y, vy = np.float64(node.x), np.float64(node.vx), np.float64(node.y), np.float64(node.vy)
    across = weights.x * x + weights.vx * vx + weights.x_vx * x * vx
    down = weights.y * y + weights.vy * vy + weights.y_vy * y * vy
    return across + down + (weights.damage * node.hits + weights.carrying * node.carrying)


@kernel
def search_by_weights(tree: Record, limits: Record, terrain: Record, weights: Record) -> None:
    while grow(tree, limits, terrain):
        family = newest_family(tree)
        for number in range(family.count):
            child = family.children[number]
            child.score = weighted_sum(weights, child) + family.depth
