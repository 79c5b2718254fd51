from collections import Counter

import numpy as np
import pytest

import pacsim
from pacsim.core.match import Match
from pacsim.core.records import clone
from pacsim.games import ctf
from pacsim.games.ctf import Move
from pacsim.games.ctf.agents import AlphaBeta, MonteCarlo, defender
from pacsim.games.ctf.agents.evaluation import evaluate, take_stock
from pacsim.games.ctf.agents.montecarlo import is_empty_alley
from tests.ctf.scenes import decision, mind_of, view_of

HIDDEN = {"p1": {"at": None}, "p3": {"at": None}}


def test_montecarlo_beats_baseline_and_carrying_widens_the_margin():
    game = ctf.Game(colour="both")
    carrying, described = (pacsim.evaluate(game, MonteCarlo(carrying=on), 40) for on in (True, False))
    assert carrying["won"].mean() >= 0.95
    assert carrying["score"].mean() > described["score"].mean() + 5 > 5


def minimax(view, order, rounds, judge, turn=0):
    """The whole tree, unpruned. Returns its value and its size."""
    mover = order[turn]
    moves = [move for move in view.legal_moves_of(mover) if turn or move != Move.STOP]
    results = [value_after(view, move, order, rounds, judge, turn) for move in moves]
    return (min if turn else max)(value for value, _ in results), sum(size for _, size in results)


def value_after(view, move, order, rounds, judge, turn=0):
    after, turn = view.copy().step(move, order[turn]), (turn + 1) % len(order)
    worth = evaluate(judge, after.sight, after.board, order[0])
    if after.sight.over or (turn == 0 and rounds == 1):
        return worth * rounds, 1
    rest, size = minimax(after, order, rounds - (turn == 0), judge, turn)
    return rest + worth * (turn == 0), size + 1


@pytest.fixture(scope="module")
def encounters():
    """An attacker's views from real games, by how many opponents it sees."""
    found = {0: [], 1: [], 2: []}
    match = Match(ctf.Game(layout="duel", opponent="montecarlo", colour="both"), AlphaBeta())
    for seed in range(8):
        match.begin(seed, seed % 2)
        while match.playing:
            match.advance()
            view = ctf.View(clone(match.record.sight), match.record.board, None)
            if view.number < 2 and view.moves_left > 12:  # a view stops at the clock, which searches ignore
                found[sum(each.position is not None for each in view.opponents)].append(view)
    return found


@pytest.mark.parametrize(("seen", "depth", "count"), [(0, 4, 10), (1, 3, 8), (2, 2, 6), (2, 1, 40)])
def test_alphabeta_agrees_with_unpruned_minimax(encounters, seen, depth, count):
    team, pruned, whole = AlphaBeta(depth=depth), 0, 0
    views = encounters[seen][:: len(encounters[seen]) // count]
    for view in views:
        mind = mind_of(team)
        chosen = decision(team, view, mind)
        order = [number % 4 for number in (view.number, view.number + 1, view.number + 3)]
        order = [number for number in order if view.players[number].position]
        trees = {move: value_after(view, move, order, depth, mind.judge) for move in view.legal_moves[:-1]}
        best = max(value for value, _ in trees.values())
        assert trees[chosen][0] == pytest.approx(best) == mind["values"][chosen]
        assert all(mind["values"][move] >= value - 1e-9 for move, (value, _) in trees.items())
        pruned, whole = pruned + mind.nodes, whole + sum(size for _, size in trees.values())
    assert pruned < whole if seen else pruned == whole


ALLEYS = """
%%%%%%%%%%%%%%%%%%%%%%
%1.........%%% %%%%%2%
%3.........%%% %%%%%4%
%%%%%%%%%            %
%%%%%%%%%%%%%% %%%%%%%
%%%%%%%%%%%%%%.%%%%%%%
%%%%%%%%%%%%%%%%%%%%%%"""


@pytest.mark.parametrize(("depth", "empty"), [(0, []), (1, []), (2, [0]), (5, [0, 3]), (8, [0, 2, 3])])
def test_an_alley_is_empty_if_it_ends_in_time_with_no_food(depth, empty):
    mind = mind_of(MonteCarlo(alley_depth=depth))
    view = view_of(ALLEYS.replace("%%%%%%%%%    ", "%%%%%%%%%%%  "), p0={"at": (14, 3)})
    assert [move for move in range(4) if is_empty_alley(view.sight, view.board, mind, move)] == empty


def test_a_playout_neither_stops_nor_turns_back_until_it_must():
    team = MonteCarlo(depth=6, alley_depth=0)
    view, mind = view_of(ALLEYS, p0={"at": (15, 3)}, **HIDDEN), mind_of(team)
    decision(team, view, mind)
    assert set(view.maze.positions(mind.endings[Move.EAST])) == {(20, 5)}
    team = MonteCarlo(depth=8, alley_depth=0)
    decision(team, view, mind := mind_of(team))
    assert set(view.maze.positions(mind.endings[Move.EAST])) == {(20, 3)}


def worth(view, **settings):
    judge = mind_of(MonteCarlo(**settings)).judge
    for _ in range(3):
        take_stock(judge, view.sight, view.board)
    return evaluate(judge, view.sight, view.board, view.number)


def test_the_weights_change_as_the_report_says():
    near = {"p0": {"at": (17, 3)}, "p3": {"at": None}}
    hunted = view_of(ALLEYS, p1={"at": (20, 3)}, **near)
    hunting = view_of(ALLEYS, p1={"at": (20, 3), "scared": 9}, **near)
    hunted.sight.score = hunting.sight.score = 2
    assert worth(hunted) == 200 * 2 - 5 * 5 + 2 * 3
    assert worth(hunting) == 200 * 2 - 5 * 5
    assert worth(hunting, stuck_after=1) == worth(hunted) + 1000


def test_only_carrying_draws_a_laden_attacker_home():
    layout = ALLEYS.replace("          %\n", "      ....%\n")
    view = view_of(layout, p0={"at": (13, 3), "carrying": 9}, **HIDDEN)
    assert decision(MonteCarlo(depth=1), view) == Move.WEST
    assert decision(MonteCarlo(depth=1, carrying=False), view) == Move.EAST


YARD = """
%%%%%%%%%%%%%%
%1          2%
%3.  .      4%
%..          %
%..          %
%            %
%            %
%            %
%%%%%%%%%%%%%%"""


def aim(view, mind):
    decision(MonteCarlo(), view, mind)
    return mind.defender.strategy, view.maze.floor[mind.defender.target]


def test_patrol_points_are_central_and_drawn_inversely_to_their_distance_from_food():
    view = view_of(YARD, mover=2, **HIDDEN)
    counts = Counter(aim(view, mind_of(MonteCarlo(), seed)) for seed in range(2000))
    odds = {(6, 5): 1 / 2, (6, 4): 1 / 3, (6, 3): 1 / 4}
    expected = {(defender.PATROLLING, at): share / sum(odds.values()) for at, share in odds.items()}
    assert {key: count / 2000 for key, count in counts.items()} == pytest.approx(expected, abs=0.03)


@pytest.mark.parametrize("switched_on", [True, False])
def test_the_defender_checks_vanished_food_and_chases_what_it_sees(switched_on):
    mind = mind_of(MonteCarlo(check_vanished=switched_on, chase=switched_on))
    patrol = aim(view_of(YARD, mover=2, **HIDDEN), mind)
    robbed = YARD.replace("%3.  .", "%3.   ")
    assert aim(view_of(robbed, mover=2, **HIDDEN), mind) == (
        (defender.CHECKING, (5, 6)) if switched_on else patrol
    )
    invaded = view_of(robbed, mover=2, p1={"at": (3, 2)})
    assert aim(invaded, mind) == ((defender.CHASING, (3, 2)) if switched_on else patrol)


def test_the_defender_walks_among_its_last_four_food():
    view = view_of(YARD.replace("%3.  .", "%3    "), mover=2, **HIDDEN)
    aims = {aim(view, mind_of(MonteCarlo(), seed)) for seed in range(60)}
    assert aims == {(defender.WATCHING, food) for food in view.own_food}


def test_the_defender_never_crosses_the_border():
    match = Match(ctf.Game(opponent="alphabeta:depth=1"), MonteCarlo())
    match.begin(3)
    assert not match.film(1200)["state"]["players"]["is_pacman"][:, 2:].any()


@pytest.mark.parametrize("name", ["baseline", "montecarlo", "alphabeta"])
def test_an_explanation_names_the_attackers_move(name):
    replay = pacsim.record(ctf.Game(layout="duel", move_limit=200), name)
    states = replay.frames["state"]
    for tick in np.flatnonzero(states["mover"][:-4] == 0):
        said = f"attacker goes {Move(replay.answers[0][tick // 2]).name.lower()}"
        assert said in replay.explain(tick).caption
        assert name == "baseline" or replay.explain(tick + 2).panel == replay.explain(tick).panel
