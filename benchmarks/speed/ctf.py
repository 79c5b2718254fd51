"""Capture the flag. A tick is one player's move."""

from functools import partial
from pathlib import Path

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.match import Match
from pacsim.core.records import blank, clone
from pacsim.games import ctf
from pacsim.games.ctf.agents import MonteCarlo
from pacsim.games.ctf.geometry import legal_moves
from pacsim.games.ctf.rules import successor
from pacsim.games.ctf.state import MOVE_COUNT, STATE
from speed.games import Setup, played
from speed.measure import command, timed

TEAM_FILE = Path(__file__).parents[2] / "examples" / "myTeam.py"
one_board = partial(ctf.Game, layout="RANDOM1")
_HALLS = ["%" + "  .%" * 8 + "%.  " * 8 + "%", "%" + " " * 64 + "%"] * 16
LARGE = "\n".join(["%" * 66, "%13" + " " * 60 + "24%", *_HALLS, "%" * 66])

SETUP = Setup(
    ctf.Game(),
    agent_flag="-r",
    large=partial(ctf.Game, layout=LARGE),
    map_setting="layout",
    maps=lambda: {34 * 18: "\n".join(one_board().layout.rows), 66 * 35: LARGE},
    map_unit="squares",
    films=tuple(ctf.Game(opponent="random", move_limit=moves) for moves in (1200, 12_000)),
    film_agent="random",
)


def red_sights():
    """Everything that red is shown in one game."""
    match, seen = Match(one_board(), MonteCarlo()), []
    match.begin(0)
    while match.playing:
        match.advance()
        if match.record.sight.mover % 2 == 0:
            seen.append(clone(match.record.sight))
    return np.array(seen, STATE)


@kernel
def expand(states, board, result, count):
    made = 0
    for number in range(count):
        state = states[number % len(states)]
        for move in range(MOVE_COUNT):
            if legal_moves(board, state.players[state.mover].cell) >> move & 1:
                successor(result, state, board, np.int64(state.mover), move)
                made += 1
    return made


def special():
    warm = partial(played, counts="moves", cold=False)
    yield warm("`baseline` against itself, a new board each game", SETUP.game, "baseline", 50, original=820)
    yield warm("the same on one board", one_board(), "baseline", 100, original=1058)
    states, board = red_sights(), one_board().layout.record

    def successors(count):
        return partial(expand, states, board, blank(STATE), count)

    yield timed("copy and step", successors, 10**6, "states", counts="successors", original=102_000)

    def decisions(count):
        team, mind = MonteCarlo(), blank(MonteCarlo.controller.mind)
        team.prepare(mind)
        sights = list(np.resize(states[states["mover"] == 0], count))
        return lambda: len([team.controller.decide(sight, board, mind) for sight in sights])

    yield timed("`montecarlo`'s attacker", decisions, 1000, "decisions", counts="decisions", original=48)
    files = ctf.Game(opponent=TEAM_FILE)
    yield played("`examples/myTeam.py` against itself", files, TEAM_FILE, 2, counts="moves", original=820)
    play = partial(command, "play", "ctf", "-q", "-r", TEAM_FILE, "-n")
    yield timed("`pacsim play -r examples/myTeam.py`", play, 1, "games", cold=False)
