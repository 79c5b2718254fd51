"""How a body moves through the tiles: in steps of at most 8 px, each tried at a few probe points.

Most moves are through open air, which one look at the occupied rows shows. Those skip the probes.
"""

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
    occupied_rows,
    original_cell,
    row_bit,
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
        bump(state, terrain, column, row, body.kind == SHELL)  # a literal True would compile it again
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


@inline
def _next_step(distance: np.float32) -> np.float32:
    return max(min(distance, LONGEST_STEP), -LONGEST_STEP)


@kernel
def _probe_sideways(state: Record, terrain: Record, body: Record, distance: np.float32) -> bool:
    while distance != 0:
        if not _step_sideways(state, terrain, body, _next_step(distance)):
            body.vx = f32(0)
            return False
        distance -= _next_step(distance)
    return True


@kernel
def _probe_vertically(state: Record, terrain: Record, body: Record, distance: np.float32) -> None:
    while distance > 0 and _step_down(state, terrain, body, _next_step(distance)):
        distance -= _next_step(distance)
    while distance < 0 and _step_up(state, terrain, body, _next_step(distance)):
        distance -= _next_step(distance)


@inline
def _after_steps(position: np.float32, distance: np.float32) -> np.float32:
    """Where up to three steps lead. Each is rounded, so this is not the plain sum."""
    first = _next_step(distance)
    second = _next_step(distance - first)
    return position + first + second + (distance - first - second)


@inline
def _rows_between(top: np.float32, bottom: np.float32) -> int:
    return 2 * row_bit(tile_of(bottom)) - row_bit(tile_of(top))


@inline
def move_sideways(state: Record, terrain: Record, body: Record, distance: np.float32) -> bool:
    """Returns whether the body went the whole way, of at most a tile. If not, vx is 0."""
    x, side = _after_steps(body.x, distance), HALF_WIDTH if distance > 0 else -HALF_WIDTH
    ahead = occupied_rows(terrain, body.x + side) | occupied_rows(terrain, x + side)
    if ahead & _rows_between(body.y - f32(body.height), body.y) or body.kind == WARY_SNAIL:
        return _probe_sideways(state, terrain, body, distance)
    body.x = x
    state.sliding &= (body.kind != HERO) | (distance == 0)
    return True


@inline
def move_vertically(state: Record, terrain: Record, body: Record, distance: np.float32) -> None:
    """The body is grounded afterwards exactly if something stopped its fall."""
    y = _after_steps(body.y, distance)
    swept = _rows_between(min(y, body.y) - f32(body.height), y + f32(1) if distance > 0 else body.y)
    around = occupied_rows(terrain, body.x - HALF_WIDTH) | occupied_rows(terrain, body.x + HALF_WIDTH)
    body.grounded = False
    if around & swept or abs(distance) > f32(3) * LONGEST_STEP:
        _probe_vertically(state, terrain, body, distance)
    else:
        body.y = y
