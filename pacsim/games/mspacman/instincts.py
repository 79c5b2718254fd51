"""What the `reflex` agent sees: which of four situations she is in, and the features of each open move."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.mspacman.paths import distance, forward_moves, opposite
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.safety import (
    LOOKOUT,
    MAX_ROUTE_DEPTH,
    SAFE,
    gets_there_first,
    lead_at_end,
    watch_ghosts,
)
from pacsim.games.mspacman.senses import (
    nearest_ghost,
    nearest_pill,
    nearest_power_pill,
    pill_by_rank,
    steps_to_last_ghost,
)
from pacsim.games.mspacman.state import EDIBLE_TIMES, FAR, GHOSTS, NEUTRAL, NODES_PER_TILE, NOWHERE

SITUATIONS = ("luring", "striking", "hunting", "clearing")
LURING, STRIKING, HUNTING, CLEARING = range(len(SITUATIONS))

FEATURES = (
    "cannot be cut off",
    "first to the next junction",
    "lead at the next junction",
    "corridors she can be sure of",
    "choice of safe corridors",
    "time before she is cut off",
    "reaches a power pill first",
    "nears the nearest hunter",
    "nears oncoming hunters",
    "nears the nearest pill",
    "nearness of a pill this way",
    "nears the bait",
    "passes a power pill",
    "eats a power pill",
    "eats the last pill",
    "nears the nearest prey",
    "nears all the prey",
    "nears prey that is leaving",
    "nears the furthest ghost",
    "turns back",
)
(
    _SAFE,
    _FIRST,
    _LEAD,
    _DEPTH,
    _FREEDOM,
    _TIME_LEFT,
    _REFUGE,
    _HUNTER,
    _ONCOMING,
    _PILL,
    _PILL_AHEAD,
    _BAIT,
    _PASSES_POWER,
    _EATS_POWER,
    _EATS_LAST,
    _PREY,
    _ALL_PREY,
    _LEAVING,
    _STRAGGLER,
    _TURNS_BACK,
) = range(len(FEATURES))

_HALF_NEAR = 10  # the distance at which nearness is a half
_PILLS_IN_MIND = 16
_CLOSE = 12  # steps
_LONG_LEVEL = 4000  # ticks

THRESHOLDS = ("ripeness", "detour", "impatience", "reach", "trail", "thrift", "resolve")
SENSES = record(
    **dict.fromkeys(THRESHOLDS, np.float64),
    depth=np.int64,
    situation=np.int64,
    # The nodes of what she attends to, or NOWHERE:
    pill=np.int64,
    power_pill=np.int64,
    bait=np.int64,  # the power pill that she means to eat next
    hunter=np.int64,
    prey=np.int64,
    straggler=np.int64,
    lookout=LOOKOUT,
    legs=(record(node=np.int32, move=np.int32, time=np.int32, depth=np.int32), 2 * MAX_ROUTE_DEPTH + 2),
    features=(np.float32, (4, len(FEATURES))),  # by move
)


@kernel
def look_around(senses: Record, state: Record, maze: Record) -> int:
    """Returns her situation."""
    senses.pill = nearest_pill(state, maze, state.pac, False)
    senses.power_pill = nearest_power_pill(state, maze, state.pac)
    senses.hunter = nearest_ghost(state, maze, state.pac, False)
    senses.prey = senses.straggler = senses.bait = NOWHERE
    nearest, furthest = FAR, 0
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        steps = distance(maze, state.pac, ghost.node)
        if steps < min(nearest, senses.reach * ghost.edible_time) and ghost.edible_time > 0:
            senses.prey, nearest = ghost.node, steps
        if steps > furthest:
            senses.straggler, furthest = ghost.node, steps
    if senses.prey != NOWHERE:
        return HUNTING
    if senses.power_pill == NOWHERE:
        return CLEARING
    senses.bait, spread = _best_bait(senses, state, maze)
    return STRIKING if spread < _striking_distance(senses, state, maze) else LURING


@inline
def _best_bait(senses: Record, state: Record, maze: Record) -> tuple[int, float]:
    """The power pill that she and all four ghosts are nearest to, and how near that is."""
    bait, least = NOWHERE, np.inf
    for pill in range(maze.pills, maze.pills + maze.power_pills):
        if has_pill(state, pill):
            node = maze.pill_node[pill]
            steps = steps_to_last_ghost(state, maze, node) + senses.detour * distance(maze, node, state.pac)
            if steps < least:
                bait, least = node, steps
    return bait, least


@inline
def _striking_distance(senses: Record, state: Record, maze: Record) -> float:
    """Power pills are also her refuge, so she is slow to spend them faster than the pills."""
    backlog = state.pills_left / max(maze.pills, 1) - (state.power_pills_left - 1) / maze.power_pills
    share = senses.ripeness + senses.impatience * state.level_time / _LONG_LEVEL - senses.thrift * backlog
    share += senses.resolve * (senses.situation == STRIKING)
    return share * EDIBLE_TIMES[state.level % len(EDIBLE_TIMES)]


@inline
def _nears(maze: Record, here: int, there: int, target: int) -> bool:
    return target != NOWHERE and distance(maze, there, target) < distance(maze, here, target)


@inline
def _is_coming(ghost: Record, maze: Record, node: int) -> bool:
    """Whether its last step brought it nearer to a node."""
    if ghost.heading == NEUTRAL:
        return False
    return _nears(maze, maze.neighbour[ghost.node, opposite(ghost.heading)], ghost.node, node)


@inline
def _watch_all_but_followers(senses: Record, state: Record, maze: Record, there: int) -> None:
    """A ghost on her heels cannot cut her off without leaving the way back open."""
    watch_ghosts(state, maze, senses.lookout)
    for number in range(GHOSTS):
        ghost, threat = state.ghosts[number], senses.lookout.threats[number]
        behind = _nears(maze, there, state.pac, ghost.node)
        if (
            behind
            and distance(maze, state.pac, ghost.node) < senses.trail
            and _is_coming(ghost, maze, state.pac)
        ):
            threat.steps, threat.way_in = FAR, NOWHERE


@inline
def _read_escapes(senses: Record, state: Record, maze: Record, move: int) -> None:
    """Survey the corridors this way whose ends she would reach before any ghost could."""
    _watch_all_but_followers(senses, state, maze, maze.neighbour[state.pac, move])
    legs, waiting, safe, deepest, longest = senses.legs, 1, 0, 0, 0
    legs[0].node, legs[0].move, legs[0].time, legs[0].depth = state.pac, move, 0, 1
    first_lead = lead_at_end(maze, senses.lookout, maze.corridors[state.pac, move], legs[0].time)
    while waiting:
        waiting -= 1
        leg = legs[waiting]
        corridor, depth = maze.corridors[leg.node, leg.move], leg.depth
        lead, time = lead_at_end(maze, senses.lookout, corridor, leg.time), leg.time + corridor.steps
        longest = max(longest, time if lead > 0 else lead + FAR)
        if lead > 0:
            safe, deepest = safe + 1, max(deepest, depth)
            onward = forward_moves(maze, corridor.end, corridor.heading) if depth < senses.depth else 0
            for turn in range(4):
                if onward >> turn & 1:
                    leg = legs[waiting]
                    leg.node, leg.move, leg.time, leg.depth = corridor.end, turn, time, depth + 1
                    waiting += 1
    features = senses.features
    features[move, _SAFE], features[move, _FIRST] = deepest == senses.depth, first_lead > 0
    features[move, _LEAD] = 1 - _nearness(max(first_lead, 0))
    features[move, _DEPTH], features[move, _FREEDOM] = deepest / senses.depth, 1 - _nearness(2 * safe)
    features[move, _TIME_LEFT] = min(max(longest, 0), SAFE) / SAFE


@inline
def _nearness(steps: int) -> float:
    return _HALF_NEAR / (_HALF_NEAR + steps)


@inline
def _pill_nearness(state: Record, maze: Record, there: int) -> float:
    """Of the nearest pill that a step to `there` brings nearer, if it is among the first few."""
    unseen = min(state.pills_left, _PILLS_IN_MIND)
    for rank in range(maze.pills + maze.power_pills):
        if unseen == 0:
            break
        pill = pill_by_rank(maze, state.pac, rank)
        if pill < maze.pills and has_pill(state, pill):
            if _nears(maze, state.pac, there, maze.pill_node[pill]):
                return _nearness(distance(maze, there, maze.pill_node[pill]))
            unseen -= 1
    return 0.0


@inline
def _read_ghosts_ahead(senses: Record, state: Record, maze: Record, move: int) -> None:
    oncoming, prey, leaving = 0.0, 0, 0
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        if _nears(maze, state.pac, maze.neighbour[state.pac, move], ghost.node):
            coming = _is_coming(ghost, maze, state.pac)
            if ghost.edible_time > 0:
                prey, leaving = prey + 1, leaving + (not coming)
            elif coming:
                oncoming += _nearness(distance(maze, state.pac, ghost.node) // 3)
    senses.features[move, _ONCOMING] = oncoming
    senses.features[move, _ALL_PREY], senses.features[move, _LEAVING] = prey / GHOSTS, leaving / GHOSTS


@inline
def _read_power_pill(senses: Record, state: Record, maze: Record, move: int) -> None:
    features, power_pill, corridor = senses.features, senses.power_pill, maze.corridors[state.pac, move]
    there = maze.neighbour[state.pac, move]
    nears = _nears(maze, state.pac, there, power_pill)
    features[move, _BAIT] = _nears(maze, state.pac, there, senses.bait)
    features[move, _REFUGE] = nears and gets_there_first(state, maze, power_pill)
    features[move, _PASSES_POWER] = nears and distance(maze, state.pac, power_pill) <= corridor.steps
    features[move, _EATS_POWER] = there == power_pill


@kernel
def read_features(senses: Record, state: Record, maze: Record, move: int) -> None:
    """Fill in the features of an open move, each from 0 to about 1. Call `look_around` first."""
    features, here, there = senses.features, state.pac, maze.neighbour[state.pac, move]
    _read_escapes(senses, state, maze, move)
    features[move, _PILL_AHEAD] = _pill_nearness(state, maze, there)
    features[move, _HUNTER] = 0
    if _nears(maze, here, there, senses.hunter):
        features[move, _HUNTER] = _nearness(distance(maze, here, senses.hunter))
    features[move, _PILL] = _nears(maze, here, there, senses.pill)
    features[move, _EATS_LAST] = there == senses.pill and state.pills_left == 1
    _read_power_pill(senses, state, maze, move)
    features[move, _PREY] = _nears(maze, here, there, senses.prey)
    _read_ghosts_ahead(senses, state, maze, move)
    features[move, _STRAGGLER] = _nears(maze, here, there, senses.straggler)
    features[move, _TURNS_BACK] = move == opposite(state.heading)


@inline
def clear_steps(senses: Record, state: Record, maze: Record, move: int) -> int:
    """How far she can go this way, a tile at most, before there is anything to think again about."""
    there, steps = maze.neighbour[state.pac, move], NODES_PER_TILE
    for number in range(GHOSTS):
        node = state.ghosts[number].node
        if _nears(maze, state.pac, there, node) and distance(maze, state.pac, node) < _CLOSE:
            return 1
    for meal in (senses.power_pill, senses.pill if state.pills_left == 1 else NOWHERE):
        if _nears(maze, state.pac, there, meal):
            steps = min(steps, distance(maze, there, meal))
    return steps
