"""What happens when the hero touches a body, and when a shell or a fireball hits one."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.platformer.bodies import update_body
from pacsim.games.platformer.hero import JUMP_THRUST, end_game, fit_height
from pacsim.games.platformer.movement import move_vertically
from pacsim.games.platformer.roster import create, kill
from pacsim.games.platformer.state import (
    BERRY,
    BULLET,
    FIRE,
    FIREBALL,
    HANGING,
    IN_HANDS,
    KILLED,
    LARGE,
    LOOSE,
    PLANT,
    SHELL,
    SMALL,
    SNAIL,
    SPEED,
    URCHIN,
    WARY_SNAIL,
    f32,
)

GRACE_TICKS = 32
BOUNCE_TICKS = 8
LONGEST_REACH = f32(16)


@inline
def _overlap(mover: Record, body: Record, reach: f32) -> bool:
    return abs(mover.x - body.x) < reach and -f32(body.height) < mover.y - body.y < f32(mover.height)


@inline
def touches(hero: Record, body: Record) -> bool:
    reach = f32(12) if body.kind <= URCHIN else f32(8) if body.kind == PLANT else LONGEST_REACH
    return _overlap(hero, body, reach) and body.kind != FIREBALL and not body.dead and body.grip == LOOSE


@inline
def _change_mode(state: Record, mode: int) -> None:
    state.mode, state.frozen = mode, True
    fit_height(state)


@inline
def _hurt(state: Record) -> None:
    if state.invulnerable > 0 or state.frozen:
        return
    state.hits += 1
    if state.mode == SMALL:
        end_game(state, KILLED)
    else:
        _change_mode(state, state.mode - 1)
        state.invulnerable = GRACE_TICKS


@inline
def _bounce(state: Record, terrain: Record, body: Record) -> None:
    if state.frozen:
        return
    hero = state.hero
    move_vertically(state, terrain, hero, body.y - f32(body.height // 2) - hero.y)
    state.jump, hero.vy = BOUNCE_TICKS, JUMP_THRUST * f32(BOUNCE_TICKS)
    hero.grounded = state.sliding = False
    state.invulnerable = 1  # even if it was more


@inline
def _stomp(state: Record, terrain: Record, enemy: Record) -> None:
    _bounce(state, terrain, enemy)
    if enemy.winged:
        enemy.winged, enemy.vy = False, f32(0)
        return
    if not enemy.dead:  # the bounce may have bumped the block beneath it
        kill(state, enemy)
    if SNAIL <= enemy.kind <= WARY_SNAIL:
        shell = create(state, SHELL, enemy.x, enemy.y, 0)
        shell.vy = f32(-5)
        update_body(state, terrain, shell)


@inline
def _pick_up(state: Record, shell: Record) -> None:
    for place in range(state.count):
        if state.bodies[place].grip == IN_HANDS:
            state.bodies[place].grip = HANGING
    shell.grip, state.carrying = IN_HANDS, True


@inline
def _touch_shell(state: Record, terrain: Record, shell: Record, from_above: bool) -> None:
    if shell.facing != 0:
        if from_above:
            _bounce(state, terrain, shell)
            shell.vx, shell.facing = f32(0), 0
        else:
            _hurt(state)
        return
    if state.keys & SPEED and not (from_above and state.frozen):
        _pick_up(state, shell)
    elif from_above:
        _bounce(state, terrain, shell)
    else:
        state.invulnerable = 1
    shell.facing = state.hero.facing


@inline
def _take_item(state: Record, item: Record) -> None:
    kill(state, item)
    mode = LARGE if item.kind == BERRY else FIRE
    if state.frozen:
        return
    if state.mode < mode:
        _change_mode(state, mode)
    else:
        state.coins += 1


@kernel
def _touch(state: Record, terrain: Record, body: Record) -> None:
    hero = state.hero
    from_above = hero.vy > 0 and hero.y <= body.y and not (hero.grounded and state.was_grounded)
    if body.kind >= BERRY:
        _take_item(state, body)
    elif body.kind == SHELL:
        _touch_shell(state, terrain, body, from_above)
    elif from_above and body.kind != URCHIN and body.kind != PLANT:
        _stomp(state, terrain, body)
    else:
        _hurt(state)


@inline
def _hits(projectile: Record, target: Record) -> bool:
    return target.kind <= SHELL and _overlap(projectile, target, LONGEST_REACH) and not target.dead


@inline
def _destroy(state: Record, body: Record) -> None:
    if body.grip == IN_HANDS:
        state.carrying = False
    kill(state, body)


@kernel
def _sweep_with_shell(state: Record, own_place: int) -> None:
    shell = state.bodies[own_place]
    for place in range(state.count):
        target = state.bodies[place]
        if place != own_place and not shell.dead and _hits(shell, target):
            _destroy(state, target)
            if shell.grip == IN_HANDS or target.kind == SHELL:
                _destroy(state, shell)


@inline
def _burn(state: Record, fireball: Record) -> None:
    for place in range(state.count):
        target = state.bodies[place]
        if _hits(fireball, target):
            fireball.dead = True
            if not (target.kind in (URCHIN, BULLET) or (target.kind == SHELL and target.facing != 0)):
                _destroy(state, target)
            return


@inline
def resolve_contacts(state: Record, terrain: Record) -> None:
    for place in range(state.count):
        if touches(state.hero, state.bodies[place]):
            _touch(state, terrain, state.bodies[place])
    for place in range(state.count):
        if state.bodies[place].kind == SHELL and state.bodies[place].armed:
            _sweep_with_shell(state, place)
    for place in range(state.count + state.newborn):
        if state.bodies[place].kind == FIREBALL and not state.bodies[place].dead:
            _burn(state, state.bodies[place])
