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
    **dict.fromkeys(("cornering", "suspicion", "exposure", "insurance", "caution"), np.float64),
    escape_depth=np.int64,
    vigil=np.int64,
    # Set before each search:
    menace=np.float64,  # of the ghosts that pursue her in a way that she cannot explain
    alarm=np.float64,  # the cost of a tick for each corridor by which her escape falls short
    strangers=LOOKOUT,  # on the ghosts that are not understood, from where they really are
    lookout=LOOKOUT,
)


@kernel
def post_sentry(sentry: Record, state: Record, maze: Record, model: Record) -> None:
    sentry.menace = sentry.alarm = 0
    watch_ghosts(state, maze, sentry.strangers)
    for number in range(GHOSTS):
        sentry.menace += doubt(model, number, False) * hostility(model, number)
        sentry.alarm += doubt(model, number, False) * sentry.cornering
        if doubt(model, number, False) < _TRUSTED:
            sentry.strangers.threats[number].steps = FAR
            sentry.strangers.threats[number].way_in = NOWHERE
    sentry.alarm += sentry.suspicion * sentry.menace


@inline
def refuge_lost(sentry: Record, state: Record) -> float:
    """The cost of having eaten a power pill, which leaves fewer to run to while she clears the pills."""
    return sentry.insurance * sentry.menace * state.pills_left / (state.power_pills_left + 1)


@inline
def _suppose_the_worst(sentry: Record, ticks: int) -> None:
    """Forgets the turns guessed for the ghosts that she does not understand, in the last `ticks` ticks."""
    for number in range(GHOSTS):
        real, threat = sentry.strangers.threats[number], sentry.lookout.threats[number]
        if real.steps < ticks and real.harmless == 0:
            threat.choice, threat.steps, threat.way_in = real.choice, real.steps - ticks, NOWHERE


@inline
def _escape_shortfall(sentry: Record, state: Record, maze: Record) -> int:
    """By how many corridors her surest escape falls short, if the ghosts do their worst."""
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


@kernel
def risk(sentry: Record, state: Record, maze: Record, root: Record) -> float:
    """The cost of a tick here, in a route that began at `root`."""
    ticks = state.time - root.time
    same_chase = state.level == root.level and state.power_pills_eaten == root.power_pills_eaten
    exposed = same_chase and ghost_arrival(maze, sentry.strangers, state.pac) <= ticks + CONTACT_DISTANCE
    vigilant = same_chase and ticks <= sentry.vigil
    if exposed and vigilant:
        shortfall = sentry.escape_depth
    else:
        watch_ghosts(state, maze, sentry.lookout)
        if vigilant:
            _suppose_the_worst(sentry, ticks)
        shortfall = _escape_shortfall(sentry, state, maze)
    cost = sentry.exposure * exposed + sentry.alarm * shortfall
    return cost * (1 + sentry.caution * max(_ENOUGH_LIVES - root.lives, 0))
