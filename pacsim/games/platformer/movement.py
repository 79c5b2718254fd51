"""How a body moves through the tiles: in steps of at most 8 px, each tried at a few probe points."""

from collections.abc import Iterable
from typing import cast

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.platformer.blocks import bump, collect_coin
from pacsim.games.platformer.cells import (
    BUMPABLE,
    CHANGEABLE,
    HIDDEN,
    LEDGE,
    SOLID,
    cell_at,
    original_cell,
    tile_of,
)
from pacsim.games.platformer.state import HERO, SHELL, SMALL, TILE, WARY_SNAIL, f32

HALF_WIDTH = f32(4)
LONGEST_STEP = f32(8)

# The ways of probing. These are NumPy ints because Numba compiles a callee anew for each literal.
SIDEWAYS, UPWARD, DOWNWARD, UNDERFOOT = cast(Iterable[int], np.arange(4))


@kernel
def _meet_changeable(state: Record, terrain: Record, body: Record, column: int, row: int, way: int) -> bool:
    cell = cell_at(state, terrain, column, row)
    if body.kind == HERO:
        collect_coin(state, terrain, column, row)
        if way == UPWARD and cell & BUMPABLE:
            bump(state, terrain, column, row, state.mode != SMALL)
            return True
    elif body.kind == SHELL and way == SIDEWAYS and cell & BUMPABLE and not cell & HIDDEN:
        bump(state, terrain, column, row, body.kind == SHELL)
    return cell & SOLID != 0


@inline
def _probe(state: Record, terrain: Record, body: Record, column: int, row: int, way: int) -> bool:
    """Whether this cell stops the body. Probing collects coins and bumps blocks."""
    cell = original_cell(terrain, column, row)
    if not cell & (SOLID | CHANGEABLE | (LEDGE if way == UNDERFOOT else 0)):
        return False
    if row == tile_of(body.y) and column == tile_of(body.x):
        return False
    return _meet_changeable(state, terrain, body, column, row, way) if cell & CHANGEABLE else True


@inline
def _step_sideways(state: Record, terrain: Record, body: Record, step: np.float32) -> bool:
    x, y, height = body.x, body.y, f32(body.height)
    column = tile_of(x + step + (HALF_WIDTH if step > 0 else -HALF_WIDTH))
    blocked = (
        int(_probe(state, terrain, body, column, tile_of(y - height), SIDEWAYS))
        + int(_probe(state, terrain, body, column, tile_of(y - height * f32(0.5)), SIDEWAYS))
        + int(_probe(state, terrain, body, column, tile_of(y), SIDEWAYS))
    )
    if body.kind == HERO:
        state.sliding = blocked == 3
    elif body.kind == WARY_SNAIL and body.grounded:
        blocked += not cell_at(state, terrain, column, tile_of(y + f32(TILE))) & (SOLID | LEDGE)
    if not blocked:
        body.x = x + step
    elif step > 0:
        body.x = f32(TILE * tile_of(x + HALF_WIDTH + f32(TILE))) - HALF_WIDTH - f32(1)
    else:
        body.x = f32(TILE * tile_of(x - HALF_WIDTH)) + HALF_WIDTH
    return not blocked


@inline
def _step_up(state: Record, terrain: Record, body: Record, step: np.float32) -> bool:
    x, y, height = body.x, body.y, f32(body.height)
    row = tile_of(y + step - height)
    if not (
        _probe(state, terrain, body, tile_of(x), row, UPWARD)
        or _probe(state, terrain, body, tile_of(x - HALF_WIDTH), row, UPWARD)
        or _probe(state, terrain, body, tile_of(x + HALF_WIDTH), row, UPWARD)
    ):
        body.y = y + step
        return True
    body.y, body.vy = f32(TILE * tile_of(y - height)) + height, f32(0)
    if body.kind == HERO:
        state.jump = 0
    return False


@inline
def _step_down(state: Record, terrain: Record, body: Record, step: np.float32) -> bool:
    y, left, right = body.y, tile_of(body.x - HALF_WIDTH), tile_of(body.x + HALF_WIDTH)
    row, row_beneath = tile_of(y + step), tile_of(y + step + f32(1))
    if not (
        _probe(state, terrain, body, left, row, DOWNWARD)
        or _probe(state, terrain, body, right, row, DOWNWARD)
        or _probe(state, terrain, body, left, row_beneath, UNDERFOOT)
        or _probe(state, terrain, body, right, row_beneath, UNDERFOOT)
    ):
        body.y = y + step
        return True
    feet = y - f32(1) if body.kind == HERO else y
    body.y, body.grounded = f32(TILE * tile_of(feet + f32(TILE)) - 1), True
    return False


@kernel
def move_sideways(state: Record, terrain: Record, body: Record, distance: np.float32) -> bool:
    """Returns whether the body went the whole way. If not, it is against the obstacle and vx is 0."""
    while distance != 0:
        step = max(min(distance, LONGEST_STEP), -LONGEST_STEP)
        if not _step_sideways(state, terrain, body, step):
            body.vx = f32(0)
            return False
        distance -= step
    return True


@kernel
def move_vertically(state: Record, terrain: Record, body: Record, distance: np.float32) -> None:
    """The body is grounded afterwards exactly if something stopped its fall."""
    body.grounded = False
    while distance > 0 and _step_down(state, terrain, body, min(distance, LONGEST_STEP)):
        distance -= min(distance, LONGEST_STEP)
    while distance < 0 and _step_up(state, terrain, body, max(distance, -LONGEST_STEP)):
        distance -= max(distance, -LONGEST_STEP)
