import numpy as np
import pytest

import pacsim
from pacsim.core.match import Match
from pacsim.core.records import clone
from pacsim.games import ctf
from pacsim.games.ctf import Move
from pacsim.games.ctf.agents.champion.team import SWITCHES, Champion
from pacsim.games.ctf.agents.champion.tour import HOME, UNRANKED
from tests.ctf.scenes import decision, mind_of, view_of

YARD = """
%%%%%%%%%%%%%%%%%%%%%%%%
%1 ..........         2%
%3%%%%%%%%%% %%%%%%%%%4%
%                      %
%%%%%%%%%%%%%%%% %%%%%%%
%%%%%%%%%%%%%%%%.%%%%%%%
%%%%%%%%%%%%%%%%.%%%%%%%
%%%%%%%%%%%%%%%%%%%%%%%%
""".strip()


def thoughts(view, **settings):
    team = Champion(**settings)
    mind = mind_of(team)
    return decision(team, view, mind), mind


def odds_of_the_truth(team, opponent, seeds=2):
    """What the belief gave each hidden opponent's true cell, at each of the team's turns."""
    match, odds = Match(ctf.Game(opponent=opponent), team), []
    for seed in range(seeds):
        match.begin(seed)
        while match.playing:
            truth = clone(match.record.now.state)
            match.advance()
            for rival in (1, 3):
                if truth.mover % 2 == 0 and match.record.sight.players[rival].cell < 0:
                    odds.append(match.minds[0].tracker.tracks[rival >> 1].odds[truth.players[rival].cell])
    return np.array(odds)


@pytest.mark.parametrize("opponent", ["baseline", "champion"])
def test_the_belief_never_rules_out_the_truth(opponent):
    assert odds_of_the_truth(Champion(), opponent).min() > 0


def test_memory_and_sonar_sharpen_the_belief():
    whole = odds_of_the_truth(Champion(), "baseline").mean()
    assert whole > 3 * odds_of_the_truth(Champion(belief=False), "baseline").mean()
    assert whole > odds_of_the_truth(Champion(sonar=False), "baseline").mean()


def test_dead_ends_lead_to_their_mouths():
    board, (_, mind) = ctf.Board(YARD.split("\n")), thoughts(view_of(YARD))
    mouths = [mind.terrain.mouth[board.cell(position)] for position in [(16, 1), (16, 3), (16, 4), (20, 4)]]
    assert mouths == [board.cell((16, 4))] * 3 + [board.cell((20, 4))]


@pytest.mark.parametrize(("room_size", "mouth"), [(0, (9, 1)), (2, (9, 1)), (3, (8, 4))])
def test_a_small_room_with_one_door_is_a_dead_end(room_size, mouth):
    layout = """
        %%%%%%%%%%%%
        %1        2%
        %3        4%
        %%%%%%%% %%%
        %%%%%%%%  %%
        %%%%%%%% .%%
        %%%%%%%%%%%%
    """.strip().replace("\n        ", "\n")
    board, (_, mind) = ctf.Board(layout.split("\n")), thoughts(view_of(layout), room_size=room_size)
    assert board.position(mind.terrain.mouth[board.cell((9, 1))]) == mouth


def test_a_dead_end_is_entered_only_if_the_ghost_cannot_shut_it():
    def move(scared):
        ghosts = {"p1": {"at": (19, 4), "scared": scared}, "p3": {"scared": scared}}
        return thoughts(view_of(YARD, p0={"at": (16, 4)}, **ghosts))[0]

    assert (move(0), move(30)) == (Move.WEST, Move.SOUTH)


def test_a_cornered_raider_takes_the_capsule():
    layout = YARD.replace("%.%", "%o%", 1)
    view = view_of(layout, p0={"at": (16, 4)}, p1={"at": (18, 4)}, p3={"at": (14, 4)})
    assert thoughts(view)[0] == Move.SOUTH


def test_food_is_brought_home_before_the_end():
    view = view_of(YARD, p0={"at": (16, 3), "carrying": 1})
    view.sight.moves_left = 4 * 6
    assert thoughts(view)[0] == Move.NORTH


def test_an_invader_within_reach_is_eaten_unless_the_ghost_is_scared():
    def move(scared):
        return thoughts(view_of(YARD, p0={"at": (6, 4), "scared": scared}, p1={"at": (5, 4), "carrying": 5}))[
            0
        ]

    assert move(0) == Move.WEST != move(20)


@pytest.mark.parametrize(("opponent", "lead"), [("baseline", 24), ("montecarlo", 12)])
def test_it_beats_the_other_teams(opponent, lead):
    table = pacsim.evaluate(ctf.Game(opponent=opponent, colour="both"), "champion", 10, jobs=1)
    assert table["won"].mean() >= 0.9
    assert table["score"].mean() >= lead


@pytest.mark.parametrize("switch", SWITCHES)
def test_each_switch_changes_play_and_keeps_it_legal(switch):
    def changes_play(opponent):
        game = ctf.Game(opponent=opponent, colour="both", move_limit=700)
        whole, less = (
            pacsim.evaluate(game, Champion(patience=2, hunt_urge=10, **{switch: on}), 4, jobs=1)
            for on in (True, False)
        )
        assert not less["forfeited"].any()
        return not whole.equals(less)

    assert any(map(changes_play, ["montecarlo", "baseline", "champion"]))


@pytest.mark.parametrize(
    "settings",
    [
        {"layout": "duel", "quirks": True},
        {"layout": "plaza", "sight_range": 0},
        {"layout": "alleys", "sight_range": 256},
        {"layout": "%%%%%%%%%%\n%1..%%..2%\n%3..%%..4%\n%%%%%%%%%%"},
        {"move_limit": 3},
    ],
)
def test_it_plays_legally_under_odd_settings(settings):
    table = pacsim.evaluate(ctf.Game(opponent="champion", colour="both", **settings), "champion", 2, jobs=1)
    assert not table[["forfeited", "opponent_forfeited"]].to_numpy().any()


def test_the_overlay_shows_the_belief_and_the_route():
    view = view_of(YARD, p1={"at": None}, p3={"at": None})
    view.sight.sonar[:] = 21
    overlay = Champion().explain(view.sight, view.board, mind_of(Champion()), -1)
    assert overlay.caption.startswith("Player 0 goes")
    shown = {layer["shape"]: layer for layer in overlay.layers}
    assert sum(int(label.split()[-1][:-1]) for label in shown["square"]["labels"]) == pytest.approx(
        100, abs=2
    )
    assert shown["line"]["points"]


def test_the_tour_gives_each_member_the_food_at_its_own_end():
    layout = "%%%%%%%%%%%%\n%    1 ...2%\n% %%%%%%%%%%\n%    3 ...4%\n%%%%%%%%%%%%"
    view, board, team = (
        view_of(layout),
        ctf.Board(layout.split("\n")),
        Champion(defence=False, skipping=False),
    )
    mind = mind_of(team)
    for _ in range(20):
        decision(team, view, mind)
    assert sorted(mind.tour.rank[board.cell((x, 3))] for x in (7, 8, 9)) == [0, 1, 2]
    assert {mind.tour.rank[board.cell((x, 1))] for x in (7, 8, 9)} == {UNRANKED}


@pytest.mark.parametrize(("both_raid", "skipped"), [(False, []), (True, [(13, 3), (14, 3)])])
def test_a_race_leaves_the_two_dearest_food_out_of_the_tour(both_raid, skipped):
    layout = "%%%%%%%%%%%%%%%%\n%%%%%%%     4..%\n%%%%%%%3%%%%%%%%\n%......1...   2%\n%%%%%%%%%%%%%%%%"
    view, board, team = view_of(layout), ctf.Board(layout.split("\n")), Champion(defence=False, skip_cost=100)
    mind = mind_of(team)
    mind.tracker.tracks["has_raided"] = both_raid
    decision(team, view, mind)
    stops = mind.tour.stops[: mind.tour.count]
    first, last = np.flatnonzero(stops == HOME)
    assert sorted(board.positions(stops[first + 1 : last])) == skipped
