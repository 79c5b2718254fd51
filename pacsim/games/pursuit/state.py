"""The records of a chase, and the constants of its rules. A unit of length is one step of the evader."""

import math
from enum import IntEnum

import numpy as np

from pacsim.core.records import record


class Turn(IntEnum):
    """The evader's nine moves, named in degrees."""

    LEFT_120 = 0
    LEFT_90 = 1
    LEFT_60 = 2
    LEFT_30 = 3
    STRAIGHT = 4
    RIGHT_30 = 5
    RIGHT_60 = 6
    RIGHT_90 = 7
    RIGHT_120 = 8


TURNS, STRAIGHT = len(Turn), int(Turn.STRAIGHT)
TURN_ANGLE = math.radians(30)
TICKS = 20
MAX_PURSUERS = 2
EVADER_SPEED = 1.0
NEAREST_START, FURTHEST_START = 6.0, 10.0
SPEED_SPREAD = 0.15  # a pursuer starts within this share of the game's `speed`
ESCAPE_POINTS, TICK_POINTS = 1000, 10

# y grows downwards and headings grow clockwise from the x axis, so a positive turn is to the right.
BODY = record(x=np.float64, y=np.float64, heading=np.float64, speed=np.float64)
STATE = record(
    evader=BODY,
    pursuers=(BODY, MAX_PURSUERS),  # one that is absent or has given up has a speed of 0
    ticks=np.int32,
    turn=np.int32,  # the evader's last
    caught=np.bool_,
    over=np.bool_,
)
WORLD = record(
    pursuers=np.int64,
    speed=np.float64,
    agility=np.float64,  # radians
    drag=np.float64,
    turn_cost=np.float64,
    reach=np.float64,
)
