"""A level in play: the whole of it, the stretch that the rules work on, and the screen that agents see."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import copy_bytes, copy_record
from pacsim.core.records import Record, record
from pacsim.games.platformer.cells import (
    CELL_OF_SYMBOL,
    GROUND,
    SOLID,
    SPAWN_SHIFT,
    VISIBLE,
    is_pit,
    row_bit,
    survey,
    tile_of,
    used_up,
)
from pacsim.games.platformer.state import (
    COLUMN,
    COLUMN_BYTES,
    HEADER_BYTES,
    LEVEL,
    MAX_COLUMNS,
    MAX_ROWS,
    PLANT,
    SCREEN_WIDTH,
    SHORT,
    SIGHT,
    STATE,
    TALL,
    TERRAIN,
    TERRAIN_COLUMNS,
    TILE,
    camera,
    copy_without_bodies,
    f32,
)

STAGE = record(
    state=STATE,
    terrain=TERRAIN,
    sight=SIGHT,
    screen_left=np.int32,  # the column at which the sight's terrain was last cut
    prepared=np.int32,  # cells are worked out as they come into range, since most games end early
    level=LEVEL,
    columns=(COLUMN, MAX_COLUMNS),
    appearances=(COLUMN, MAX_COLUMNS),  # the same columns without spawn cells, or what blocks hold
)

SCREEN_COLUMNS = SCREEN_WIDTH // TILE + 1
_COLUMNS_BEHIND = 7  # a body that is leaving can probe this far beyond either edge of the screen
_UNSEEN = f32(1e9)
_BLANK_HEADER = np.zeros(HEADER_BYTES, np.uint8)
_EARTH, _PLANT_PIPE = ord("X"), ord("T")


@inline
def _earth_rows(level: Record, column: int) -> int:
    rows, nearest = 0, max(min(column, level.columns - 1), 0)
    for row in range(MAX_ROWS):
        rows |= (level.symbols[nearest, row] == _EARTH) << row
    return rows


@inline
def _buried_rows(level: Record, column: int) -> int:
    """A bit for each cell of earth that has earth on all four sides."""
    earth = _earth_rows(level, column)
    above, below = earth << 1 | 1, earth >> 1 | 1 << level.rows - 1
    return earth & above & below & _earth_rows(level, column - 1) & _earth_rows(level, column + 1)


@inline
def _is_top_left_of_pipe(level: Record, column: int, row: int) -> bool:
    to_the_left = 0
    while to_the_left < column and level.symbols[column - to_the_left - 1, row] == _PLANT_PIPE:
        to_the_left += 1
    return to_the_left % 2 == 0 and (row == 0 or level.symbols[column, row - 1] != _PLANT_PIPE)


@kernel
def _refresh_column(stage: Record, column: int) -> None:
    real, seen = stage.columns[column], stage.appearances[column]
    for row in range(MAX_ROWS):
        seen.cells[row] = real.cells[row] & VISIBLE
    survey(real, stage.level.rows)
    survey(seen, stage.level.rows)


@inline
def _prepare_column(stage: Record, column: int) -> None:
    level, buried = stage.level, _buried_rows(stage.level, column)
    for row in range(MAX_ROWS):
        symbol = level.symbols[column, row]
        # The original's ground is a hollow crust, which a fireball can get into.
        cell = CELL_OF_SYMBOL[symbol] & ~(SOLID * (buried >> row & 1))
        if symbol == _PLANT_PIPE and _is_top_left_of_pipe(level, column, row):
            cell |= PLANT << SPAWN_SHIFT
        stage.columns[column].cells[row] = cell
    _refresh_column(stage, column)


@inline
def _keep_changes(stage: Record) -> bool:
    """Write what the last tick used up and killed into the level. Returns whether there was any."""
    state, any_used = stage.state, 0
    for number in range(state.slain_count):
        column, row = state.slain[number] // MAX_ROWS, state.slain[number] % MAX_ROWS
        stage.columns[column].cells[row] &= SOLID
    for slot in range(TERRAIN_COLUMNS):
        any_used |= state.changed[slot]
    for slot in range(TERRAIN_COLUMNS if any_used else 0):
        for row in range(MAX_ROWS if state.changed[slot] else 0):
            if state.changed[slot] >> row & 1:
                column = stage.terrain.first + slot
                stage.columns[column].cells[row] = used_up(stage.columns[column].cells[row])
                _refresh_column(stage, column)
        state.changed[slot] = 0
    return any_used != 0 or state.slain_count != 0


@inline
def _cut_terrain(stage: Record, left: int) -> None:
    terrain = stage.terrain
    terrain.first = max(left - _COLUMNS_BEHIND, 0)
    end = min(left + SCREEN_COLUMNS + _COLUMNS_BEHIND, stage.level.columns)
    terrain.width = end - terrain.first
    while stage.prepared < end:
        _prepare_column(stage, stage.prepared)
        stage.prepared += 1
    copy_bytes(terrain.columns[0], stage.columns[terrain.first], terrain.width * COLUMN_BYTES)


@inline
def _guess_beyond(screen: Record, slot: int, inward: int) -> None:
    """Off the screen, assume bare ground at the height of the nearest ground that shows."""
    edge = nearest = slot + inward
    while 0 < nearest + inward < screen.width - 1 and is_pit(screen, nearest):
        nearest += inward
    top, guess, last_seen = screen.columns[nearest].ground_row, screen.columns[slot], screen.columns[edge]
    for row in range(MAX_ROWS):
        guess.cells[row] = SOLID | GROUND if row >= top else 0
    guess.occupied, guess.contents, guess.ground_row = -row_bit(top), SOLID | GROUND, top
    for row in range(MAX_ROWS):  # whether the last earth is hollow would tell of the column beyond
        last_seen.cells[row] |= SOLID if last_seen.cells[row] & GROUND else 0


@inline
def _cut_screen(stage: Record, left: int) -> None:
    screen, level = stage.sight.terrain, stage.level
    shown = min(SCREEN_COLUMNS, level.columns - left)
    screen.first, screen.width = left - 1, shown + 2
    copy_bytes(screen.columns[1], stage.appearances[left], shown * COLUMN_BYTES)
    _guess_beyond(screen, 0, 1)
    _guess_beyond(screen, shown + 1, -1)
    screen.exit_x = stage.terrain.exit_x if level.exit_column < left + shown else _UNSEEN
    screen.camera_limit = stage.terrain.camera_limit if left + shown == level.columns else _UNSEEN


@kernel
def scroll(stage: Record) -> None:
    """Bring the terrain and the sight up to date, before a tick."""
    state, seen = stage.state, stage.sight.state
    edge = camera(state, stage.terrain)
    left = tile_of(edge)
    if _keep_changes(stage) or left != stage.screen_left:
        stage.screen_left = left
        _cut_terrain(stage, left)
        _cut_screen(stage, left)
    copy_without_bodies(seen, state)
    seen.slain_count = 0
    for place in range(state.count):
        if edge <= state.bodies[place].x <= edge + f32(SCREEN_WIDTH):
            copy_record(seen.bodies[seen.count], state.bodies[place])
            seen.count += 1


@inline
def raise_curtain(stage: Record, mode: int, ticks: int) -> None:
    """Start a game on the stage's level."""
    state, level, terrain = stage.state, stage.level, stage.terrain
    copy_bytes(state, _BLANK_HEADER.ctypes.data, HEADER_BYTES)
    state.hero.x, state.hero.y, state.hero.facing = level.start_x, level.start_y, 1
    state.hero.height = TALL if mode else SHORT
    state.mode, state.timer, state.active_first, state.active_last = mode, ticks, -2, -2
    terrain.rows = stage.sight.terrain.rows = level.rows
    terrain.exit_x = TILE * level.exit_column
    terrain.camera_limit = max(TILE * level.columns - SCREEN_WIDTH, 0)
    terrain.spawns = True
    stage.prepared, stage.screen_left = 0, -1
    scroll(stage)
