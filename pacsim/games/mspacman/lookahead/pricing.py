"""What a power pill must earn to be eaten now, and not kept for a better chance."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.mspacman.paths import distance
from pacsim.games.mspacman.senses import nearest_power_pill
from pacsim.games.mspacman.state import PILL_POINTS

FULL_YIELD = 3050  # a power pill and four ghosts
_POOR_YIELD, _FIRST_YIELD, _FIRST_YIELD_WEIGHT = 500, 2000, 3
_SHORTEST_LEVEL = 1000  # ticks, roughly
_PILLS_A_POWER_PILL, _PLENTY = 60, 1.5

_WEIGHTS = (
    "reserve",
    "pickiness",
    "thrift",
    "pace",
    "wait",
    "last_resort",
    "regret",
    "forfeit",
    "power_pull",
)
STEWARD = record(
    **dict.fromkeys(_WEIGHTS, np.float64),
    price=np.float64,  # set before each search
)


@inline
def usual_yield(state: Record) -> float:
    """The points that a power pill has brought so far in this game, which depends on the ghosts she faces."""
    points = state.score - PILL_POINTS * state.pills_eaten + _FIRST_YIELD * _FIRST_YIELD_WEIGHT
    return max(points / (state.power_pills_eaten + _FIRST_YIELD_WEIGHT), _POOR_YIELD)


@inline
def _patience(steward: Record, state: Record, world: Record) -> float:
    """It falls from 1 as the time to wait for a better chance runs out."""
    needed = steward.wait * max(state.power_pills_left, 1)
    game_left, levels_left = world.game_ticks - state.time, world.levels - state.level
    fair_share = max(steward.pace - state.level_time, game_left / levels_left - _SHORTEST_LEVEL)
    ticks_left = min(fair_share, world.level_ticks - state.level_time, game_left)
    return 0.0 if game_left <= needed else min(max(ticks_left / needed, steward.last_resort), 1)


@kernel
def set_price(steward: Record, state: Record, world: Record) -> None:
    """Only rich hunts repay waiting, and waiting costs least while there are pills to eat meanwhile."""
    richness = (usual_yield(state) / FULL_YIELD) ** steward.pickiness
    pasture = min(state.pills_left / (_PILLS_A_POWER_PILL * max(state.power_pills_left, 1)), _PLENTY)
    ease = _patience(steward, state, world) * (1 + steward.thrift * (pasture - 1))
    steward.price = steward.reserve * FULL_YIELD * richness * ease


@inline
def power_pill_cost(steward: Record, trust: float) -> float:
    """As much of the price as she trusts the hunt that is to repay it, and a little for the rest."""
    return steward.price * (trust + steward.regret * (1 - trust))


@inline
def last_pill_cost(steward: Record, state: Record) -> float:
    """With no pill left, the last power pill would end the level before its ghosts could be eaten."""
    return (state.pills_left == 0 and state.power_pills_left > 0) * steward.forfeit * usual_yield(state)


@inline
def walk_to_ambush(steward: Record, state: Record, maze: Record) -> float:
    """The cost of being far from the nearest power pill."""
    if state.power_pills_left == 0:
        return 0.0
    return steward.power_pull * distance(maze, state.pac, nearest_power_pill(state, maze, state.pac))
