"""A short cut to where some keys take the hero, for the many nodes that a search scores but never expands.

For two ticks, the bodies near him move alike whatever he does, unless he touches one. So they are moved
once for all of a node's children, and each child then moves only him. Wherever that could give another
answer than the full `step`, the forecast declines.
"""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.games.platformer.contacts import touches
from pacsim.games.platformer.hero import MAX_FIREBALLS, update_hero
from pacsim.games.platformer.roster import close_ranks
from pacsim.games.platformer.rules import move_world
from pacsim.games.platformer.state import (
    FIREBALL,
    JUMP,
    LEFT,
    RIGHT,
    RUNNING,
    SHELL,
    SPEED,
    STATE,
    WON,
    copy_state,
    copy_without_bodies,
    f32,
)

FORECAST_TICKS = 2
FORECAST = record(ahead=(STATE, FORECAST_TICKS), ticks=np.int64)

# A body's reach, plus two ticks of closing at full speed, plus a snap to the next tile.
_NEAR, _NEAR_FOR_A_SHELL = f32(64), f32(96)


@kernel
def make_forecast(forecast: Record, state: Record, terrain: Record, ticks: int) -> bool:
    """Returns whether there is one. A fireball can only take a touch away, so fireballs are left out."""
    if ticks > FORECAST_TICKS or state.frozen or state.carrying or state.ticks == 0 or state.timer <= ticks:
        return False
    near = forecast.ahead[0]
    copy_without_bodies(near, state)
    for place in range(state.count):
        body = state.bodies[place]
        distance = abs(body.x - state.hero.x)
        if body.kind == SHELL and distance < _NEAR_FOR_A_SHELL:
            return False
        if (distance < _NEAR) & (body.kind != FIREBALL):
            copy_record(near.bodies[near.count], body)
            near.count += 1
    forecast.ticks = ticks
    for tick in range(ticks):
        if tick:
            copy_state(forecast.ahead[tick], forecast.ahead[tick - 1])
        move_world(forecast.ahead[tick], terrain)
        close_ranks(forecast.ahead[tick])
    return True


@inline
def move_hero_alone(forecast: Record, result: Record, state: Record, terrain: Record, keys: int) -> bool:
    """Returns whether `result` now has the hero and the status that the full step would give."""
    copy_without_bodies(result, state)
    result.fireballs, result.bumped = MAX_FIREBALLS, False
    for tick in range(forecast.ticks):
        update_hero(result, terrain, keys)
        if result.status != RUNNING:
            return result.status != WON
        near = forecast.ahead[tick]
        for place in range(near.count):
            if result.bumped or touches(result.hero, near.bodies[place]):
                return False
    return True


@inline
def keys_that_matter(state: Record, keys: int) -> int:
    """While he touches nothing, keys that agree in these move him alike."""
    if not keys & (LEFT | RIGHT):
        keys &= ~SPEED
    return keys if state.ready or state.jump != 0 else keys & ~JUMP
