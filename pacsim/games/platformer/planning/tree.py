"""Best-first search over the hero's keys. The caller owns the loop, and so the evaluation function:

    plant(tree, sight.state)
    while grow(tree, limits, sight.terrain):
        family = newest_family(tree)
        for number in range(family.count):
            family.children[number].score = ...  # lower is better
    keys = first_keys(tree)

A node is a few numbers about the hero. Only one that is expanded gets a whole state, and with it a family.
"""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.platformer.planning.forecast import (
    FORECAST,
    keys_that_matter,
    make_forecast,
    move_hero_alone,
)
from pacsim.games.platformer.planning.heap import drop_first, heap, push, replace_first
from pacsim.games.platformer.rules import step
from pacsim.games.platformer.state import DOWN, JUMP, LEFT, RIGHT, SPEED, STATE, WON, copy_state, f32

# Of children with equal scores the first is kept, so letting go of jump comes before holding it.
ACTIONS = np.array(
    [
        *(RIGHT | SPEED, RIGHT | SPEED | JUMP, RIGHT, RIGHT | JUMP),
        *(SPEED, SPEED | JUMP, JUMP),
        *(LEFT | SPEED, LEFT | SPEED | JUMP, LEFT, LEFT | JUMP),
        *(DOWN, DOWN | JUMP),
    ]
)
ACTIONS_WITHOUT_DUCKING = 11
MAX_BUDGET = 50_000
MAX_FAMILIES = MAX_BUDGET // ACTIONS_WITHOUT_DUCKING + 2

LIMITS = record(
    budget=np.int64,  # children, counting those that are dropped
    depth=np.int64,
    hold=np.int64,  # ticks from a node to its child
    actions=np.int64,  # how many of ACTIONS to try
    forecasts=np.bool_,  # whether to take the short cut, which changes no result
)
NODE = record(
    score=np.float64,  # infinite once the node has been taken or dropped
    x=f32,
    y=f32,
    vx=f32,
    vy=f32,
    keys=np.int64,
    hits=np.int16,  # since the root
    carrying=np.bool_,
    won=np.bool_,
)
FAMILY = record(
    parent=np.int32,  # the family in which this one's head is a child
    keys=np.int32,  # that led from there to here
    depth=np.int32,  # of its children
    count=np.int32,
    best=np.int32,
    children=(NODE, len(ACTIONS)),
    head=STATE,
)
TREE = record(
    family_count=np.int64,
    last_family=np.int64,  # where the path that the search chose ends
    last_child=np.int64,  # -1 if every path dies: then it ends at the family's head
    scratch=STATE,
    forecast=FORECAST,
    open=heap(MAX_FAMILIES),  # each family, under the score of its best child
    families=(FAMILY, MAX_FAMILIES),
)


@inline
def plant(tree: Record, state: Record) -> None:
    tree.family_count = tree.open.length = tree.last_family = 0
    root = tree.families[0]
    root.parent, root.depth = -1, 1
    copy_state(root.head, state)


@inline
def newest_family(tree: Record) -> Record:
    return tree.families[tree.family_count - 1]


@kernel
def _play_out(result: Record, state: Record, terrain: Record, keys: int, ticks: int) -> None:
    copy_state(result, state)
    for _ in range(ticks):
        step(result, terrain, keys)


@inline
def _add_child(family: Record, state: Record, keys: int, hits_at_root: int) -> None:
    child, hero = family.children[family.count], state.hero
    child.x, child.y, child.vx, child.vy = hero.x, hero.y, hero.vx, hero.vy
    child.hits, child.keys = state.hits - hits_at_root, keys
    child.carrying, child.won = state.carrying, state.status == WON
    family.count += state.status <= WON


@inline
def _expand(tree: Record, limits: Record, terrain: Record, family: Record) -> None:
    head, result = family.head, tree.scratch
    foreseen = limits.forecasts and make_forecast(tree.forecast, head, terrain, limits.hold)
    family.count = tried = 0
    for keys in ACTIONS[: limits.actions]:
        twins = 1 << keys_that_matter(head, keys)
        if tried & twins:  # it would tie with an earlier child
            continue
        if foreseen and move_hero_alone(tree.forecast, result, head, terrain, keys):
            tried |= twins
        else:
            _play_out(result, head, terrain, keys, limits.hold)
        _add_child(family, result, keys, tree.families[0].head.hits)
    tree.family_count += 1


@inline
def _best_score(family: Record, taken: float) -> float:
    """Finds the family's first child of the lowest score, after closing all that scored `taken`."""
    lowest, best = np.inf, 0
    for number in range(family.count):
        score = family.children[number].score
        score = family.children[number].score = np.inf if score == taken else score
        best = number if score < lowest else best
        lowest = min(score, lowest)
    family.best = best
    return lowest


@inline
def _take_best(tree: Record) -> None:
    first = tree.open.entries[0]
    tree.last_family = first.number
    family = tree.families[first.number]
    tree.last_child = family.best
    runner_up = _best_score(family, first.priority)
    if runner_up < np.inf:
        replace_first(tree.open, runner_up, first.number)
    else:
        drop_first(tree.open)


@inline
def _settle_for_longest_life(tree: Record) -> None:
    tree.last_child = -1
    for number in range(tree.family_count):
        if tree.families[number].depth > tree.families[tree.last_family].depth:
            tree.last_family = number


@kernel
def grow(tree: Record, limits: Record, terrain: Record) -> bool:
    """Take the best open node and expand it, or return False if the search ends on it instead."""
    family = tree.families[tree.family_count]
    if tree.family_count:
        score = _best_score(newest_family(tree), np.inf)
        if score < np.inf:
            push(tree.open, score, tree.family_count - 1)
        if not tree.open.length:
            _settle_for_longest_life(tree)
            return False
        _take_best(tree)
        parent = tree.families[tree.last_family]
        node = parent.children[tree.last_child]
        if node.won or parent.depth >= limits.depth or tree.family_count * limits.actions >= limits.budget:
            return False
        family.parent, family.keys, family.depth = tree.last_family, node.keys, parent.depth + 1
        _play_out(family.head, parent.head, terrain, node.keys, limits.hold)
    _expand(tree, limits, terrain, family)
    return True


@inline
def first_keys(tree: Record) -> int:
    """The keys that begin the chosen path."""
    family = tree.families[tree.last_family]
    keys = family.children[tree.last_child].keys if tree.last_child >= 0 else ACTIONS[0]
    while family.parent >= 0:
        keys = family.keys
        family = tree.families[family.parent]
    return int(keys)
