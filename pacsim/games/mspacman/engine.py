"""The four kernels through which the shared loop plays Ms. Pac-Man against a ghost team."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.game import Engine
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.core.rng import GAME_STREAM, RNG, chance, seed_stream
from pacsim.core.seat import ask
from pacsim.games.mspacman.paths import forward_moves, includes, maze_of
from pacsim.games.mspacman.rules import has_decision, new_game, step
from pacsim.games.mspacman.state import NEUTRAL, STATE, WORLD

MATCH = record(state=STATE, rng=RNG)  # the stream is outside the state, where no controller sees it
ROW = record(
    score=np.int32,
    ticks=np.int32,
    levels=np.int32,
    deaths=np.int32,
    pills=np.int32,
    power_pills=np.int32,
    ghosts=np.int32,
)


@kernel
def begin(match: Record, world: Record, table: Record) -> int:
    seed_stream(match.rng, table.seed, GAME_STREAM)
    new_game(match.state, world)
    return 0


@inline
def _request(team: Record, state: Record, world: Record, number: int) -> int:
    if not has_decision(state.ghosts[number], maze_of(state, world)):
        return NEUTRAL
    state.deciding = number
    return ask(team, state, world)


@kernel
def advance(match: Record, world: Record, table: Record) -> int:
    state, team = match.state, table.seats[1]
    move = ask(table.seats[0], state, world)
    ghost_moves = (
        _request(team, state, world, 0),
        _request(team, state, world, 1),
        _request(team, state, world, 2),
        _request(team, state, world, 3),
    )
    step(state, world, move, ghost_moves, chance(match.rng, world.reversal_rate), match.rng)
    return int(not state.over)


@inline
def pac_may(state: Record, world: Record, move: int) -> bool:
    return move == NEUTRAL or includes(maze_of(state, world).exits[state.pac], move)


@inline
def ghost_may(state: Record, world: Record, move: int) -> bool:
    ghost = state.ghosts[state.deciding]
    return includes(forward_moves(maze_of(state, world), ghost.node, ghost.heading), move)


@kernel
def summarise(match: Record, world: Record, row: Record) -> int:
    state = match.state
    row.score, row.ticks, row.levels, row.deaths = state.score, state.time, state.level, state.deaths
    row.pills, row.power_pills, row.ghosts = state.pills_eaten, state.power_pills_eaten, state.ghosts_eaten
    return 0


@kernel
def capture(match: Record, world: Record, frame: Record) -> int:
    copy_record(frame, match.state)
    return 0


ENGINE = Engine(MATCH, WORLD, ROW, STATE, begin, advance, summarise, capture)
