"""Replays games recorded on the Berkeley contest's own code, and compares every move."""

import gzip
import json

import pytest

from pacsim.core.match import Match
from pacsim.core.records import blank
from pacsim.core.specs import resolve
from pacsim.games import ctf
from pacsim.games.ctf import Move, sets
from pacsim.games.ctf.agents import baseline
from pacsim.games.ctf.layouts import read_layout
from tests.berkeley.states import opening_state


def read_trace(reference, number):
    (path,) = (reference / "ctf" / "traces").glob(f"{number:02}-*.jsonl.gz")
    header, *moves = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    return header, moves


def names(moves):
    return [Move(move).name.title() for move in moves]


def replay(header, moves, quirks):
    """Yields each recorded move with the mover's view before it and the whole state after it."""
    script, views = iter(moves), []

    def scripted(view):
        views.append(view)
        return Move[next(script)["action"].upper()]

    layout = "\n".join(header["layout"])
    game = ctf.Game(layout=layout, opponent=scripted, quirks=quirks, move_limit=header["move_limit"])
    match = Match(game, resolve(ctf.TEAM, scripted))
    match.begin(0)
    match.record.now.state["mover"] = header["starter"]
    for move in moves:
        match.advance()
        yield move, views[-1], match.record.now.state
    assert not match.playing
    assert (match.row().score, match.row().ticks) == (header["final_score"], header["moves"])


def outcome(board, state):
    players = state.players
    return {
        "pos": [list(position) for position in board.positions(players["cell"])],
        "dir": names(players["heading"]),
        "pacman": players["is_pacman"].tolist(),
        **{name: players[name].tolist() for name in ("carrying", "returned", "scared")},
        "score": state.score,
        "food_left": state.food_on.sum(),
        "capsules": [list(position) for position in board.positions(sets.members(state.capsules))],
        "over": state.over,
    }


@pytest.mark.parametrize("number", range(1, 17))
def test_every_move_matches(reference, number):
    header, moves = read_trace(reference, number)
    board = ctf.Board(header["layout"])
    food = set(board.food)
    for move, view, state in replay(header, moves, quirks=True):
        assert view.number == move["agent"]
        assert names(view.legal_moves) == move["legal"]
        assert [player.position is not None for player in view.players] == move["seen"]
        found = outcome(board, state)
        assert found == {name: move[name] for name in found}, f"move {move['t']}"
        food = (food - set(map(tuple, move["eaten"]))) | set(map(tuple, move["dropped"]))
        assert set(board.positions(sets.members(state.food))) == food, f"move {move['t']}"


def test_baseline_has_every_recorded_set_of_best_moves(reference):
    mind, compared = blank(baseline.MIND), 0
    for number in range(1, 5):
        header, moves = read_trace(reference, number)
        for move, view, _ in replay(header, moves, quirks=True):
            if "best" in move:
                compared += 1
                assert names(sets.MOVES_IN[baseline.top_moves(view.sight, view.board, mind)]) == move["best"]
                if len(view.food) <= 2 and header["engine"] == "py3":  # Python 2 orders the moves otherwise
                    assert names([baseline.decide(view.sight, view.board, mind)]) == [move["action"]]
    assert compared == 3147


@pytest.mark.parametrize("number", [5, 10, 11, 12])
def test_the_successors_that_team_files_get_match_too(reference, number):
    header, moves = read_trace(reference, number)
    state = opening_state(ctf.Board(header["layout"], quirks=True))
    for move in moves:
        assert state.getLegalActions(move["agent"]) == move["legal"]
        state = state.generateSuccessor(move["agent"], move["action"])
        agents = state.data.agentStates
        found = {
            "pos": [list(agent.getPosition()) for agent in agents],
            "dir": [agent.configuration.direction for agent in agents],
            "pacman": [agent.isPacman for agent in agents],
            "carrying": [agent.numCarrying for agent in agents],
            "returned": [agent.numReturned for agent in agents],
            "scared": [agent.scaredTimer for agent in agents],
            "score": state.getScore(),
            "food_left": state.data.food.count(),
            "capsules": sorted(map(list, state.getCapsules())),
        }
        assert found == {name: move[name] for name in found}, f"move {move['t']}"


def test_the_quirks_are_off_by_default(reference):
    def matches(number):
        header, moves = read_trace(reference, number)
        board = ctf.Board(header["layout"])
        outcomes = (
            (move, outcome(board, state)) for move, _, state in replay(header, moves, ctf.Game().quirks)
        )
        return all(found == {name: move[name] for name in found} for move, found in outcomes)

    assert matches(1)
    assert not all(matches(number) for number in range(11, 17))


STOCK = {
    "alley": (38, 13, 26, 0),
    "blox": (18, 20, 74, 0),
    "crowded": (36, 14, 129, 0),
    "default": (32, 16, 40, 2),
    "distant": (40, 16, 42, 2),
    "fast": (32, 10, 22, 0),
    "jumbo": (46, 26, 316, 4),
    "medium": (20, 15, 86, 0),
    "office": (36, 22, 259, 0),
    "strategic": (44, 13, 73, 2),
    "test": (12, 6, 0, 1),
    "tiny": (20, 7, 22, 0),
}


@pytest.mark.parametrize("name", STOCK)
def test_stock_boards_are_read_and_every_team_plays_them(reference, name):
    board = ctf.Board(read_layout(reference / "ctf" / "layouts" / f"{name}Capture.lay"))
    assert (board.width, board.height, len(board.food), len(board.capsules)) == STOCK[name]
    for team in ctf.TEAM.agents:
        (row,) = Match(ctf.Game(layout=board, opponent=team), team()).play(0)
        assert row["ticks"] > 0
        assert not row["forfeited"] and not row["opponent_forfeited"]
