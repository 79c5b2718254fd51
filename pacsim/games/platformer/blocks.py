"""Coins, and what follows when a block is bumped."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.platformer.cells import COIN, HOLDS_POWER, cell_at, tile_of, use_up, used_up
from pacsim.games.platformer.roster import create, kill
from pacsim.games.platformer.state import BERRY, CHILLI, PLANT, SHELL, SMALL, TILE, f32


@inline
def collect_coin(state: Record, terrain: Record, column: int, row: int) -> None:
    if cell_at(state, terrain, column, row) & COIN:
        use_up(state, terrain, column, row)
        state.coins += 1


@inline
def _strike_bodies(state: Record, column: int, row: int) -> None:
    for place in range(state.count):
        body = state.bodies[place]
        half_width = f32(2) if body.kind == PLANT else f32(4)
        overlaps = body.x + half_width > TILE * column and body.x - half_width < TILE * (column + 1)
        if body.dead or not overlaps or tile_of(body.y - f32(1)) != row:
            continue
        if body.kind <= PLANT:
            kill(state, body)
        elif body.kind in (SHELL, BERRY):
            body.vy, body.facing = f32(-10), -state.hero.facing


@kernel
def bump(state: Record, terrain: Record, column: int, row: int, breaks_bricks: bool) -> None:
    cell = cell_at(state, terrain, column, row)
    state.bumped = True
    if used_up(cell) or breaks_bricks:
        use_up(state, terrain, column, row)
    collect_coin(state, terrain, column, row - 1)
    _strike_bodies(state, column, row - 1)
    if cell & HOLDS_POWER:
        kind = BERRY if state.mode == SMALL else CHILLI
        item = create(state, kind, TILE * column + 8, TILE * row + 7, 1)  # it has risen its first pixel
        item.age = 1
    elif used_up(cell):
        state.coins += 1
