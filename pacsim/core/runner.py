"""The one compiled loop. It plays any game for a given number of ticks, and can be resumed."""

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.game import TABLE
from pacsim.core.pointers import call, record_at
from pacsim.core.records import Record, record
from pacsim.core.seat import reset_mind

RUN = record(
    table=TABLE,
    seat_count=np.int64,
    playing=np.bool_,
    # Entry points of the engine's kernels, and addresses of its records.
    begin=np.int64,
    advance=np.int64,
    summarise=np.int64,
    capture=np.int64,
    match=np.int64,
    world=np.int64,
    row_size=np.int64,
    frame_size=np.int64,
    games_done=np.int64,
)


@kernel
def _begin(run: Record, seed: int) -> None:
    run.table.seed = seed
    run.table.tick = 0
    for number in range(run.seat_count):
        reset_mind(run.table.seats[number], seed, number)
    call(run.begin, run.match, run.world, run.table)
    run.playing = True


@kernel
def _advance(run: Record, ticks: int, frames: int) -> int:
    """Returns the ticks played. Unless `frames` is 0, each is captured in the array at that address."""
    played = 0
    while run.playing and played < ticks:
        run.playing = call(run.advance, run.match, run.world, run.table) != 0
        run.table.tick += 1
        if frames:
            call(run.capture, run.match, run.world, frames + played * run.frame_size)
        played += 1
    return played


@kernel
def play_games(address: int, first_seed: int, games: int, rows: int, ticks: int) -> bool:
    """Go on with a run of consecutive seeds for at most `ticks`. Returns whether all are finished."""
    run = record_at(address, RUN)
    while run.games_done < games and ticks > 0:
        if not run.playing:
            _begin(run, first_seed + run.games_done)
        ticks -= _advance(run, ticks, np.int64(0))  # type: ignore[arg-type]
        if not run.playing:
            call(run.summarise, run.match, run.world, rows + run.games_done * run.row_size)
            run.games_done += 1
    return run.games_done == games


@kernel
def begin_game(address: int, seed: int) -> None:
    _begin(record_at(address, RUN), seed)


@kernel
def advance_game(address: int, ticks: int, frames: int) -> int:
    return _advance(record_at(address, RUN), ticks, frames)


@kernel
def call_engine(function: int, address: int, output: int) -> None:
    run = record_at(address, RUN)
    call(function, run.match, run.world, output)
