"""The records of the diamond maze, and the names of their values."""

from enum import IntEnum

import numpy as np

from pacsim.core.records import record

MAX_CELLS = 4096
MAX_DIAMONDS = 1024
MAX_ZOMBIES = 32

TICKS_PER_SECOND = 10 / 3
DIAMOND_POINTS = 50
NOWHERE = -1
FULL_STRIDE = 1000  # a zombie's pace is in thousandths of a cell, so that it adds up exactly


class Move(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3


NORTH, EAST, SOUTH, WEST = map(int, Move)
MOVE_COUNT = len(Move)
ALIVE, CAUGHT, FELL = range(3)

CELL = record(
    x=np.int16,
    y=np.int16,
    neighbours=(np.int16, MOVE_COUNT),  # by move; NOWHERE where there is no floor
    exits=(np.int8, MOVE_COUNT),  # the moves that stay on the floor
    exit_count=np.int8,
    is_junction=np.bool_,  # anything but a straight corridor
    diamond=np.int16,  # the number of the diamond that starts here, or NOWHERE
)

BOARD = record(
    mission_ticks=np.int64,
    fall=np.float64,
    absent=np.float64,
    notice=np.float64,  # the chance a tick that a zombie in range starts to chase
    zombie_range=np.float64,
    zombie_pace=np.int64,
    start=np.int64,
    cell_count=np.int64,
    diamond_count=np.int64,
    zombie_count=np.int64,
    zombie_homes=(np.int16, MAX_ZOMBIES),
    diamond_cells=(np.int16, MAX_DIAMONDS),
    cells=(CELL, MAX_CELLS),
    steps=(np.int16, MAX_CELLS**2),  # path lengths, packed cell_count to a row; the rest is never touched
)

ZOMBIE = record(cell=np.int16, stride=np.int16, chasing=np.bool_)  # NOWHERE if absent or fallen

STATE = record(
    cell=np.int32,
    heading=np.int32,
    ticks=np.int32,
    diamonds=np.int32,
    fate=np.int32,
    zombies=(ZOMBIE, MAX_ZOMBIES),
    taken=(np.int8, MAX_DIAMONDS),
)
