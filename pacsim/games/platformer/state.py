"""The platformer's records. Lengths are pixels, x runs right and y down, and a position is a body's feet.

All motion is float32, as in the original. Numba widens float32 that meets an int or a Python float,
so the rules spell out `f32` constants and conversions.
"""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.pointers import copy_bytes
from pacsim.core.records import Record, record

f32 = np.float32

TILE = 16
SCREEN_WIDTH = 320
TICKS_PER_GAME_SECOND = 15
MAX_ROWS = 16
MAX_COLUMNS = 4096
MAX_BODIES = 128
TERRAIN_COLUMNS = 40  # wide enough for every body in play
SHORT, TALL = 12, 24  # the heights of most bodies
AIR_DRAG = f32(0.85)  # the share of vertical speed that a tick leaves
DRAG = 0.89  # the same for the hero's speed across
WALKING_THRUST, RUNNING_THRUST = 0.6, 1.2
COASTING_TICKS = 1 / (1 - DRAG)  # a speed v carries the hero this many times v, before drag has used it up
TOP_SPEED = RUNNING_THRUST * COASTING_TICKS

LEFT, RIGHT, DOWN, JUMP, SPEED = 1, 2, 4, 8, 16
ALL_KEYS = LEFT | RIGHT | DOWN | JUMP | SPEED
SMALL, LARGE, FIRE = range(3)
RUNNING, WON, KILLED, FELL, TIMED_OUT = range(5)

# Kinds of body. Those up to URCHIN are walkers, and those up to SHELL can hurt and be hit.
HERO, BLOB, SNAIL, WARY_SNAIL, URCHIN, PLANT, BULLET, SHELL, FIREBALL, BERRY, CHILLI = range(11)
LOOSE, HANGING, IN_HANDS = range(3)
NO_HOME = -1

BODY = record(
    x=f32,
    y=f32,
    vx=f32,
    vy=f32,
    home=np.int32,  # the cell that spawned it, as column * MAX_ROWS + row
    kind=np.int8,
    facing=np.int8,
    height=np.int8,
    age=np.int8,  # how long a plant has waited, or an item has risen
    grip=np.int8,  # of a shell
    winged=np.bool_,
    grounded=np.bool_,
    armed=np.bool_,  # whether a shell hits others this tick
    dead=np.bool_,
    leaving=np.bool_,
)

STATE = record(
    hero=BODY,
    ticks=np.int32,
    timer=np.int32,
    clock=np.int32,  # ticks on which the world moved
    coins=np.int32,
    hits=np.int16,
    active_first=np.int16,  # the columns that could spawn at the last value of the clock
    active_last=np.int16,
    count=np.int16,
    newborn=np.int16,  # bodies made this tick, which wait behind the `count` others
    slain_count=np.int16,
    status=np.int8,
    mode=np.int8,
    keys=np.int8,
    jump=np.int8,  # ticks of thrust left: positive in a jump, negative in a wall jump
    push=np.int8,  # the sideways speed of a wall jump
    invulnerable=np.int8,
    fireballs=np.int8,
    ready=np.bool_,  # to jump
    sliding=np.bool_,
    ducking=np.bool_,
    carrying=np.bool_,
    was_grounded=np.bool_,
    frozen=np.bool_,
    bumped=np.bool_,  # whether a block was bumped this tick
    changed=(np.uint16, TERRAIN_COLUMNS),  # a bit for each cell of the terrain that has been used up
    bodies=(BODY, MAX_BODIES + 1),  # the last is a spare, for reordering
    slain=(np.int32, MAX_BODIES),  # homes of the enemies killed this tick
)
"""All that moves. The terrain is never written to, so any number of states can share one."""

BODY_BYTES = BODY.itemsize
HEADER_BYTES = STATE.fields["bodies"][1]  # type: ignore[index]

COLUMN = record(
    cells=(np.int16, MAX_ROWS),
    occupied=np.int64,  # a `row_bit` for each cell that a moving body might have to reckon with
    contents=np.int16,  # all of its cells' flags together
    ground_row=np.int16,  # the top of the earth, whatever stands on it
)
COLUMN_BYTES = COLUMN.itemsize

TERRAIN = record(
    first=np.int32,  # the level's column that is in slot 0
    width=np.int32,  # slots in use; beyond them, the nearest repeats
    rows=np.int32,
    exit_x=f32,
    camera_limit=f32,
    spawns=np.bool_,  # false on the screen, where no spawn cell shows
    columns=(COLUMN, TERRAIN_COLUMNS),
)
"""The stretch of a level around the hero."""

SIGHT = record(terrain=TERRAIN, state=STATE)
"""What is on the screen, and nothing else: this is all that an agent is given."""

BOARD = record(time_limit=np.int64)

LEVEL = record(
    columns=np.int32,
    rows=np.int32,
    exit_column=np.int32,
    start_x=f32,
    start_y=f32,
    symbols=(np.uint8, (MAX_COLUMNS, MAX_ROWS)),
)
LEVEL_HEADER_BYTES = LEVEL.fields["symbols"][1]  # type: ignore[index]
START_X, START_Y = 32.0, 0.0


@inline
def copy_state(target: Record, source: Record) -> None:
    """Copies only the bodies in use."""
    copy_bytes(target, source, HEADER_BYTES + BODY_BYTES * source.count)


@inline
def copy_without_bodies(target: Record, source: Record) -> None:
    copy_bytes(target, source, HEADER_BYTES)
    target.count = 0


@inline
def camera(state: Record, terrain: Record) -> np.float32:
    """The x of the screen's left edge."""
    return min(max(state.hero.x - f32(SCREEN_WIDTH / 2), f32(0)), terrain.camera_limit)
