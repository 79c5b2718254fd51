"""The four kernels through which the shared loop plays a level."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.game import Engine
from pacsim.core.pointers import copy_bytes
from pacsim.core.records import Record, record
from pacsim.core.rng import MAP_STREAM, below, seed_stream
from pacsim.core.seat import ask
from pacsim.games.platformer.generator import SURVEYOR, generate
from pacsim.games.platformer.rules import step
from pacsim.games.platformer.stage import STAGE, raise_curtain, scroll
from pacsim.games.platformer.state import (
    ALL_KEYS,
    BOARD,
    COASTING_TICKS,
    DRAG,
    FELL,
    MAX_BODIES,
    RUNNING,
    TERRAIN_COLUMNS,
    TICKS_PER_GAME_SECOND,
    TIMED_OUT,
    TOP_SPEED,
    WON,
    camera,
    f32,
)

USUAL_TIME_LIMIT = 200
COLUMNS_PER_SECOND = 5  # walking pace

MATCH = record(stage=STAGE, surveyor=SURVEYOR, board=BOARD)
WORLD = record(
    levels=np.int64,  # the address of the first given level, or 0 if levels are generated
    level_bytes=np.int64,
    length=np.int64,
    difficulty=np.int64,
    max_difficulty=np.int64,
    time_limit=np.int64,
    mode=np.int64,
)
ROW = record(
    score=np.float64,
    ticks=np.int32,
    won=np.int32,
    hits=np.int32,
    fell=np.int32,
    timed_out=np.int32,
    distance=np.float64,
    coins=np.int32,
    par=np.int32,  # the ticks that the level would take if it were flat and empty
)
FIGURE = record(x=np.int32, y=np.int16, kind=np.int8, facing=np.int8, winged=np.bool_, grounded=np.bool_)
FRAME = record(
    x=f32,
    y=f32,
    vx=f32,
    camera=f32,
    timer=np.int32,
    coins=np.int32,
    first_column=np.int32,
    hits=np.int16,
    count=np.int16,
    status=np.int8,
    mode=np.int8,
    facing=np.int8,
    invulnerable=np.int8,
    grounded=np.bool_,
    ducking=np.bool_,
    changed=(np.uint16, TERRAIN_COLUMNS),  # the cells used up on this tick
    figures=(FIGURE, MAX_BODIES),
)


@kernel
def begin(match: Record, world: Record, table: Record) -> int:
    level, plan = match.stage.level, match.surveyor
    if world.levels:
        copy_bytes(level, world.levels + table.case * world.level_bytes, world.level_bytes)
    else:
        seed_stream(plan.rng, table.seed, MAP_STREAM)
        plan.difficulty = world.difficulty + below(plan.rng, world.max_difficulty - world.difficulty + 1)
        generate(level, plan, world.length)
    seconds = world.time_limit or max(USUAL_TIME_LIMIT, level.columns // COLUMNS_PER_SECOND)
    match.board.time_limit = seconds
    raise_curtain(match.stage, world.mode, TICKS_PER_GAME_SECOND * seconds)
    return 0


@kernel
def advance(match: Record, world: Record, table: Record) -> int:
    stage = match.stage
    scroll(stage)
    step(stage.state, stage.terrain, ask(table.seats[0], stage.sight, match.board) & ALL_KEYS)
    return int(stage.state.status == RUNNING)


@inline
def _ticks_to_sprint(distance: float) -> int:
    """From rest, counting the first tick, which has no keys."""
    ticks = int(distance / TOP_SPEED)
    while TOP_SPEED * (ticks - (COASTING_TICKS - 1) * (1 - DRAG**ticks)) <= distance:
        ticks += 1
    return ticks + 1


@kernel
def is_legal(sight: Record, board: Record, keys: int) -> bool:
    return 0 <= keys <= ALL_KEYS


@kernel
def summarise(match: Record, world: Record, row: Record) -> int:
    state, start = match.stage.state, np.float64(match.stage.level.start_x)
    row.ticks, row.hits, row.coins = state.ticks, state.hits, state.coins
    row.won, row.fell, row.timed_out = state.status == WON, state.status == FELL, state.status == TIMED_OUT
    row.distance = state.hero.x - start
    row.score = row.distance + (state.timer if state.status == WON else 0)
    row.par = _ticks_to_sprint(match.stage.terrain.exit_x - start)
    return 0


@kernel
def capture(match: Record, world: Record, frame: Record) -> int:
    state, terrain = match.stage.state, match.stage.terrain
    hero = state.hero
    frame.x, frame.y, frame.vx = hero.x, hero.y, hero.vx
    frame.facing, frame.grounded = hero.facing, hero.grounded
    frame.timer, frame.coins, frame.hits, frame.status = state.timer, state.coins, state.hits, state.status
    frame.mode, frame.invulnerable, frame.ducking = state.mode, state.invulnerable, state.ducking
    frame.camera, frame.first_column, frame.count = camera(state, terrain), terrain.first, 0
    for slot in range(TERRAIN_COLUMNS):
        frame.changed[slot] = state.changed[slot]
    for place in range(state.count):
        body, figure = state.bodies[place], frame.figures[frame.count]
        if not body.dead:
            figure.x, figure.y, figure.kind, figure.facing = body.x, body.y, body.kind, body.facing
            figure.winged, figure.grounded = body.winged, body.grounded
            frame.count += 1
    return 0


ENGINE = Engine(MATCH, WORLD, ROW, FRAME, begin, advance, summarise, capture)
