"""The records of capture the flag, and the constants of its rules.

Floor cells are numbered column by column from the bottom left, so red's side is a prefix of the numbers.
Players 0 and 2 are red and 1 and 3 blue: a player's team is `index & 1`.
"""

from enum import IntEnum

import numpy as np

from pacsim.core.records import record

MAX_SIDE = 128
MAX_CELLS = 2048

RED, BLUE = range(2)
COLOURS = ("red", "blue")
PLAYERS = 4

SCARED_MOVES = 40
SIGHT_RANGE = 5
SONAR_NOISE = 6
SPARE_FOOD = 2  # a team wins with this much of the enemy's food still out

NOWHERE = -1  # the cell of a wall, or of an opponent out of sight
UNREACHABLE = 9999

WALL, FOOD, CAPSULE, FLOOR, FIRST_START = b"%.o 1"


class Move(IntEnum):
    NORTH = 0
    SOUTH = 1
    EAST = 2
    WEST = 3
    STOP = 4

    @property
    def reverse(self) -> "Move":
        return Move(REVERSE[self])


NORTH, SOUTH, EAST, WEST, STOP = range(5)
MOVE_COUNT = 5
DX = np.array([0, 0, 1, -1, 0])
DY = np.array([1, -1, 0, 0, 0])
REVERSE = np.array([SOUTH, NORTH, WEST, EAST, STOP])

# A team answers with a move. Anything else loses the game, and FORFEIT does so on purpose.
FORFEIT = -1
TELL_ME_THE_END = 8  # added to a move: ask me once more when the game is over, with nothing hidden

CELL_SET = record(words=(np.int64, MAX_CELLS // 64))

PLAYER = record(
    cell=np.int16,
    start=np.int16,
    carrying=np.int16,
    returned=np.int16,
    scared=np.int16,
    heading=np.int8,
    is_pacman=np.bool_,
    has_stepped=np.bool_,  # since it was placed or its scare ended; team files then get floats
)

STATE = record(
    players=(PLAYER, PLAYERS),
    score=np.int32,  # positive favours red
    moves_left=np.int32,
    score_change=np.int16,  # on the last move
    sonar=(np.int16, PLAYERS),  # noisy distances from the mover, in an observation
    mover=np.int8,
    over=np.bool_,
    food_on=(np.int16, 2),  # how much lies on each side
    food=CELL_SET,
    capsules=CELL_SET,
)
"""The whole game, or a team's observation of it, in which unseen opponents are `NOWHERE`."""

OFFSET = {name: field[1] for name, field in (STATE.fields or {}).items()}  # for reading a state as bytes

DISTANCE_TABLE = record(steps=(np.int16, MAX_CELLS * MAX_CELLS))  # only the first cells² entries exist
DROP_ORDER = record(offsets=(np.int8, ((2 * MAX_SIDE - 1) ** 2, 2)))

BOARD = record(
    # Given.
    width=np.int64,
    height=np.int64,
    quirks=np.bool_,
    sight_range=np.int64,
    distance_table=np.int64,  # the address of a DISTANCE_TABLE
    drop_order=np.int64,  # the address of the DROP_ORDER
    tiles=(np.uint8, (MAX_SIDE, MAX_SIDE)),  # the layout's characters, by x and y
    # Worked out by `survey`.
    fingerprint=np.int64,
    cells=np.int64,
    first_blue_cell=np.int64,
    first_blue_capsule_cell=np.int64,
    total_food=np.int64,
    opening=STATE,
    cell_at=(np.int16, (MAX_SIDE, MAX_SIDE)),
    x=(np.int16, MAX_CELLS),
    y=(np.int16, MAX_CELLS),
    neighbour=(np.int16, (MAX_CELLS, MOVE_COUNT)),  # where each move leads; into a wall, to the cell itself
    exits=(np.int8, MAX_CELLS),  # a bit for each legal move but Stop
    steps_home=(np.int16, (2, MAX_CELLS)),  # to the nearest cell of each team's side
)
