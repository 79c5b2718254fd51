"""The four kernels through which the shared loop plays capture the flag. A tick is one player's move."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.game import Engine
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.core.rng import GAME_STREAM, MAP_STREAM, RNG, below, seed_stream
from pacsim.core.seat import ask
from pacsim.games.ctf.generator import MOST_CELLS, generate
from pacsim.games.ctf.geometry import legal_moves
from pacsim.games.ctf.observation import observe
from pacsim.games.ctf.rules import step
from pacsim.games.ctf.state import BOARD, FORFEIT, MOVE_COUNT, PLAYERS, RED, STATE, TELL_ME_THE_END
from pacsim.games.ctf.survey import survey

NOBODY = -1

WORLD = record(
    board=BOARD,  # with only its rules set, if each game has a board of its own
    generates=np.bool_,
    move_limit=np.int64,
    first_colour=np.int64,  # of the agent in case 0; in case 1 it has the other
)

FRAME = record(state=STATE, casualties=np.int8, forfeiter=np.int8)

MATCH = record(
    now=FRAME,
    sight=STATE,
    rng=RNG,
    agent_team=np.int64,
    starter=np.int64,
    deaths=(np.int64, 2),
    wants_the_end=(np.int8, 2),
    board=BOARD,
    generated_distances=(np.int16, MOST_CELLS * MOST_CELLS),
)

ROW = record(
    score=np.int64,  # the agent's lead, whichever colour it has
    ticks=np.int64,
    won=np.int64,
    tied=np.int64,
    lost=np.int64,
    returned=np.int64,
    conceded=np.int64,
    deaths=np.int64,
    kills=np.int64,
    moved_first=np.int64,
    forfeited=np.int64,
    opponent_forfeited=np.int64,
)


@kernel
def begin(match: Record, world: Record, table: Record) -> int:
    copy_record(match.board, world.board)
    if world.generates:
        match.board.distance_table = match.generated_distances.ctypes.data
        seed_stream(match.rng, table.seed, MAP_STREAM)
        generate(match.board, match.rng)
        survey(match.board)
    seed_stream(match.rng, table.seed, GAME_STREAM)
    match.agent_team, match.starter = (world.first_colour + table.case) & 1, below(match.rng, 2)
    for team in range(2):
        match.deaths[team], match.wants_the_end[team] = 0, False
    now = match.now
    copy_record(now.state, match.board.opening)
    now.state.mover, now.state.moves_left = match.starter, world.move_limit
    now.casualties, now.forfeiter = 0, NOBODY
    return 0


@kernel
def advance(match: Record, world: Record, table: Record) -> int:
    state, board = match.now.state, match.board
    index = state.mover
    team = index & 1
    observe(match.sight, state, board, match.rng)
    answer = ask(table.seats[team ^ match.agent_team], match.sight, board)
    move = answer & ~TELL_ME_THE_END
    if is_legal(state, board, move):
        match.wants_the_end[team] = answer != move
        match.now.casualties = step(state, board, index, move)
        for player in range(PLAYERS):
            match.deaths[player & 1] += match.now.casualties >> player & 1
        state.over |= state.moves_left == 0
    else:
        match.wants_the_end[team], match.now.casualties = False, 0
        _forfeit(match.now, team)
    if state.over:
        _tell_the_end(match, table)
    return int(not state.over)


@inline
def _forfeit(now: Record, team: int) -> None:
    now.forfeiter, now.state.over = team, True
    now.state.score = -1 if team == RED else 1


@kernel
def _tell_the_end(match: Record, table: Record) -> None:
    for team in range(2):
        if match.wants_the_end[team]:
            copy_record(match.sight, match.now.state)
            match.sight.mover = team
            answer = ask(table.seats[team ^ match.agent_team], match.sight, match.board)
            if answer == FORFEIT and match.now.forfeiter == NOBODY:
                _forfeit(match.now, team)


@inline
def is_legal(state: Record, board: Record, move: int) -> bool:
    return 0 <= move < MOVE_COUNT and legal_moves(board, state.players[state.mover].cell) >> move & 1 == 1


@kernel
def summarise(match: Record, world: Record, row: Record) -> int:
    state, ours, theirs = match.now.state, match.agent_team, 1 - match.agent_team
    row.score = state.score if ours == RED else -state.score
    row.ticks = world.move_limit - state.moves_left
    row.won, row.tied, row.lost = row.score > 0, row.score == 0, row.score < 0
    row.returned = state.players[ours].returned + state.players[ours + 2].returned
    row.conceded = state.players[theirs].returned + state.players[theirs + 2].returned
    row.deaths, row.kills = match.deaths[ours], match.deaths[theirs]
    row.moved_first = match.starter == ours
    row.forfeited, row.opponent_forfeited = match.now.forfeiter == ours, match.now.forfeiter == theirs
    return 0


@kernel
def capture(match: Record, world: Record, frame: Record) -> int:
    copy_record(frame, match.now)
    return 0


ENGINE = Engine(MATCH, WORLD, ROW, FRAME, begin, advance, summarise, capture)
