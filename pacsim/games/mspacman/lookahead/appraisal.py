"""What a plan is worth beyond the points it scores, and what it risks. Everything is counted in points."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.mspacman.lookahead.habits import STRAIGHT_ON, doubt
from pacsim.games.mspacman.paths import distance, maze_of
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.safety import LOOKOUT, gets_there_first, ghost_arrival, route_safety, watch_ghosts
from pacsim.games.mspacman.senses import nearest_pill, nearest_power_pill, pill_by_rank, steps_to_last_ghost
from pacsim.games.mspacman.state import CONTACT_DISTANCE, FAR, GHOSTS, NODES_PER_TILE, NOWHERE, PILL_POINTS

_FIRST_YIELD, _FIRST_YIELD_WEIGHT = 2000, 3
_POOR_YIELD, _FULL_YIELD = 500, 3050
_TRUSTED = 0.08  # a ghost with less doubt than this is taken to be understood
_FEW_PILLS, _MANY_PILLS = 4, 200
_ENOUGH_LIVES = 3
_SHORTEST_LEVEL = 1000  # ticks, roughly

_WEIGHTS = (  # each is described where `Champion` declares it
    *("pill_worth", "tidiness", "pill_pull", "haste"),
    *("reserve", "last_resort", "pace", "wait", "regret", "forfeit", "gathering", "power_pull"),
    *("greed", "hope", "chase_time", "chase_spread", "fickleness", "haze", "margin"),
    *("cornering", "exposure", "suspicion", "base_doubt", "caution"),
)
JUDGE = record(
    **dict.fromkeys(_WEIGHTS, np.float64),
    escape_depth=np.int64,
    # Set before each search:
    price=np.float64,  # of a power pill
    hunt_weight=np.float64,
    team_doubt=np.float64,
    distrust=np.float64,  # the share of her trust in a planned hunt that is lost each tick
    strangers=LOOKOUT,  # on the ghosts that are not understood, from where they really are
    lookout=LOOKOUT,
)


@kernel
def take_stock(judge: Record, state: Record, world: Record, model: Record) -> None:
    judge.price = _power_pill_price(judge, state, world)
    judge.hunt_weight = (_FULL_YIELD / max(_usual_yield(state), _POOR_YIELD)) ** judge.greed
    judge.team_doubt, judge.distrust = judge.base_doubt, 0
    watch_ghosts(state, maze_of(state, world), judge.strangers)
    for number in range(GHOSTS):
        unexplained = doubt(model, number, False)
        # A ghost that wanders is less of a threat than one that pursues her in a way she cannot explain.
        wanders = model.beliefs[number, 0].habit == STRAIGHT_ON
        judge.team_doubt += unexplained * (1 if wanders else judge.suspicion * judge.hunt_weight)
        judge.distrust += judge.fickleness * doubt(model, number, True) / 1000
        if unexplained < _TRUSTED:
            judge.strangers.threats[number].steps = FAR
            judge.strangers.threats[number].way_in = NOWHERE


@inline
def _power_pill_price(judge: Record, state: Record, world: Record) -> float:
    """What a power pill must earn to be eaten now. It falls as the time to wait for better runs out."""
    game_left, levels_left = world.game_ticks - state.time, world.levels - state.level
    fair_share = max(judge.pace - state.level_time, game_left / levels_left - _SHORTEST_LEVEL)
    ticks_left = min(fair_share, world.level_ticks - state.level_time, game_left)
    patience = min(max(ticks_left / (judge.wait * max(state.power_pills_left, 1)), judge.last_resort), 1)
    if game_left <= judge.wait * state.power_pills_left:
        return 0.0
    return judge.reserve * patience * _usual_yield(state) ** 2 / _FULL_YIELD  # only rich hunts repay waiting


@inline
def _usual_yield(state: Record) -> float:
    """The points that a power pill has brought so far in this game, which depends on the ghosts she faces."""
    points = state.score - PILL_POINTS * state.pills_eaten
    return (points + _FIRST_YIELD * _FIRST_YIELD_WEIGHT) / (state.power_pills_eaten + _FIRST_YIELD_WEIGHT)


@inline
def _pill_worth(judge: Record, pills_left: int) -> float:
    """A tour of n pills is about as long as the root of n, so each of the last few saves the most time."""
    return judge.pill_worth * np.sqrt(_MANY_PILLS / (pills_left + 1))


@inline
def _pills_beside(state: Record, maze: Record) -> int:
    count = 0
    for rank in range(1, min(5, maze.pills + maze.power_pills)):
        pill = pill_by_rank(maze, state.pac, rank)
        if distance(maze, state.pac, maze.pill_node[pill]) > NODES_PER_TILE + 1:
            break
        count += has_pill(state, pill)
    return count


@kernel
def meal_worth(judge: Record, state: Record, maze: Record, model: Record) -> float:
    """The worth of the pill or power pill that she has just eaten, its points apart."""
    # Finishing a row of pills saves a trip back, and splitting one in two costs a trip.
    worth = _pill_worth(judge, state.pills_left) + judge.tidiness * (1 - _pills_beside(state, maze))
    if maze.pill_at[state.pac] < maze.pills:
        # With no pill left, the last power pill would end the level before its ghosts could be eaten.
        spoils_last_hunt = state.pills_left == 0 and state.power_pills_left > 0
        return worth - spoils_last_hunt * judge.forfeit * judge.hunt_weight * _usual_yield(state)
    for number in range(GHOSTS):  # allow for wrong guesses by planning a shorter hunt
        ghost = state.ghosts[number]
        ghost.edible_time = max(ghost.edible_time - 2 * int(judge.margin * doubt(model, number, True) / 2), 0)
    return worth


@inline
def power_pill_cost(judge: Record, trust: float) -> float:
    """As much of the price as she trusts the hunt that is to repay it, and a little for the rest."""
    return judge.price * judge.hunt_weight * (trust + judge.regret * (1 - trust))


@inline
def level_worth(judge: Record) -> float:
    """The worth of the meal that ends a level."""
    return _pill_worth(judge, 0) + 2 * judge.tidiness


@inline
def trust_lost(judge: Record, state: Record, ticks: int) -> float:
    """The share of her trust in the ghosts' guessed turns that these ticks cost."""
    for number in range(GHOSTS):
        if state.ghosts[number].edible_time > 0:
            return min(judge.distrust * ticks, 1)
    return min(judge.distrust * ticks * judge.haze, 1)


@kernel
def hunt_prospect(judge: Record, state: Record, maze: Record) -> float:
    """The points to expect from going to the nearest edible ghost, then the next nearest, and so on."""
    node, ticks, points, total, visited = state.pac, 0.0, state.ghost_value, 0.0, 0
    for _ in range(GHOSTS):
        prey, least = NOWHERE, FAR
        for number in range(GHOSTS):
            ghost = state.ghosts[number]
            if ghost.edible_time > 0 and not visited >> number & 1:
                steps = distance(maze, node, ghost.node)
                if steps < least:
                    prey, least = number, steps
        if prey == NOWHERE:
            break
        ticks += judge.chase_time * least
        spare = state.ghosts[prey].edible_time - ticks
        total += points * min(max(0.5 + spare / (2 * judge.chase_spread), 0), 1)
        node, points, visited = state.ghosts[prey].node, 2 * points, visited | 1 << prey
    return judge.hope * judge.hunt_weight * total


@kernel
def prospects(judge: Record, state: Record, maze: Record) -> float:
    """What a position promises: pills nearby, and ghosts gathered near a power pill."""
    worth = 0.0
    if state.pills_left > _FEW_PILLS or state.power_pills_left == 0:
        pill = nearest_pill(state, maze, state.pac, False)
    else:
        pill = nearest_power_pill(state, maze, state.pac)
    if pill != NOWHERE:
        worth -= judge.pill_pull * distance(maze, state.pac, pill)
    if state.power_pills_left > 0:
        worth -= judge.gathering * steps_to_last_ghost(state, maze, state.pac)
        worth -= judge.power_pull * distance(maze, state.pac, nearest_power_pill(state, maze, state.pac))
    return worth


@inline
def _escape_shortfall(judge: Record, state: Record, maze: Record) -> int:
    """By how many corridors her surest escape falls short, if the ghosts do their worst."""
    watch_ghosts(state, maze, judge.lookout)
    for depth in range(judge.escape_depth, 0, -1):
        for move in range(4):
            if maze.exits[state.pac] >> move & 1 and route_safety(state, maze, judge.lookout, move, depth, 0):
                return judge.escape_depth - depth
        power_pill = nearest_power_pill(state, maze, state.pac)
        if power_pill != NOWHERE and gets_there_first(state, maze, power_pill):
            return 0
    return judge.escape_depth


@kernel
def risk(judge: Record, state: Record, maze: Record, root: Record) -> float:
    """The cost of a tick spent in a position that is safe only if the ghosts keep to their habits."""
    cost = 0.0
    if judge.cornering > 0:
        cost += judge.cornering * judge.team_doubt * _escape_shortfall(judge, state, maze)
    same_chase = state.level == root.level and state.power_pills_eaten == root.power_pills_eaten
    if (
        same_chase
        and ghost_arrival(maze, judge.strangers, state.pac) <= state.time - root.time + CONTACT_DISTANCE
    ):
        cost += judge.exposure
    return cost * (1 + judge.caution * max(_ENOUGH_LIVES - root.lives, 0))


@inline
def idling(judge: Record, state: Record, root: Record) -> float:
    """The cost of a tick that passes before a plan's first few meals.

    Risks fade with time faster than gains do, so without this she would always plan to set off later.
    """
    return judge.haste / (1 + state.pills_eaten - root.pills_eaten) if state.level == root.level else 0.0
