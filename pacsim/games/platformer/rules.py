"""One tick of the game, in the original's order. Play and planning both come through here."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.platformer.bodies import update_bodies
from pacsim.games.platformer.contacts import resolve_contacts
from pacsim.games.platformer.hero import end_game, update_hero
from pacsim.games.platformer.roster import close_ranks
from pacsim.games.platformer.spawning import advance_clock
from pacsim.games.platformer.state import (
    FIREBALL,
    RUNNING,
    SCREEN_WIDTH,
    TILE,
    TIMED_OUT,
    camera,
    f32,
)

MARGIN = 64  # how far off the screen a body stays in play


@inline
def _mark_strays(state: Record, terrain: Record) -> None:
    left, floor, fireballs = camera(state, terrain), f32(TILE * terrain.rows + MARGIN), 0
    for place in range(state.count):
        body = state.bodies[place]
        across = body.x - left
        if f32(-MARGIN) <= across <= f32(SCREEN_WIDTH + MARGIN) and f32(-MARGIN) <= body.y <= floor:
            fireballs += body.kind == FIREBALL
        else:
            body.leaving = True
    state.fireballs = fireballs


@inline
def _run_out_of_time(state: Record) -> None:
    hero = state.hero
    hero.vy += f32(2)
    hero.x += hero.vx
    hero.y += hero.vy
    end_game(state, TIMED_OUT)


@kernel
def move_world(state: Record, terrain: Record) -> None:
    """The part of a tick that comes before the hero's move, and so does not depend on his keys."""
    advance_clock(state, terrain)
    update_bodies(state, terrain)


@kernel
def step(state: Record, terrain: Record, keys: int) -> None:
    """Play one tick with these keys held. The first tick ignores them, and a finished game stays as it is."""
    if state.status != RUNNING:
        return
    state.ticks += 1
    state.timer -= 1
    state.slain_count, state.bumped = 0, False
    if state.timer == 0:
        _run_out_of_time(state)
        return
    _mark_strays(state, terrain)
    world_moves = not state.frozen
    if world_moves:
        move_world(state, terrain)
    update_hero(state, terrain, keys if state.ticks > 1 else 0)
    if world_moves:
        resolve_contacts(state, terrain)
    close_ranks(state)
