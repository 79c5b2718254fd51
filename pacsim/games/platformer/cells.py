"""What a cell of the terrain does, as flags, and how a state sees the cells that it has used up."""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.records import Record
from pacsim.games.platformer.state import BLOB, MAX_ROWS, SNAIL, TILE, URCHIN, WARY_SNAIL, f32

SOLID = 1
LEDGE = 2  # stops falling bodies only
COIN = 4
BRICK = 8
PRIZE_BLOCK = 16
GROUND = 32  # earth, which is solid at its surface only
MUZZLE = 64
HIDDEN = 128  # a block that shows, and stops anything, only once the hero has hit it from below
HOLDS_COIN = 256
HOLDS_POWER = 512
WINGS = 1024
SPAWN_SHIFT = 11  # the kind of body that a cell spawns sits above its flags

SPAWNS = 7 << SPAWN_SHIFT
BUMPABLE = BRICK | PRIZE_BLOCK | HIDDEN
CHANGEABLE = COIN | BUMPABLE
HOLDS = HOLDS_COIN | HOLDS_POWER
VISIBLE = SOLID | LEDGE | COIN | BRICK | PRIZE_BLOCK | GROUND | MUZZLE
_MATTER = SOLID | GROUND | LEDGE | CHANGEABLE
_ROWS_ABOVE = 16

_WALKERS = {"g": BLOB, "k": SNAIL, "r": WARY_SNAIL, "y": URCHIN}
MEANINGS = {
    **dict.fromkeys("-|FM", 0),
    **dict.fromkeys("#DtTb", SOLID),
    "X": SOLID | GROUND,
    "B": SOLID | MUZZLE,
    "%": LEDGE,
    "o": COIN,
    "S": SOLID | BRICK,
    "C": SOLID | BRICK | HOLDS_COIN,
    "U": SOLID | BRICK | HOLDS_POWER,
    "Q": SOLID | PRIZE_BLOCK | HOLDS_COIN,
    "?": SOLID | PRIZE_BLOCK | HOLDS_POWER,
    "2": HIDDEN | HOLDS_COIN,
    **{symbol: kind << SPAWN_SHIFT for symbol, kind in _WALKERS.items()},
    **{symbol.upper(): kind << SPAWN_SHIFT | WINGS for symbol, kind in _WALKERS.items()},
}
CELL_OF_SYMBOL = np.array([MEANINGS.get(chr(code), 0) for code in range(256)], np.int16)


@inline
def tile_of(position: np.float32) -> int:
    """Truncates towards zero, so the 15 px above the level still count as row 0."""
    return int(position * f32(1 / TILE))


@inline
def slot_of(terrain: Record, column: int) -> int:
    return max(min(column - terrain.first, terrain.width - 1), 0)


@inline
def row_bit(row: int) -> int:
    """Rows from 16 above the level to 46 down each have a bit, so that none needs clamping."""
    return 1 << (row + _ROWS_ABOVE & 63)


@inline
def occupied_rows(terrain: Record, x: np.float32) -> int:
    return terrain.columns[slot_of(terrain, tile_of(x))].occupied


@inline
def survey(column: Record, rows: int) -> None:
    """Work out a column's other fields from its cells."""
    occupied = contents = 0
    for row in range(MAX_ROWS):
        occupied |= (column.cells[row] & _MATTER != 0) << row + _ROWS_ABOVE
        contents |= column.cells[row]
    if column.cells[rows - 1] & _MATTER:  # the bottom row repeats downwards
        occupied |= -row_bit(rows)
    top = rows - 1
    while top > 0 and column.cells[top - 1] & GROUND:
        top -= 1
    column.occupied, column.contents, column.ground_row = occupied, contents, top


@inline
def original_cell(terrain: Record, column: int, row: int) -> int:
    if row < 0:
        return 0
    return int(terrain.columns[slot_of(terrain, column)].cells[max(min(row, terrain.rows - 1), 0)])


@inline
def used_up(cell: int) -> int:
    """A block that held something stays, as a plain one. Bricks and coins go."""
    return SOLID if cell & (HOLDS | PRIZE_BLOCK) else 0


@inline
def cell_at(state: Record, terrain: Record, column: int, row: int) -> int:
    cell = original_cell(terrain, column, row)
    if cell & CHANGEABLE and state.changed[slot_of(terrain, column)] >> min(row, terrain.rows - 1) & 1:
        return used_up(cell)
    return cell


@inline
def use_up(state: Record, terrain: Record, column: int, row: int) -> None:
    state.changed[slot_of(terrain, column)] |= 1 << min(row, terrain.rows - 1)


@inline
def is_pit(terrain: Record, slot: int) -> bool:
    return not terrain.columns[slot].cells[terrain.rows - 1] & (SOLID | GROUND)
