"""The four kernels through which the shared loop plays a mission."""

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.game import Engine
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.core.rng import GAME_STREAM, RNG, seed_stream
from pacsim.core.seat import ask
from pacsim.games.minepac import rules
from pacsim.games.minepac.state import BOARD, CAUGHT, FELL, MOVE_COUNT, NOWHERE, STATE

MATCH = record(rng=RNG, state=STATE)

ROW = record(
    score=np.float64,
    ticks=np.int32,
    diamonds=np.int32,
    cleared=np.int8,
    caught=np.int8,
    fell=np.int8,
)


@kernel
def begin(match: Record, board: Record, table: Record) -> int:
    seed_stream(match.rng, table.seed, GAME_STREAM)
    rules.start(match.state, board, match.rng)
    return 0


@kernel
def advance(match: Record, board: Record, table: Record) -> int:
    rules.step(match.state, board, match.rng, ask(table.seats[0], match.state, board))
    return int(not rules.is_over(match.state, board))


@kernel
def is_legal(state: Record, board: Record, move: int) -> bool:
    return 0 <= move < MOVE_COUNT and board.cells[state.cell].neighbours[move] != NOWHERE


@kernel
def summarise(match: Record, board: Record, row: Record) -> int:
    state = match.state
    row.score, row.ticks, row.diamonds = rules.score(state), state.ticks, state.diamonds
    row.cleared = state.diamonds == board.diamond_count
    row.caught, row.fell = state.fate == CAUGHT, state.fate == FELL
    return 0


@kernel
def capture(match: Record, board: Record, frame: Record) -> int:
    copy_record(frame, match.state)
    return 0


ENGINE = Engine(MATCH, BOARD, ROW, STATE, begin, advance, summarise, capture)
