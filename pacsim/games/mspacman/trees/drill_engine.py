"""Plays a drill: the ordinary game, begun at a given moment and judged on one skill."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.game import Engine
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.core.rng import GAME_STREAM, seed_stream
from pacsim.games.mspacman import engine
from pacsim.games.mspacman.state import GHOSTS, PILL_POINTS, POWER_PILL_POINTS, STATE, WORLD

SKILLS = ("clear", "escape", "chase")
CLEAR, ESCAPE, CHASE = range(len(SKILLS))
MAX_STARTS = 1000

DRILL_WORLD = record(
    game=WORLD, skill=np.int32, ticks=np.int32, start_count=np.int32, starts=(STATE, MAX_STARTS)
)
_MATCH = record(play=engine.MATCH, first_level=np.int32)


@kernel
def begin(match: Record, world: Record, table: Record) -> int:
    seed_stream(match.play.rng, table.seed, GAME_STREAM)
    copy_record(match.play.state, world.starts[table.seed % world.start_count])
    match.first_level = match.play.state.level
    return 0


@inline
def _chase_is_over(state: Record) -> bool:
    for number in range(GHOSTS):
        if state.ghosts[number].edible_time > 0:
            return False
    return state.power_pills_eaten > 0


@kernel
def advance(match: Record, world: Record, table: Record) -> int:
    state = match.play.state
    playing = engine.advance(match.play, world.game, table)
    done = state.level != match.first_level or (world.skill == CHASE and _chase_is_over(state))
    return int(playing and state.time < world.ticks and not done)


@kernel
def summarise(match: Record, world: Record, row: Record) -> int:
    state = match.play.state
    engine.summarise(match.play, world.game, row)
    if world.skill == CLEAR:
        row.score = state.pills_eaten
    elif world.skill == ESCAPE:
        row.score = state.time if state.deaths else world.ticks
    else:
        points = state.score - state.pills_eaten * PILL_POINTS - state.power_pills_eaten * POWER_PILL_POINTS
        row.score = points // 2 if state.deaths else points
    return 0


@kernel
def capture(match: Record, world: Record, frame: Record) -> int:
    return engine.capture(match.play, world.game, frame)


DRILL_ENGINE = Engine(_MATCH, DRILL_WORLD, engine.ROW, STATE, begin, advance, summarise, capture)
