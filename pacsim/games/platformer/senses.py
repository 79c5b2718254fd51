"""The kernels behind the view. Each takes the address of a sight, which is quicker to pass than a record."""

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.pointers import record_at
from pacsim.games.platformer import cells, state
from pacsim.games.platformer.rules import step
from pacsim.games.platformer.state import MAX_ROWS, SIGHT, TILE

_OBSERVED_COLUMNS, _OBSERVED_PLANES, _OBSERVED_NUMBERS = 21, 2, 12
OBSERVATION_SIZE = _OBSERVED_PLANES * MAX_ROWS * _OBSERVED_COLUMNS + _OBSERVED_NUMBERS


@kernel
def play(address: int, keys: int, ticks: int) -> None:
    sight = record_at(address, SIGHT)
    for _ in range(ticks):
        step(sight.state, sight.terrain, keys)


@kernel
def cell_in_sight(address: int, column: int, row: int) -> int:
    sight = record_at(address, SIGHT)
    return cells.cell_at(sight.state, sight.terrain, column, row)


@kernel
def distance_ahead(address: int, to_wall: bool) -> float:
    sight = record_at(address, SIGHT)
    hero, terrain = sight.state.hero, sight.terrain
    for column in range(cells.tile_of(hero.x), terrain.first + terrain.width - 1):
        found = not to_wall and cells.is_pit(terrain, cells.slot_of(terrain, column))
        for row in range(int(hero.y - hero.height) // TILE, int(hero.y) // TILE + 1):
            found |= to_wall and cells.cell_at(sight.state, terrain, column, row) & cells.SOLID != 0
        if found:
            return max(float(TILE * column - hero.x), 0.0)
    return np.inf


@kernel
def observe(address: int, observed: np.ndarray) -> None:
    sight = record_at(address, SIGHT)
    now, hero, plane = sight.state, sight.state.hero, MAX_ROWS * _OBSERVED_COLUMNS
    first = cells.tile_of(hero.x) - _OBSERVED_COLUMNS // 2
    for place in range(plane):
        cell = cells.cell_at(
            now, sight.terrain, first + place % _OBSERVED_COLUMNS, place // _OBSERVED_COLUMNS
        )
        solid = cell & (cells.SOLID | cells.GROUND)
        observed[place] = 1.0 if solid else 0.5 if cell & cells.LEDGE else -0.5 if cell & cells.COIN else 0.0
    for place in range(now.count):
        body = now.bodies[place]
        column, row = cells.tile_of(body.x) - first, cells.tile_of(body.y)
        if 0 <= column < _OBSERVED_COLUMNS and 0 <= row < MAX_ROWS and body.kind != state.FIREBALL:
            spiked = state.URCHIN <= body.kind <= state.PLANT
            value = -1.0 if body.kind >= state.BERRY else 1.0 if spiked else 0.5
            observed[plane + row * _OBSERVED_COLUMNS + column] = value
    motion = hero.x % TILE / 8.0 - 1.0, hero.y / 128.0 - 1.0, hero.vx / 11.0, hero.vy / 20.0
    counters = now.mode - 1.0, 1.0 * hero.facing, now.jump / 8.0, now.invulnerable / 32.0
    flags = 1.0 * hero.grounded, 1.0 * now.ready, 1.0 * now.sliding, 1.0 * now.carrying
    for place, value in enumerate(motion + counters + flags):
        observed[2 * plane + place] = min(max(value, -1.0), 1.0)
