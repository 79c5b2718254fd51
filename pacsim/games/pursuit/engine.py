"""The four kernels through which the shared loop plays a chase."""

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.game import Engine
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.core.rng import GAME_STREAM, RNG, seed_stream
from pacsim.core.seat import ask
from pacsim.games.pursuit import rules
from pacsim.games.pursuit.state import STATE, TURNS, WORLD

MATCH = record(state=STATE, rng=RNG)
ROW = record(score=np.int32, ticks=np.int32, escaped=np.int32)


@kernel
def begin(match: Record, world: Record, table: Record) -> int:
    seed_stream(match.rng, table.seed, GAME_STREAM)
    rules.start(match.state, world, match.rng)
    return 0


@kernel
def advance(match: Record, world: Record, table: Record) -> int:
    rules.step(match.state, world, ask(table.seats[0], match.state, world))
    return int(not match.state.over)


@kernel
def is_legal(state: Record, world: Record, turn: int) -> bool:
    return 0 <= turn < TURNS


@kernel
def summarise(match: Record, world: Record, row: Record) -> int:
    state = match.state
    row.score, row.ticks, row.escaped = rules.score(state), state.ticks, rules.has_escaped(state)
    return 0


@kernel
def capture(match: Record, world: Record, frame: Record) -> int:
    copy_record(frame, match.state)
    return 0


ENGINE = Engine(MATCH, WORLD, ROW, STATE, begin, advance, summarise, capture)
