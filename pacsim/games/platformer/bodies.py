"""A tick in the life of each kind of body but the hero."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.platformer.movement import move_sideways, move_vertically
from pacsim.games.platformer.state import (
    AIR_DRAG,
    BERRY,
    BULLET,
    FIREBALL,
    LOOSE,
    MAX_ROWS,
    PLANT,
    SHELL,
    TILE,
    URCHIN,
    f32,
)

WALKING_SPEED, BULLET_SPEED, FIREBALL_SPEED, SHELL_SPEED = f32(1.75), f32(4), f32(8), f32(11)
WALKER_GRAVITY, WINGED_GRAVITY, FIREBALL_GRAVITY = f32(2), f32(0.6), f32(1.5)
HOP_SPEED, LIGHT_DRAG = f32(-10), f32(0.95)  # of what has wings, and of fireballs
PLANT_PATIENCE, PLANT_SHYNESS, PLANT_LEAP = 40, 24, f32(-8)  # ticks, pixels from the hero, and speed
RISING_TICKS = 9


@inline
def _walk(state: Record, terrain: Record, body: Record, speed: np.float32) -> None:
    body.vx = speed * f32(body.facing)
    if not move_sideways(state, terrain, body, body.vx):
        body.facing = -body.facing
    move_vertically(state, terrain, body, body.vy)
    if body.winged:
        body.vy = HOP_SPEED if body.grounded else body.vy * LIGHT_DRAG + WINGED_GRAVITY
    else:
        body.vy = body.vy * AIR_DRAG + (f32(0) if body.grounded else WALKER_GRAVITY)


@inline
def _lurk(state: Record, plant: Record) -> None:
    rest = f32(TILE * (plant.home % MAX_ROWS) + 24)
    if plant.y < rest:
        plant.age = 0
    else:
        plant.y, plant.age = rest, min(plant.age + 1, PLANT_PATIENCE + 1)
        leaps = plant.age > PLANT_PATIENCE and int(abs(state.hero.x - plant.x)) > PLANT_SHYNESS
        plant.vy = PLANT_LEAP if leaps else f32(0)
    plant.y += plant.vy
    plant.vy = f32(np.float64(plant.vy) * 0.9) + f32(0.1)  # the original's one product in float64


@inline
def _slide(state: Record, terrain: Record, shell: Record) -> None:
    shell.armed = shell.grip != LOOSE or shell.facing != 0
    if shell.grip == LOOSE:
        if shell.vx != 0:  # a bump from below cannot turn a shell that is under way
            shell.facing = 1 if shell.vx > 0 else -1
        _walk(state, terrain, shell, SHELL_SPEED)


@inline
def _bounce_along(state: Record, terrain: Record, fireball: Record) -> None:
    if fireball.dead:
        fireball.leaving = True
        return
    fireball.vx = FIREBALL_SPEED * f32(fireball.facing)
    fireball.dead = not move_sideways(state, terrain, fireball, fireball.vx)
    move_vertically(state, terrain, fireball, fireball.vy)
    fireball.vy = HOP_SPEED * LIGHT_DRAG if fireball.grounded else fireball.vy * LIGHT_DRAG + FIREBALL_GRAVITY


@kernel
def update_body(state: Record, terrain: Record, body: Record) -> None:
    if body.kind == FIREBALL:
        _bounce_along(state, terrain, body)
    elif body.dead:
        return
    elif body.kind == BULLET:
        body.x += body.vx
    elif body.kind == PLANT:
        _lurk(state, body)
    elif body.kind == SHELL:
        _slide(state, terrain, body)
    elif body.kind >= BERRY and body.age < RISING_TICKS:
        body.y -= f32(1)
        body.age += 1
    elif body.kind <= URCHIN or body.kind == BERRY:
        _walk(state, terrain, body, WALKING_SPEED)


@inline
def update_bodies(state: Record, terrain: Record) -> None:
    for place in range(state.count):
        update_body(state, terrain, state.bodies[place])
