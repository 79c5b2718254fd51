"""The cost, in points, of a position that is safe only if the ghosts keep to their habits."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.mspacman.lookahead.habits import doubt, hostility
from pacsim.games.mspacman.safety import LOOKOUT, gets_there_first, ghost_arrival, route_safety, watch_ghosts
from pacsim.games.mspacman.senses import nearest_power_pill
from pacsim.games.mspacman.state import CONTACT_DISTANCE, FAR, GHOSTS, NOWHERE

_TRUSTED = 0.08  # a ghost with less doubt than this is taken to be understood
_ENOUGH_LIVES = 3

SENTRY = record(
    **dict.fromkeys(("cornering", "suspicion", "exposure", "caution"), np.float64),
    escape_depth=np.int64,
    # Set before each search:
    alarm=np.float64,  # the cost of a tick for each corridor by which her escape falls short
    strangers=LOOKOUT,  # on the ghosts that are not understood, from where they really are
    lookout=LOOKOUT,
)


@kernel
def post_sentry(sentry: Record, state: Record, maze: Record, model: Record) -> None:
    sentry.alarm = 0
    watch_ghosts(state, maze, sentry.strangers)
    for number in range(GHOSTS):
        # A ghost that wanders is less of a threat than one that pursues her in a way she cannot explain.
        threat = sentry.cornering + sentry.suspicion * hostility(model, number)
        sentry.alarm += threat * doubt(model, number, False)
        if doubt(model, number, False) < _TRUSTED:
            sentry.strangers.threats[number].steps = FAR
            sentry.strangers.threats[number].way_in = NOWHERE


@inline
def _escape_shortfall(sentry: Record, state: Record, maze: Record) -> int:
    """By how many corridors her surest escape falls short, if the ghosts do their worst."""
    watch_ghosts(state, maze, sentry.lookout)
    for depth in range(sentry.escape_depth, 0, -1):
        for move in range(4):
            if maze.exits[state.pac] >> move & 1 and route_safety(
                state, maze, sentry.lookout, move, depth, 0
            ):
                return sentry.escape_depth - depth
        power_pill = nearest_power_pill(state, maze, state.pac)
        if power_pill != NOWHERE and gets_there_first(state, maze, power_pill):
            return 0
    return sentry.escape_depth


@inline
def _is_exposed(sentry: Record, state: Record, maze: Record, root: Record) -> bool:
    """Whether a ghost that she does not understand could have come here by now."""
    same_chase = state.level == root.level and state.power_pills_eaten == root.power_pills_eaten
    reach = state.time - root.time + CONTACT_DISTANCE
    return same_chase and ghost_arrival(maze, sentry.strangers, state.pac) <= reach


@kernel
def risk(sentry: Record, state: Record, maze: Record, root: Record) -> float:
    """The cost of a tick here, in a route that began at `root`."""
    cost = sentry.exposure * _is_exposed(sentry, state, maze, root)
    if sentry.alarm > 0:
        cost += sentry.alarm * _escape_shortfall(sentry, state, maze)
    return cost * (1 + sentry.caution * max(_ENOUGH_LIVES - root.lives, 0))
