"""Enemies appear as their cells come into range, and cannons fire by the world's clock."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.platformer.bodies import BULLET_SPEED, update_body
from pacsim.games.platformer.cells import MUZZLE, SPAWN_SHIFT, SPAWNS, WINGS
from pacsim.games.platformer.roster import create
from pacsim.games.platformer.state import BULLET, MAX_ROWS, PLANT, SCREEN_WIDTH, TILE, camera, f32

RELOAD_TICKS = 100
PLANT_HEAD_START = 5


@inline
def _side(state: Record, column: int) -> int:
    """Which way the hero lies from a column, or 0 if he is close."""
    middle = f32(TILE * column + 8)
    return -1 if middle > state.hero.x + f32(16) else 1 if middle < state.hero.x - f32(16) else 0


@inline
def _spawn(state: Record, terrain: Record, column: int, row: int, cell: int) -> None:
    home, kind = column * MAX_ROWS + row, cell >> SPAWN_SHIFT
    for place in range(state.count):
        if state.bodies[place].home == home:
            return
    enemy = create(state, kind, TILE * column + 8, TILE * row + 15, _side(state, column) or 1)
    enemy.home, enemy.winged = home, cell & WINGS != 0
    if kind == PLANT:
        enemy.x, enemy.y, enemy.vy = TILE * column + 15, TILE * row + 23, -8
    for _ in range(PLANT_HEAD_START if kind == PLANT else 1):
        update_body(state, terrain, enemy)


@inline
def _fire(state: Record, terrain: Record, column: int, row: int) -> None:
    side = _side(state, column)
    if side:
        bullet = create(state, BULLET, TILE * column + 8 + 8 * side, TILE * row + 15, side)
        bullet.vx = BULLET_SPEED * f32(side)
        update_body(state, terrain, bullet)


@kernel
def _wake_column(state: Record, terrain: Record, column: int, is_new: bool, is_due: bool) -> None:
    slot = column - terrain.first
    wanted = SPAWNS * is_new | MUZZLE * is_due
    if not (0 <= slot < terrain.width and terrain.columns[slot].contents & wanted):
        return
    for row in range(terrain.rows):
        cell = terrain.columns[slot].cells[row]
        if is_new and cell >> SPAWN_SHIFT:
            _spawn(state, terrain, column, row, cell)
        if is_due and cell & MUZZLE:
            _fire(state, terrain, column, row)


@inline
def advance_clock(state: Record, terrain: Record) -> None:
    """Sweeps from left to right over the active columns that are new, or whose cannons are due."""
    state.clock += 1
    left = camera(state, terrain)
    first, last = int(left) // TILE - 1, int(left + f32(SCREEN_WIDTH)) // TILE + 1
    due = first + (state.clock // 2 - first) % (RELOAD_TICKS // 2) if state.clock % 2 == 0 else last + 1
    column = first
    while column <= last:
        is_new = terrain.spawns and not state.active_first <= column <= state.active_last
        if is_new or column == due:
            _wake_column(state, terrain, column, is_new, column == due)
        next_new = column + 1 if is_new else state.active_last + 1 if terrain.spawns else last + 1
        column = min(next_new, due) if due > column else next_new
    state.active_first, state.active_last = first, last
