"""The records of a game of Ms. Pac-Man, and the constants of its rules."""

from enum import IntEnum

import numpy as np

from pacsim.core.records import record


class Move(IntEnum):
    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3
    NEUTRAL = 4


UP, RIGHT, DOWN, LEFT, NEUTRAL = range(5)
TURN_BACK = 5  # a request that only the reversing ghost team makes; the original has none like it
NOWHERE = -1  # no node, pill or ghost

GHOST_NAMES = ("Blinky", "Pinky", "Inky", "Sue")
GHOSTS = len(GHOST_NAMES)

PILL_POINTS, POWER_PILL_POINTS, FIRST_GHOST_POINTS = 10, 50, 200
EXTRA_LIFE_SCORE = 10_000
CONTACT_DISTANCE = 2
NODES_PER_TILE = 4

# By level modulo 6. The original truncates single-precision powers of 0.9, hence 179 and not 180.
EDIBLE_TIMES = np.array([200, 179, 161, 145, 131, 118])
LAIR_TIMES = np.array(
    [
        [40, 35, 32, 29, 26, 23],
        [60, 53, 48, 43, 39, 35],
        [80, 71, 64, 58, 52, 47],
        [100, 89, 80, 72, 65, 59],
    ]
)

MAX_MAZES, MAX_NODES, MAX_PILLS = 16, 4096, 1024
FAR = 2 * MAX_NODES  # further than any path

GHOST = record(node=np.int16, heading=np.int16, edible_time=np.int16, lair_time=np.int16)

STATE = record(
    pac=np.int16,
    heading=np.int16,
    maze=np.int16,
    deciding=np.int16,  # the ghost that its team is being asked about
    ghosts=(GHOST, GHOSTS),
    score=np.int32,
    ghost_value=np.int32,
    time=np.int32,
    level_time=np.int32,
    level=np.int32,
    lives=np.int16,
    pills_left=np.int16,
    power_pills_left=np.int16,
    extra_life_given=np.bool_,
    over=np.bool_,
    pills_eaten=np.int32,
    power_pills_eaten=np.int32,
    ghosts_eaten=np.int32,
    deaths=np.int16,
    pill_bits=(np.int64, MAX_PILLS // 64),
)

CORRIDOR = record(end=np.int16, steps=np.int16, heading=np.int16)
"""The way from a node to the next junction, and the heading on arrival."""

MAZE = record(
    nodes=np.int32,  # the lair included, which is the last
    lair=np.int16,
    start=np.int16,
    exit=np.int16,
    pills=np.int16,  # pills are numbered from 0, and power pills after them
    power_pills=np.int16,
    homes=(np.int16, GHOSTS),  # where each ghost of Legacy2 retreats to
    all_pill_bits=(np.int64, MAX_PILLS // 64),
    pill_node=(np.int16, MAX_PILLS),
    pill_at=(np.int16, MAX_NODES),
    x=(np.int16, MAX_NODES),
    y=(np.int16, MAX_NODES),
    exits=(np.int8, MAX_NODES),  # a bit for each open direction
    neighbour=(np.int16, (MAX_NODES, 4)),
    onward=(np.int8, (MAX_NODES, 8)),  # by heading: the only way on without reversing, or NEUTRAL if several
    corridors=(CORRIDOR, (MAX_NODES, 4)),  # by open direction
    # Flat, with rows as long as the maze needs, so that a small maze touches little memory.
    distances=(np.int16, MAX_NODES * MAX_NODES),
    pills_by_distance=(np.uint16, MAX_NODES * MAX_PILLS),
)

WORLD = record(
    mazes=(np.int64, MAX_MAZES),  # addresses; see `maze_of`
    maze_count=np.int32,
    first_maze=np.int32,
    lives=np.int32,
    extra_life=np.bool_,
    reversal_rate=np.float64,
    levels=np.int32,
    level_ticks=np.int32,
    game_ticks=np.int32,
    life_bonus=np.int32,
    pays_for_leftovers=np.bool_,
)
