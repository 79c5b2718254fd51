"""A beam search in steps of one tick, which keeps the cheapest few unlike states of each.

What a key costs in time is known before it is tried, unless he runs into something. So children wait in a
heap under that hope, and only those that come to the top are played.
"""

from typing import cast

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.platformer.planning.delay import delay, parting_reward, readiness
from pacsim.games.platformer.planning.forecast import keys_that_matter
from pacsim.games.platformer.planning.heap import drop_first, heap, push, replace_first
from pacsim.games.platformer.rules import step
from pacsim.games.platformer.state import JUMP, LEFT, RIGHT, SPEED, STATE, WON, copy_state, f32

MAX_WIDTH, MAX_HORIZON = 1000, 48

# From the fastest to the slowest, with the ticks that each loses to the first.
ACTIONS = np.array(
    [keys | jump for keys in (RIGHT | SPEED, RIGHT, SPEED, LEFT | SPEED) for jump in (0, JUMP)]
)
_LOSSES = np.repeat([0.0, 0.5, 1.0, 2.0], 2)
_ACTION_COUNT = len(ACTIONS)
_CHILDREN = MAX_WIDTH * _ACTION_COUNT  # added to the number of a child that waits under its true cost
_SURPRISE = 0.05  # ticks by which a child may miss its hope and keep its turn
_CELL_BITS = 13
_PLAN_PLACE = cast(int, np.int64(0))  # a NumPy int, because Numba compiles a callee anew for each literal

SHAPE = record(width=np.int64, horizon=np.int64, grain=np.float64, keep_plan=np.bool_)
PLAN = record(length=np.int64, moves=(np.int64, MAX_HORIZON))
_NODE = record(
    cost=np.float64,
    credit=np.float64,  # the readiness of the path so far
    x=f32,
    y=f32,
    parent=np.int32,
    hits=np.int16,
    keys=np.int8,
)
_LAYER = record(count=np.int64, best=np.int64, nodes=(_NODE, MAX_WIDTH))
BEAM = record(
    depth=np.int64,  # of the last layer in which he lives
    stamp=np.int64,  # differs for each layer ever made, so that `cells` needs no clearing
    cells=(np.int64, 1 << _CELL_BITS),
    waiting=heap(_CHILDREN),
    layers=(_LAYER, MAX_HORIZON + 1),
    states=(STATE, (2, MAX_WIDTH)),  # of the last two layers
)


@inline
def _claim_cell(beam: Record, state: Record, lag: float, grain: float) -> bool:
    """Returns whether no state like this is in the layer yet. Likeness is looser far behind the leader."""
    hero, fineness = state.hero, 1 / grain
    cell = beam.stamp * 64 + int(2 * fineness * np.sqrt(max(lag, 0.0)))
    cell = cell * 1021 + int(hero.y * fineness / 6)
    cell = cell * 127 + int((hero.vy + 32) * fineness / 5)
    cell = cell * 61 + int((hero.vx + 14) * fineness / 4)
    cell = cell * 8 + 4 * (state.jump > 0) + 2 * state.ready + hero.grounded
    place = (cell * 0x2545F4914F6CDD1D >> 40) & (1 << _CELL_BITS) - 1
    is_free = beam.cells[place] != cell
    beam.cells[place] = cell
    return is_free


@kernel
def _try_child(beam: Record, prices: Record, terrain: Record, parent: int, keys: int) -> float:
    """Plays a child into the next layer's first free place. Returns its cost: infinite if he dies."""
    depth = beam.depth
    layer = beam.layers[depth + 1]
    node, state = layer.nodes[layer.count], beam.states[(depth + 1) & 1, layer.count]
    copy_state(state, beam.states[depth & 1, parent])
    step(state, terrain, keys)
    node.x, node.y, node.hits, node.parent, node.keys = state.hero.x, state.hero.y, state.hits, parent, keys
    node.credit = beam.layers[depth].nodes[parent].credit
    node.cost = delay(prices, state, terrain) - node.credit if state.status <= WON else np.inf
    return node.cost


@inline
def _queue_parents(beam: Record, prices: Record, terrain: Record) -> None:
    layer, weight = beam.layers[beam.depth], prices.fade**beam.depth
    beam.waiting.length = 0
    for place in range(layer.count):
        node = layer.nodes[place]
        earned = weight * readiness(prices, beam.states[beam.depth & 1, place], terrain)
        node.credit += earned
        node.cost -= earned
        push(beam.waiting, node.cost, place * _ACTION_COUNT)


@inline
def _take_waiting(beam: Record, prices: Record) -> None:
    """Removes the first child. One that is yet untried makes way for its next sibling."""
    number = beam.waiting.entries[0].number
    parent, action = number // _ACTION_COUNT, number % _ACTION_COUNT + 1
    if number < _CHILDREN and action < _ACTION_COUNT:
        keys = ACTIONS[action]
        action += keys & ~keys_that_matter(beam.states[beam.depth & 1, parent], keys) & JUMP != 0
    if number < _CHILDREN and action < _ACTION_COUNT:
        hope = beam.layers[beam.depth].nodes[parent].cost + prices.momentum * _LOSSES[action]
        replace_first(beam.waiting, hope, parent * _ACTION_COUNT + action)
    else:
        drop_first(beam.waiting)


@inline
def _fill_layer(beam: Record, shape: Record, prices: Record, terrain: Record) -> None:
    layer, waiting, lead = beam.layers[beam.depth + 1], beam.waiting, np.inf
    beam.stamp += 1
    while waiting.length and layer.count < shape.width:
        hope, number = waiting.entries[0].priority, waiting.entries[0].number
        _take_waiting(beam, prices)
        parent = number % _CHILDREN // _ACTION_COUNT
        cost = _try_child(beam, prices, terrain, parent, ACTIONS[number % _ACTION_COUNT])
        if cost == np.inf:
            continue
        if cost > hope + _SURPRISE:
            push(waiting, cost, number + _CHILDREN)
            continue
        lead, state = min(lead, cost), beam.states[(beam.depth + 1) & 1, layer.count]
        layer.count += shape.grain == 0 or _claim_cell(beam, state, cost - lead, shape.grain)


@inline
def _mark_best(beam: Record, prices: Record, terrain: Record) -> None:
    layer, lowest = beam.layers[beam.depth], np.inf
    for place in range(layer.count):
        cost = layer.nodes[place].cost - parting_reward(prices, beam.states[beam.depth & 1, place], terrain)
        if cost < lowest:
            lowest, layer.best = cost, place


@inline
def _plant(beam: Record, prices: Record, sight: Record) -> None:
    layer, state = beam.layers[0], sight.state
    root = layer.nodes[0]
    beam.depth, layer.count, layer.best = 0, 1, 0
    root.x, root.y, root.hits = state.hero.x, state.hero.y, state.hits
    root.cost, root.credit = delay(prices, state, sight.terrain), 0.0
    copy_state(beam.states[0, 0], state)


@inline
def write_plan(beam: Record, plan: Record) -> None:
    plan.length, place = beam.depth, beam.layers[beam.depth].best
    for depth in range(beam.depth, 0, -1):
        node = beam.layers[depth].nodes[place]
        plan.moves[depth - 1], place = node.keys, node.parent


@kernel
def search(beam: Record, shape: Record, prices: Record, sight: Record, plan: Record) -> None:
    """Fills the beam. The rest of the last tick's plan holds place 0 of each layer while he lives."""
    _plant(beam, prices, sight)
    following = shape.keep_plan
    while beam.depth < shape.horizon:
        layer, ahead = beam.layers[beam.depth + 1], beam.depth + 1
        layer.count = 0
        _queue_parents(beam, prices, sight.terrain)
        following = following and ahead < plan.length
        if following:
            following = _try_child(beam, prices, sight.terrain, _PLAN_PLACE, plan.moves[ahead]) < np.inf
            layer.count += following
        _fill_layer(beam, shape, prices, sight.terrain)
        if not layer.count:
            break
        beam.depth += 1
        _mark_best(beam, prices, sight.terrain)


@inline
def ends_unhurt(beam: Record, shape: Record) -> bool:
    """Whether the best path reaches the horizon with no new hit."""
    last = beam.layers[beam.depth]
    return beam.depth == shape.horizon and last.nodes[last.best].hits == beam.layers[0].nodes[0].hits
