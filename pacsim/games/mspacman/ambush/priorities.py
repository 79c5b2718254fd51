"""The seven rules. The first whose condition holds says where she goes."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.core.seat import mind
from pacsim.games.mspacman.ambush.routes import COSTS, EDIBLE_GHOST, PILL, POWER_PILL, ROUTER, cheapest_move
from pacsim.games.mspacman.paths import away_from, distance, maze_of, towards
from pacsim.games.mspacman.senses import nearest_ghost, nearest_power_pill
from pacsim.games.mspacman.state import FAR, MAX_MAZES, NEUTRAL, NODES_PER_TILE, NOWHERE

WAIT, SPRING, SEEK_POWER, HUNT_WARILY, GRAZE_WARILY, HUNT, GRAZE = range(1, 8)
DISTANCE_NAMES = (
    *("wait_pill", "wait_ghost", "wait_gap"),
    *("spring_ghost", "spring_pill"),
    "power_ghost",
    *("wary_hunt_ghost", "wary_hunt_prey"),
    "wary_ghost",
    "hunt_prey",
)

_LIMITS = record(**dict.fromkeys(DISTANCE_NAMES, np.int64))
_READINGS = record(ghost=np.int64, power_pill=np.int64, prey=np.int64, gap=np.int64, bait=np.int64)
"""Steps to the nearest of each. The bait is that power pill's node, and the gap is from it to a hunter."""

AMBUSHER = mind(
    limits=(_LIMITS, MAX_MAZES),
    costs=(COSTS, MAX_MAZES),
    rule=np.int64,
    readings=_READINGS,
    router=ROUTER,
)


@inline
def _steps(maze: Record, origin: int, node: int) -> int:
    return FAR if node == NOWHERE else distance(maze, origin, node)


@inline
def _read(state: Record, maze: Record, seen: Record) -> None:
    pac = state.pac
    seen.bait = bait = nearest_power_pill(state, maze, pac)
    seen.power_pill = _steps(maze, pac, bait)
    seen.ghost = _steps(maze, pac, nearest_ghost(state, maze, pac, False))
    seen.prey = _steps(maze, pac, nearest_ghost(state, maze, pac, True))
    seen.gap = FAR if bait == NOWHERE else _steps(maze, bait, nearest_ghost(state, maze, bait, False))


@inline
def first_rule(seen: Record, limits: Record) -> int:
    none_edible = seen.prey == FAR
    too_early = seen.ghost >= limits.wait_ghost and seen.gap >= limits.wait_gap
    if none_edible and too_early and seen.power_pill <= limits.wait_pill:
        return WAIT
    if seen.ghost <= limits.spring_ghost and seen.power_pill <= min(limits.spring_pill, seen.gap - 1):
        return SPRING
    if none_edible and seen.ghost <= limits.power_ghost and seen.bait != NOWHERE:
        return SEEK_POWER
    if seen.ghost <= limits.wary_hunt_ghost and seen.prey <= limits.wary_hunt_prey:
        return HUNT_WARILY
    if seen.ghost <= limits.wary_ghost:
        return GRAZE_WARILY
    return HUNT if seen.prey <= limits.hunt_prey else GRAZE


@inline
def _goal(state: Record, rule: int) -> int:
    if rule in (HUNT_WARILY, HUNT):
        return EDIBLE_GHOST
    return POWER_PILL if rule <= SEEK_POWER or state.pills_left == 0 else PILL


@kernel
def follow_priorities(state: Record, world: Record, mind: Record) -> int:
    maze, seen, router = maze_of(state, world), mind.readings, mind.router
    _read(state, maze, seen)
    last_rule, mind.rule = mind.rule, first_rule(seen, mind.limits[state.maze])
    if mind.rule == WAIT and seen.power_pill <= 1:  # she cannot stand still, so she paces
        return away_from(maze, state.pac, seen.bait, maze.exits[state.pac])
    if mind.rule <= SPRING:
        return towards(maze, state.pac, seen.bait, maze.exits[state.pac])
    # The original sees tiles, so a route is kept for a tile's worth of steps unless something changes.
    onward = maze.onward[state.pac, state.heading]
    if mind.rule == last_rule and onward != NEUTRAL and state.level_time % NODES_PER_TILE:
        return onward
    router.goal, router.wary = _goal(state, mind.rule), mind.rule <= GRAZE_WARILY
    return cheapest_move(state, maze, router, mind.costs[state.maze])
