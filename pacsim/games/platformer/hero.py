"""The hero's own tick: posture, jumping, steering, motion, then drag and gravity."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.platformer.bodies import update_body
from pacsim.games.platformer.movement import move_sideways, move_vertically
from pacsim.games.platformer.roster import create
from pacsim.games.platformer.state import (
    AIR_DRAG,
    DOWN,
    DRAG,
    FELL,
    FIRE,
    FIREBALL,
    IN_HANDS,
    JUMP,
    LEFT,
    LOOSE,
    RIGHT,
    RUNNING_THRUST,
    SHORT,
    SMALL,
    SPEED,
    TALL,
    TILE,
    WALKING_THRUST,
    WON,
    f32,
)

GRAVITY, JUMP_THRUST = f32(3), f32(-1.9)
JUMP_TICKS, WALL_JUMP_TICKS = 7, 6
WALL_JUMP_PUSH = 6
TURNING_SPEED = 2  # any faster, and he faces the way that he is going
LEAST_SPEED = f32(0.5)
MAX_FIREBALLS = 2


@inline
def fit_height(state: Record) -> None:
    state.hero.height = SHORT if state.mode == SMALL or state.ducking else TALL


@inline
def end_game(state: Record, status: int) -> None:
    state.status, state.frozen = status, True


@inline
def _take_posture(state: Record, keys: int) -> None:
    hero = state.hero
    state.invulnerable = max(state.invulnerable - 1, 0)
    state.was_grounded = hero.grounded
    if hero.grounded:
        state.ducking = keys & DOWN != 0 and state.mode != SMALL
    fit_height(state)
    if abs(hero.vx) > TURNING_SPEED:
        hero.facing = 1 if hero.vx > 0 else -1


@inline
def _jump(state: Record, held: bool) -> None:
    hero = state.hero
    if state.jump < 0 and (held or not (hero.grounded or state.sliding)):
        hero.vx, hero.vy = f32(state.push), f32(2 * state.jump)
        state.jump += 1
    elif not held:
        state.jump = 0
    elif state.ready and hero.grounded:
        state.jump, hero.vy = JUMP_TICKS, JUMP_THRUST * f32(JUMP_TICKS)
        hero.grounded = state.sliding = False
    elif state.ready and state.sliding:
        hero.facing = -hero.facing
        state.push, state.jump, state.sliding = WALL_JUMP_PUSH * hero.facing, -WALL_JUMP_TICKS, False
        hero.vx, hero.vy = f32(state.push), f32(-2 * WALL_JUMP_TICKS)
    elif state.jump > 0:
        hero.vy = JUMP_THRUST * f32(state.jump)
        state.jump -= 1


@inline
def _lean(state: Record, way: int, keys: int) -> None:
    hero = state.hero
    hero.vx += f32(way) * (f32(RUNNING_THRUST) if keys & SPEED else f32(WALKING_THRUST))
    if hero.facing == -way:
        state.sliding = False
    if state.jump >= 0:
        hero.facing = way


@inline
def _steer(state: Record, keys: int) -> None:
    hero = state.hero
    if keys & LEFT and not state.ducking:
        _lean(state, -1, keys)
    if keys & RIGHT and not state.ducking:
        _lean(state, 1, keys)
    if state.sliding and (not keys & (LEFT | RIGHT) or state.ducking or hero.grounded or hero.vy < 0):
        state.sliding = False
    state.ready = (hero.grounded | state.sliding) & (keys & JUMP == 0)


@kernel
def _throw_fireball(state: Record, terrain: Record) -> None:
    hero = state.hero
    fireball = create(state, FIREBALL, hero.x + f32(6 * hero.facing), hero.y - f32(20), hero.facing)
    fireball.vy = f32(4)
    update_body(state, terrain, fireball)


@inline
def _travel(state: Record, terrain: Record) -> None:
    hero = state.hero
    if abs(hero.vx) < LEAST_SPEED:
        hero.vx = f32(0)
    if state.sliding:
        hero.vy *= f32(0.5)
    move_sideways(state, terrain, hero, hero.vx)
    move_vertically(state, terrain, hero, hero.vy)
    if hero.y > f32(TILE * (terrain.rows + 1)):
        end_game(state, FELL)
    if hero.x < 0:
        hero.x = hero.vx = f32(0)
    if hero.x > terrain.exit_x:
        end_game(state, WON)
    hero.vx *= f32(DRAG)
    hero.vy = hero.vy * AIR_DRAG + (f32(0) if hero.grounded else GRAVITY)


@kernel
def _carry_shell(state: Record) -> None:
    hero, reach = state.hero, f32(8 * state.hero.facing)
    state.carrying = state.keys & SPEED != 0
    for place in range(state.count):
        shell = state.bodies[place]
        if shell.grip == IN_HANDS:
            shell.x, shell.y = hero.x + reach, hero.y - f32(2)
            if not state.carrying:
                shell.grip, shell.facing = LOOSE, hero.facing
                shell.x += reach


@kernel
def update_hero(state: Record, terrain: Record, keys: int) -> None:
    throws = keys & ~state.keys & SPEED != 0
    state.keys, state.frozen = keys, False
    _take_posture(state, keys)
    _jump(state, keys & JUMP != 0)
    _steer(state, keys)
    if state.fireballs < MAX_FIREBALLS and throws and state.mode == FIRE:
        _throw_fireball(state, terrain)
    _travel(state, terrain)
    if state.carrying:
        _carry_shell(state)
