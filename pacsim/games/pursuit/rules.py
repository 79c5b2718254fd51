"""One tick of the chase. Only the start is random."""

import math

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.core.rng import uniform
from pacsim.games.pursuit.state import (
    ESCAPE_POINTS,
    EVADER_SPEED,
    FURTHEST_START,
    MAX_PURSUERS,
    NEAREST_START,
    SPEED_SPREAD,
    STRAIGHT,
    TICK_POINTS,
    TICKS,
    TURN_ANGLE,
    TURNS,
)


@kernel
def start(state: Record, world: Record, rng: Record) -> None:
    """The evader is at the origin, heading up. Each pursuer is aimed at it from a random side."""
    state.ticks, state.turn, state.caught, state.over = 0, STRAIGHT, False, False
    evader = state.evader
    evader.x, evader.y, evader.heading, evader.speed = 0, 0, -math.pi / 2, EVADER_SPEED
    for number in range(MAX_PURSUERS):
        pursuer, gap = state.pursuers[number], NEAREST_START + (FURTHEST_START - NEAREST_START) * uniform(rng)
        pursuer.heading = math.pi * (2 * uniform(rng) - 1)
        pursuer.x, pursuer.y = -gap * math.cos(pursuer.heading), -gap * math.sin(pursuer.heading)
        speed = world.speed * (1 + SPEED_SPREAD * (2 * uniform(rng) - 1))
        pursuer.speed = speed if number < world.pursuers else 0


@kernel
def step(state: Record, world: Record, turn: int) -> None:
    """All turn at once, then fly straight. Any int that is not a turn counts as straight on."""
    evader, chasing = state.evader, 0
    state.turn = turn if 0 <= turn < TURNS else STRAIGHT
    heading = wrapped(evader.heading + (state.turn - STRAIGHT) * TURN_ANGLE)
    dx, dy = EVADER_SPEED * math.cos(heading), EVADER_SPEED * math.sin(heading)
    for number in range(MAX_PURSUERS):
        pursuer = state.pursuers[number]
        if pursuer.speed > 0:
            _steer(pursuer, evader, world)
            state.caught |= _fly(pursuer, evader, dx, dy) <= world.reach
            if pursuer.speed <= EVADER_SPEED:
                pursuer.speed = 0
            chasing += pursuer.speed > 0
    evader.x, evader.y, evader.heading = evader.x + dx, evader.y + dy, heading
    state.ticks += 1
    state.over = state.caught or chasing == 0 or state.ticks == TICKS


@inline
def has_escaped(state: Record) -> bool:
    return state.over and not state.caught


@inline
def score(state: Record) -> int:
    return ESCAPE_POINTS if has_escaped(state) else TICK_POINTS * state.ticks


@inline
def wrapped(angle: float) -> float:
    """The same direction, from -pi up to pi."""
    return angle - math.tau * math.floor(angle / math.tau + 0.5)


@inline
def _steer(pursuer: Record, evader: Record, world: Record) -> None:
    """It aims where the evader will be, were that to fly straight for as long as the gap takes to cover."""
    lead = EVADER_SPEED * math.hypot(evader.x - pursuer.x, evader.y - pursuer.y) / pursuer.speed
    x, y = evader.x + lead * math.cos(evader.heading), evader.y + lead * math.sin(evader.heading)
    wanted = wrapped(math.atan2(y - pursuer.y, x - pursuer.x) - pursuer.heading)
    turn = min(max(wanted, -world.agility), world.agility)
    pursuer.heading = wrapped(pursuer.heading + turn)
    pursuer.speed *= (1 - world.drag) * (1 - world.turn_cost) ** (abs(turn) / (math.pi / 2))


@inline
def _fly(pursuer: Record, evader: Record, evader_dx: float, evader_dy: float) -> float:
    """Move a pursuer. Returns the nearest that it came to the evader, so that it cannot jump over it."""
    dx, dy = pursuer.speed * math.cos(pursuer.heading), pursuer.speed * math.sin(pursuer.heading)
    x, y, closing_x, closing_y = evader.x - pursuer.x, evader.y - pursuer.y, dx - evader_dx, dy - evader_dy
    moment = (x * closing_x + y * closing_y) / max(closing_x**2 + closing_y**2, 1e-12)
    moment = min(max(moment, 0), 1)
    pursuer.x, pursuer.y = pursuer.x + dx, pursuer.y + dy
    return math.hypot(x - moment * closing_x, y - moment * closing_y)
