"""What the champion minimises, in ticks: the time to a far goal, less credit for readiness."""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.records import Record, record
from pacsim.games.platformer.state import COASTING_TICKS, TILE, TOP_SPEED, WON

HIT_COST, WIN_REWARD = 1e5, 1e3

PRICES = record(
    momentum=np.float64,
    height=np.float64,
    footing=np.float64,
    perch=np.float64,
    fade=np.float64,
    clearance=np.float64,
)


@inline
def _tiles_up(state: Record, terrain: Record) -> float:
    return terrain.rows - state.hero.y / TILE


@inline
def delay(prices: Record, state: Record, terrain: Record) -> float:
    """Stays level while he runs flat out, in the air or on the ground, and rises by each tick he loses."""
    hero, spent = state.hero, state.ticks + HIT_COST * state.hits
    if state.status == WON:
        return spent - terrain.exit_x / TOP_SPEED - WIN_REWARD
    return spent - (hero.x + prices.momentum * COASTING_TICKS * hero.vx) / TOP_SPEED


@inline
def readiness(prices: Record, state: Record, terrain: Record) -> float:
    """What a tick spent here is worth against whatever scrolls in: it pays to be high, and able to jump."""
    up = _tiles_up(state, terrain)
    return prices.height * up + state.hero.grounded * (prices.footing + prices.perch * up)


@inline
def parting_reward(prices: Record, state: Record, terrain: Record) -> float:
    """A plan ends near the edge of the screen, where a wall may stand unseen."""
    return prices.clearance * _tiles_up(state, terrain)
