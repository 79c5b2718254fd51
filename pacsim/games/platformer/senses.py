"""The kernels behind the view. Each takes the address of a sight, which is quicker to pass than a record."""

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.pointers import record_at
from pacsim.games.platformer import cells
from pacsim.games.platformer.rules import step
from pacsim.games.platformer.state import SIGHT, TILE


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
