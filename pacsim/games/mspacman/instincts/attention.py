"""The record of what `reflex` has noticed, and the scales on which she measures it."""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.records import Record, record
from pacsim.games.mspacman.paths import distance
from pacsim.games.mspacman.safety import LOOKOUT
from pacsim.games.mspacman.state import GHOSTS, MAX_PILLS, NOWHERE

SITUATIONS = ("luring", "hunting", "clearing")
LURING, HUNTING, CLEARING = range(len(SITUATIONS))

MAX_CORRIDORS = 7  # in a route

_OF_DANGER = ("menace", "stray_menace", "fade", "stray_fade", "trail")
_OF_STRIKING = ("ripeness", "hurry", "patience", "pack_weight", "spread", "split", "detour", "overripe")
_OF_HUNTING = ("reach", "stray_first", "slip")

_BAIT = record(node=np.int16, way_in=np.int16, steps=np.int16)
"""A power pill, once for each way out of it, with the steps from it to that corridor's end."""

_LEG = record(
    node=np.int32,
    move=np.int32,
    time=np.int32,
    depth=np.int32,
    counted=np.int32,  # a bit for each ghost whose risk is already in the chance
    chance=np.float64,  # that no ghost has cut her off so far
)

_SURVEY = record(
    first=np.float64,  # her chance of reaching the next junction
    lead=np.float64,  # her steps to spare there
    escape=np.float64,  # her chance on the best route to the horizon
    escapes=np.float64,  # the sum of the chances of all such routes
    room=np.float64,  # the sum of the chances of all corridors
    time=np.float64,  # the most of any route's ticks times its chance
    refuge=np.float64,  # her best chance of reaching a power pill
    strike=np.float64,  # the same, times how ripe it will be
)

ATTENTION = record(
    **dict.fromkeys(_OF_DANGER + _OF_STRIKING + _OF_HUNTING, np.float64),
    horizon=np.int64,
    situation=np.int64,
    approaches=(np.int64, GHOSTS),  # how often she has seen each ghost coming for her
    stray=np.int64,  # the ghost with the fewest
    quarry=np.int64,  # the ghost that she is after, or NOWHERE
    soonest_catch=np.float64,  # of the quarry
    ripe_below=np.float64,  # the `scatter` at which a power pill is worth eating
    pill=np.int64,  # the nearest one's node, or NOWHERE
    power_pill=np.int64,
    pills_eaten=np.int64,
    last_meal=np.int64,  # the tick at which she saw that count rise
    lookout=LOOKOUT,
    turns=(np.int64, GHOSTS),  # the moves open to each ghost at its next junction
    menaces=(np.float64, GHOSTS),
    legs=(_LEG, 2 * MAX_CORRIDORS + 2),
    survey=_SURVEY,
    bait_count=np.int64,
    baits=(_BAIT, 4 * MAX_PILLS),
)


@inline
def nears(maze: Record, here: int, there: int, target: int) -> bool:
    return target != NOWHERE and distance(maze, target, there) < distance(maze, target, here)


@inline
def clipped(share: float) -> float:
    return min(max(share, 0.0), 1.0)


@inline
def saturated(amount: float, half: float) -> float:
    """Rises from 0 towards 1, and is a half at `half`."""
    return amount / (amount + half)
