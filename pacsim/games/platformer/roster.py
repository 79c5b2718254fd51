"""The list of bodies: who joins it, who leaves it, and in what order. The order decides close contests."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record
from pacsim.games.platformer.state import (
    FIREBALL,
    LOOSE,
    MAX_BODIES,
    NO_HOME,
    SHORT,
    SNAIL,
    TALL,
    WARY_SNAIL,
)

FIREBALL_HEIGHT = 8


@inline
def create(state: Record, kind: int, x: float, y: float, facing: int) -> Record:
    """A body at rest, which joins the list as the tick ends. In a full list it is made in the spare place."""
    place = state.count + state.newborn
    state.newborn += place < MAX_BODIES
    body = state.bodies[place]
    body.kind, body.x, body.y, body.facing = kind, x, y, facing
    body.height = TALL if SNAIL <= kind <= WARY_SNAIL else FIREBALL_HEIGHT if kind == FIREBALL else SHORT
    body.vx = body.vy = np.float32(0)
    body.home, body.age, body.grip = NO_HOME, 0, LOOSE
    body.winged = body.grounded = body.armed = body.dead = body.leaving = False
    return body


@inline
def kill(state: Record, body: Record) -> None:
    body.dead = body.leaving = True
    if body.home != NO_HOME:
        state.slain[state.slain_count] = body.home
        state.slain_count += 1


@kernel
def _move_to_front(state: Record, source: int, target: int) -> None:
    spare = state.bodies[MAX_BODIES]
    copy_record(spare, state.bodies[source])
    for place in range(source, target, -1):
        copy_record(state.bodies[place], state.bodies[place - 1])
    copy_record(state.bodies[target], spare)


@inline
def close_ranks(state: Record) -> None:
    """This tick's new bodies go to the front, in the order they were made, and the leavers leave."""
    for number in range(state.newborn):
        _move_to_front(state, state.count + number, number)
    kept = 0
    for place in range(state.count + state.newborn):
        if not state.bodies[place].leaving:
            if kept != place:
                copy_record(state.bodies[kept], state.bodies[place])
            kept += 1
    state.count, state.newborn = kept, 0
