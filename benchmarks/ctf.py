"""Speed of capture the flag, in CPU time on one thread: python benchmarks/ctf.py"""

import os
from pathlib import Path

import numpy as np
from timing import report

from pacsim.core.compile import kernel
from pacsim.core.match import Match
from pacsim.core.records import blank, clone
from pacsim.core.specs import resolve
from pacsim.games import ctf
from pacsim.games.ctf.agents import AlphaBeta, MonteCarlo
from pacsim.games.ctf.geometry import legal_moves
from pacsim.games.ctf.rules import successor
from pacsim.games.ctf.state import MOVE_COUNT, STATE
from pacsim.interop.berkeley.team_runner import TeamRunner

TEAM_FILE = Path(__file__).parents[1] / "examples" / "myTeam.py"
LARGE = "\n".join(
    [
        "%" * 66,
        "%13" + " " * 60 + "24%",
        *["%" + "  .%" * 8 + "%.  " * 8 + "%", "%" + " " * 64 + "%"] * 16,
        "%" * 66,
    ]
)


def moves(layout, team, opponent="baseline", games=20):
    match = Match(ctf.Game(layout=layout, opponent=opponent), resolve(ctf.TEAM, team))
    return lambda: match.play(0, games)["ticks"].sum()


def sights(layout):
    """The board, and everything that red was shown in a game on it."""
    match, seen = Match(ctf.Game(layout=layout), MonteCarlo()), []
    match.begin(0)
    while match.playing:
        match.advance()
        if match.record.sight.mover % 2 == 0:
            seen.append(clone(match.record.sight))
    return match.game.layout, np.array(seen, STATE)


@kernel
def expand_all(states, board, result):
    count = 0
    for state in states:
        for move in range(MOVE_COUNT):
            if legal_moves(board, state.players[state.mover].cell) >> move & 1:
                successor(result, state, board, np.int64(state.mover), move)
                count += 1
    return count


def decisions(team, board, states):
    mind, attacks = blank(team.controller.mind), list(states[states["mover"] == 0])
    team.prepare(mind)
    return lambda: len([team.controller.decide(sight, board.record, mind) for sight in attacks])


def team_file_decisions(board, states):
    """The whole of a turn in the team's process: the observation, then `getAction`."""
    runner = TeamRunner()
    runner.warm_up(board)
    runner.begin(board, 0, False)
    runner.load(TEAM_FILE, 0, {}, 0)

    def play():
        for index in (0, 2):
            runner.register(index, 1200)
        return len([runner.move(int(sight["mover"]), sight.tobytes()) for sight in states])

    return play


def team_file_games(games):
    """Counts the CPU time of both teams' processes too, from their start. Windows does not report it."""
    started = sum(os.times()[:4])
    played = moves("RANDOM", TEAM_FILE, TEAM_FILE, games)()
    seconds = sum(os.times()[:4]) - started
    label = f"team file against itself, {games} games, all three processes"
    print(f"{label:<58}{played / seconds:>12,.0f} moves/s")


if __name__ == "__main__":
    report("baseline against baseline, a new board each game", "moves", moves("RANDOM", "baseline"))
    for name, layout in {"RANDOM1": "RANDOM1", "66 by 35": LARGE}.items():
        board, states = sights(layout)
        many, result = np.tile(states, 20), blank(STATE)
        report(f"{name}: baseline against baseline", "moves", moves(layout, "baseline"))
        report(f"{name}: copy and step", "successors", lambda: expand_all(many, board.record, result))  # noqa: B023
        report(f"{name}: montecarlo's attacker", "decisions", decisions(MonteCarlo(), board, states))
        report(f"{name}: alphabeta's attacker", "decisions", decisions(AlphaBeta(), board, states))
        report(f"{name}: team file", "decisions", team_file_decisions(board, states))
    first_move = moves("RANDOM", lambda view: view.legal_moves[0], games=3)
    report("a trivial Python function", "decisions", lambda: first_move() / 2)
    team_file_games(20)
