"""The screen as a vector, for learners that need one. `View.observation` describes it."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import record_at
from pacsim.core.records import Record
from pacsim.games.platformer.cells import COIN, GROUND, LEDGE, SOLID, cell_at, tile_of
from pacsim.games.platformer.state import BERRY, FIREBALL, MAX_ROWS, PLANT, SIGHT, TILE, URCHIN

_COLUMNS = 21
_PLANE = MAX_ROWS * _COLUMNS
_HERO_NUMBERS = 12
OBSERVATION_SIZE = 2 * _PLANE + _HERO_NUMBERS


@kernel
def observe(address: int, observed: np.ndarray) -> None:
    sight = record_at(address, SIGHT)
    first_column = tile_of(sight.state.hero.x) - _COLUMNS // 2
    _observe_tiles(sight, first_column, observed[:_PLANE])
    _observe_bodies(sight.state, first_column, observed[_PLANE : 2 * _PLANE])
    _observe_hero(sight.state, observed[2 * _PLANE :])


@inline
def _observe_tiles(sight: Record, first_column: int, plane: np.ndarray) -> None:
    for place in range(_PLANE):
        cell = cell_at(sight.state, sight.terrain, first_column + place % _COLUMNS, place // _COLUMNS)
        plane[place] = (
            1.0 if cell & (SOLID | GROUND) else 0.5 if cell & LEDGE else -0.5 if cell & COIN else 0.0
        )


@inline
def _observe_bodies(state: Record, first_column: int, plane: np.ndarray) -> None:
    for place in range(state.count):
        body = state.bodies[place]
        column, row = tile_of(body.x) - first_column, tile_of(body.y)
        if 0 <= column < _COLUMNS and 0 <= row < MAX_ROWS and body.kind != FIREBALL:
            is_item, is_spiked = body.kind >= BERRY, URCHIN <= body.kind <= PLANT
            plane[row * _COLUMNS + column] = -1.0 if is_item else 1.0 if is_spiked else 0.5


@inline
def _observe_hero(state: Record, numbers: np.ndarray) -> None:
    """Each is scaled by its usual range."""
    hero = state.hero
    motion = hero.x % TILE / 8.0 - 1.0, hero.y / 128.0 - 1.0, hero.vx / 11.0, hero.vy / 20.0
    counters = state.mode - 1.0, 1.0 * hero.facing, state.jump / 8.0, state.invulnerable / 32.0
    flags = 1.0 * hero.grounded, 1.0 * state.ready, 1.0 * state.sliding, 1.0 * state.carrying
    for place, value in enumerate(motion + counters + flags):
        numbers[place] = min(max(value, -1.0), 1.0)
