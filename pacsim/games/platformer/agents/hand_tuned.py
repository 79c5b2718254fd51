"""The yardstick: the same search, ranked by time to the goal as in Baumgarten's winning entry of 2009."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.core.seat import Controller
from pacsim.games.platformer.cells import is_pit, slot_of, tile_of
from pacsim.games.platformer.planning.planner import Planner
from pacsim.games.platformer.planning.replanning import (
    begin_search,
    follow_search,
    planner_mind,
    still_holding,
)
from pacsim.games.platformer.planning.tree import grow, newest_family
from pacsim.games.platformer.state import COASTING_TICKS, TERRAIN_COLUMNS, TILE, TOP_SPEED

ELAPSED_WEIGHT = 0.9  # under 1, so that of two paths as fast the longer goes first
HEIGHT_WEIGHT = 1e-4  # or a jump would tie with staying down, and be pruned
HIT_COST, HIT_DISCOUNT = 1e6, 100.0
REVISIT_COST, REVISIT_TICKS = 1500.0, 4

_PATCH = 64  # places are remembered on a grid this wide and high, which wraps around
_VISIT = record(search=np.int32, x=np.int32, y=np.int16, elapsed=np.int16)
_MIND = planner_mind(searches=np.int32, rims=(np.float32, TERRAIN_COLUMNS), visits=(_VISIT, (_PATCH, _PATCH)))


@inline
def _find_rims(mind: Record, terrain: Record) -> None:
    """For each column, the y beneath which he is sinking into a pit."""
    rim = np.inf
    for slot in range(terrain.width):
        if not is_pit(terrain, slot):
            rim = TILE * terrain.columns[slot].ground_row
        mind.rims[slot] = rim
    for slot in range(terrain.width - 1, -1, -1):
        if not is_pit(terrain, slot):
            rim, mind.rims[slot] = TILE * terrain.columns[slot].ground_row, np.inf
        else:
            mind.rims[slot] = max(rim, mind.rims[slot])


@inline
def _note_visit(mind: Record, hero: Record, elapsed: int) -> None:
    for x in range(int(hero.x) - 1, int(hero.x) + 2):
        for y in range(int(hero.y) - 1, int(hero.y) + 2):
            visit = mind.visits[x % _PATCH, y % _PATCH]
            visit.search, visit.x, visit.y, visit.elapsed = mind.searches, x, y, elapsed


@inline
def _is_revisit(mind: Record, node: Record, elapsed: int) -> bool:
    x, y = int(node.x), int(node.y)
    visit = mind.visits[x % _PATCH, y % _PATCH]
    same_place = (visit.search == mind.searches) & (visit.x == x) & (visit.y == y)
    return same_place and 0 <= elapsed - visit.elapsed <= REVISIT_TICKS


@inline
def _cost(mind: Record, terrain: Record, node: Record, elapsed: int) -> float:
    ticks_to_go = -(node.x + COASTING_TICKS * node.vx) / TOP_SPEED
    hits = node.hits + (node.y > mind.rims[slot_of(terrain, tile_of(node.x))])
    penalties = hits * (HIT_COST - HIT_DISCOUNT * elapsed) + REVISIT_COST * _is_revisit(mind, node, elapsed)
    return ELAPSED_WEIGHT * elapsed + ticks_to_go + penalties + HEIGHT_WEIGHT * node.y


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    if still_holding(mind):
        return mind.keys
    tree = begin_search(mind, sight)
    mind.searches += 1
    _find_rims(mind, sight.terrain)
    while grow(tree, mind.limits, sight.terrain):
        family = newest_family(tree)
        elapsed = family.depth * mind.limits.hold
        for number in range(family.count):
            family.children[number].score = _cost(mind, sight.terrain, family.children[number], elapsed)
        _note_visit(mind, family.head.hero, elapsed - mind.limits.hold)
    return follow_search(mind, tree)


@dataclass(frozen=True, kw_only=True)
class HandTuned(Planner):
    """A* on the ticks to a far goal at full speed, with penalties for hits, pits and going back on itself."""

    name = "hand-tuned"
    controller = Controller(decide, _MIND)
