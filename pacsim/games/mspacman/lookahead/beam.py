"""A beam search through the tree of her routes, with the ghosts keeping to their habits.

The tree grows by a layer for each stride of a few ticks. A layer keeps only the best route to each place,
and its routes are extended best first until its share of the budget is spent.
"""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.games.mspacman.lookahead.appraisal import appraise, meal_gain, take_stock
from pacsim.games.mspacman.lookahead.grazing import level_worth
from pacsim.games.mspacman.lookahead.habits import foresee
from pacsim.games.mspacman.paths import count_moves, forward_moves, maze_of, nth_move
from pacsim.games.mspacman.state import NOWHERE, STATE

MAX_HORIZON, MIN_STRIDE, MAX_STRIDE = 480, 4, 12
PLAN_TICKS = 512  # a plan is a ring of moves, indexed by the game's clock
_MAX_LAYERS = MAX_HORIZON // MIN_STRIDE + 2
_MAX_ROUTES = 256
_PLACE_BITS = 3  # places are squares of 8 by 8 nodes
_SPENT = -np.inf

_STRIDE = record(parent=np.int16, ticks=np.int16, moves=np.int32)  # two bits a move, the first lowest
_ROUTE = record(
    state=STATE,
    gain=np.float64,  # so far, discounted, less the risks
    trust=np.float64,  # that the ghosts will have gone where it has them
    stride=_STRIDE,
    on_plan=np.bool_,  # whether it has followed the last plan all the way
)
_LAYER = record(
    count=np.int64,
    places=(np.int32, _MAX_ROUTES),
    values=(np.float32, _MAX_ROUTES),
    hunts=(np.int8, _MAX_ROUTES),  # whether it has eaten a power pill
    routes=(_ROUTE, _MAX_ROUTES),
)
BEAM = record(
    horizon=np.int64,
    stride=np.int64,
    half_life=np.float64,
    risk_half_life=np.float64,
    keeps_plan=np.bool_,
    two_beams=np.bool_,
    plan=(np.int8, PLAN_TICKS),
    plan_end=np.int64,
    plan_value=np.float64,
    simulated=np.int64,  # ticks, in the whole game
    # Scratch space of one search:
    discount=np.float64,
    risk_discount=np.float64,
    trial=_ROUTE,
    layers=(_LAYER, 2),
    strides=(_STRIDE, (_MAX_LAYERS, _MAX_ROUTES)),
)


@inline
def _place(route: Record, maze: Record) -> int:
    """Routes that agree in this are rivals, and only the best is kept."""
    state = route.state
    square = (maze.x[state.pac] >> _PLACE_BITS & 127) << 7 | maze.y[state.pac] >> _PLACE_BITS & 127
    meals = (state.power_pills_eaten & 3) << 3 | state.ghosts_eaten & 7
    return NOWHERE if route.on_plan else (square << 5 | meals) << 2 | state.heading & 3


@inline
def _offer(layer: Record, route: Record, place: int, value: float, hunts: bool) -> None:
    slot = 0
    while slot < layer.count and layer.places[slot] != place:
        slot += 1
    if slot == _MAX_ROUTES:
        return  # the routes come from the best parents first
    if slot == layer.count:
        layer.count += 1
    elif value <= layer.values[slot]:
        return
    layer.places[slot], layer.values[slot], layer.hunts[slot] = place, value, hunts
    copy_record(layer.routes[slot], route)


@kernel
def _walk(mind: Record, world: Record, root: Record, move: int, fork: int) -> int:
    """Extend the trial route by a stride. Returns the number of ways at the first junction that it passes.

    She starts with `move`, never turns back, and takes the way numbered `fork` at that junction.
    """
    beam, route, ways = mind.beam, mind.beam.trial, 1
    state, stride, worth = route.state, route.stride, 0.0
    score, deaths, level = state.score, state.deaths, state.level
    maze = maze_of(state, world)
    stride.moves = stride.ticks = 0
    while True:
        route.on_plan &= state.time < beam.plan_end and beam.plan[state.time % PLAN_TICKS] == move
        stride.moves |= move << 2 * stride.ticks
        stride.ticks += 1
        food = state.pills_left + state.power_pills_left
        foresee(state, world, move, mind.model)
        if state.level != level:
            worth += level_worth(mind.grazer)
            level, maze = state.level, maze_of(state, world)
        elif state.pills_left + state.power_pills_left < food and state.deaths == deaths:
            worth += meal_gain(mind, route, maze, root)
        if state.time % beam.stride == 0 or state.deaths != deaths or state.over:
            break
        onward = forward_moves(maze, state.pac, state.heading)
        move = np.int64(nth_move(onward, fork if ways == 1 and count_moves(onward) > 1 else 0))  # type: ignore[assignment]
        ways = count_moves(onward) if ways == 1 else ways
    beam.simulated += stride.ticks
    route.gain += beam.discount * (worth + route.trust * mind.hunter.weight * (state.score - score))
    return ways


@kernel
def _branch(mind: Record, world: Record, root: Record, layer: Record, slot: int, children: Record) -> None:
    """Offer the next layer every way of surviving one more stride."""
    beam, parent, route = mind.beam, layer.routes[slot], mind.beam.trial
    if parent.state.over:  # a game that ends well stays in the running
        copy_record(route, parent)
        route.stride.parent, route.stride.ticks = slot, 0
        _offer(children, route, layer.places[slot], route.gain, layer.hunts[slot] == 1)
        return
    exits = maze_of(parent.state, world).exits[parent.state.pac]
    for index in range(count_moves(exits)):
        fork, ways = np.int64(0), 1
        while fork < ways:
            copy_record(route, parent)
            route.stride.parent = slot
            ways = _walk(mind, world, root, np.int64(nth_move(exits, index)), fork)  # type: ignore[arg-type]
            fork += 1
            if route.state.deaths == root.deaths:
                maze = maze_of(route.state, world)
                value = appraise(mind, route, maze, root)
                hunts = beam.two_beams and route.state.power_pills_eaten > root.power_pills_eaten
                _offer(children, route, _place(route, maze), value, hunts)


@inline
def _best(layer: Record, hunts: bool) -> int:
    """The best route of one kind that is not yet spent, or else of the other kind, or else NOWHERE."""
    best = other = NOWHERE
    most = other_most = _SPENT
    for slot in range(layer.count):
        value = layer.values[slot]
        if layer.hunts[slot] == hunts:
            if value > most:
                best, most = slot, value
        elif value > other_most:
            other, other_most = slot, value
    return other if best == NOWHERE else best


@kernel
def _grow(mind: Record, world: Record, root: Record, layer: Record, children: Record, ticks: int) -> None:
    """Routes that eat a power pill take turns with those that wait, so neither crowds the other out."""
    stop, hunts, children.count = mind.beam.simulated + ticks, False, 0
    slot = _best(layer, hunts)
    for planned in range(layer.count):
        if layer.routes[planned].on_plan:
            slot = planned
    extended = 0
    while slot != NOWHERE and (mind.beam.simulated < stop or children.count == 0 or extended < 2):
        _branch(mind, world, root, layer, slot, children)
        layer.values[slot], hunts, extended = _SPENT, not hunts, extended + 1
        slot = _best(layer, hunts)


@inline
def _adopt(beam: Record, depth: int, slot: int, end: int) -> None:
    """Trace a route back from its last layer, and make it the plan."""
    beam.plan_end = end
    for layer in range(depth, 0, -1):
        stride = beam.strides[layer, slot]
        end -= stride.ticks
        for tick in range(stride.ticks):
            beam.plan[(end + tick) % PLAN_TICKS] = stride.moves >> 2 * tick & 3
        slot = stride.parent


@kernel
def search(mind: Record, root: Record, world: Record, budget: int) -> None:
    """Replace the plan, simulating about `budget` ticks. If every route is fatal, it is the longest."""
    beam, stop = mind.beam, mind.beam.simulated + budget
    take_stock(mind, root, world)
    copy_record(beam.trial.state, root)
    beam.trial.gain, beam.trial.trust, beam.trial.on_plan, beam.layers[0].count = 0, 1, beam.keeps_plan, 0
    _offer(beam.layers[0], beam.trial, NOWHERE, 0.0, False)
    depth, depths, best = 0, beam.horizon // beam.stride, 0
    while depth < depths:
        layer, children = beam.layers[depth & 1], beam.layers[~depth & 1]
        beam.discount = 0.5 ** (depth * beam.stride / beam.half_life)
        beam.risk_discount = 0.5 ** (depth * beam.stride / beam.risk_half_life)
        _grow(mind, world, root, layer, children, (stop - beam.simulated) // (depths - depth))
        if children.count == 0:
            break
        depth, best = depth + 1, 0
        for slot in range(children.count):
            copy_record(beam.strides[depth, slot], children.routes[slot].stride)
            if children.values[slot] > children.values[best]:
                best = slot
        beam.plan_value = children.values[best]
    _adopt(beam, depth, best, beam.layers[depth & 1].routes[best].state.time)
