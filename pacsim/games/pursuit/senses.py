"""A moment as the learners see it: four numbers for each pursuer, the nearer first."""

import math

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.pursuit.rules import wrapped
from pacsim.games.pursuit.state import EVADER_SPEED, FURTHEST_START, MAX_PURSUERS, STRAIGHT

SENSE_NAMES = ("nearness", "bearing", "aim", "speed")
"""All lie within [-1, 1], and are 0 for a pursuer that is absent or has given up.

nearness: 1 on top of the evader, 0 from ten units off. bearing: 0 dead ahead, 1 behind by the right.
aim: how far to the right of the evader it points; 1 is straight away.
speed: half of its excess over the evader's.
"""
SENSES = len(SENSE_NAMES) * MAX_PURSUERS
_NEARNESS, _BEARING, _AIM, _SPEED = range(len(SENSE_NAMES))


@inline
def _gap(evader: Record, pursuer: Record) -> float:
    return math.hypot(pursuer.x - evader.x, pursuer.y - evader.y) if pursuer.speed > 0 else math.inf


@kernel
def sense(state: Record, senses: np.ndarray, fold: bool) -> int:
    """Fill in the senses. To `fold` is to mirror the scene if the nearer pursuer is on the left.

    Returns -1 if it was mirrored, and otherwise 1. What is learned on one side then serves for both.
    """
    evader, side = state.evader, 1
    nearer = int(_gap(evader, state.pursuers[1]) < _gap(evader, state.pursuers[0]))
    for rank in range(MAX_PURSUERS):
        pursuer, first = state.pursuers[rank ^ nearer], rank * len(SENSE_NAMES)
        if pursuer.speed == 0:
            senses[first : first + len(SENSE_NAMES)] = 0
            continue
        direction = math.atan2(pursuer.y - evader.y, pursuer.x - evader.x)
        bearing = wrapped(direction - evader.heading) / math.pi
        if fold and rank == 0 and bearing < 0:
            side = -1
        senses[first + _NEARNESS] = max(1 - _gap(evader, pursuer) / FURTHEST_START, 0)
        senses[first + _BEARING] = side * bearing
        senses[first + _AIM] = side * wrapped(pursuer.heading - direction - math.pi) / math.pi
        senses[first + _SPEED] = min((pursuer.speed - EVADER_SPEED) / 2, 1)
    return side


@inline
def mirrored(turn: int, side: int) -> int:
    return STRAIGHT + side * (turn - STRAIGHT)
