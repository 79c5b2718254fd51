import pickle

import numpy as np
import pytest

import pacsim
from pacsim.core.match import Match
from pacsim.core.specs import resolve
from pacsim.games import ctf
from pacsim.games.ctf import Move
from tests.ctf.scenes import view_of

HALL = """
%%%%%%%%%%%%
%1 ...  ..2%
%3... o...4%
%%%%%%%%%%%%"""


def test_food_scores_only_once_it_is_home():
    view = view_of(HALL, p0={"at": (7, 2)}).step(Move.EAST)
    assert (view.me.carrying, view.score) == (1, 0)
    view.step(Move.WEST).step(Move.WEST).step(Move.WEST)
    assert (view.me.carrying, view.me.returned, view.score, view.me.is_pacman) == (0, 1, 1, False)


@pytest.mark.parametrize("quirks", [False, True])
def test_only_with_quirks_does_a_banking_ghost_eat_its_own_food(quirks):
    view = view_of(HALL, quirks=quirks, p0={"at": (6, 2), "carrying": 1}, p3={"at": (1, 2)}).step(Move.WEST)
    assert ((5, 2) not in view.own_food, view.me.carrying) == (quirks, quirks)


@pytest.mark.parametrize("quirks", [False, True])
def test_only_without_quirks_can_red_eat_a_capsule_in_blues_first_column(quirks):
    view = view_of(HALL, quirks=quirks, p0={"at": (5, 1)}).step(Move.EAST)
    assert [player.scared for player in view.opponents] == [0 if quirks else 40] * 2


def test_food_with_nowhere_to_land_is_lost():
    view = view_of(HALL, p0={"at": (9, 2), "carrying": 30}).step(Move.EAST)
    assert (view.position, view.me.carrying) == ((1, 2), 0)
    assert set(view.food) == {(x, y) for x in range(6, 10) for y in (1, 2)} - {(6, 1)}


def test_a_hidden_opponent_neither_collides_nor_moves():
    view = view_of(HALL, p0={"at": (9, 2)}, p1={"at": None}).step(Move.EAST)
    assert view.position == (10, 2)
    with pytest.raises(pacsim.InputError, match="out of sight"):
        view.step(Move.STOP, 1)


@pytest.mark.parametrize("arguments", [(Move.NORTH,), (7,), ("East",), (Move.EAST, 4), (Move.EAST, -1)])
def test_planning_refuses_what_the_engine_could_not_take(arguments):
    with pytest.raises(pacsim.InputError):
        view_of(HALL).step(*arguments)


def test_planning_on_a_copy_leaves_the_view_alone():
    view = view_of(HALL, mover=1)
    assert view.copy().step(Move.WEST).position == (9, 2)
    assert (view.position, view.colour, view.border) == ((10, 2), "blue", ((6, 1), (6, 2)))
    assert view.nearest(view.food) == (5, 2)
    assert (view.distance((5, 2)), view.towards((5, 2))) == (5, Move.WEST)


def watched_game(game, seed):
    """Each view of a greedy team, with where all four players truly were."""
    seen = []

    def greedy(view):
        seen.append((view, view.maze.positions(match.record.now.state.players["cell"])))
        return view.towards(view.nearest(view.food or view.border))

    match = Match(game, resolve(ctf.TEAM, greedy))
    match.play(seed)
    return seen


def manhattan(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def test_a_team_sees_only_what_is_near_and_hears_the_rest_with_even_noise():
    noise = []
    for view, places in watched_game(ctf.Game(colour="blue", move_limit=8000), seed=4):
        for player, place in zip(view.players, places, strict=True):
            is_near = min(manhattan(place, own) for own in places[1::2]) <= 5
            assert player.position == (place if is_near else None)
            assert is_near or view.sight.players[player.number]["heading"] == Move.STOP
            noise.append(view.sonar[player.number] - manhattan(view.position, place))
    values, counts = np.unique(noise, return_counts=True)
    assert values.tolist() == list(range(-6, 7))
    assert counts.min() > 0.75 * counts.max()


def test_a_view_keeps_its_board_when_the_next_game_begins():
    views = []
    pacsim.evaluate(ctf.Game(move_limit=2), lambda view: views.append(view) or Move.STOP, 2, seed=5, jobs=1)
    assert [view.maze for view in views] == [ctf.Board.random(5), ctf.Board.random(6)]


def test_both_colours_play_the_same_games_from_either_side():
    game = ctf.Game(layout="duel", colour="both", opponent=lambda view: Move.STOP)
    rows = pacsim.evaluate(game, "montecarlo", 20, jobs=1)
    red, blue = (rows[rows["colour"] == colour].reset_index() for colour in ("red", "blue"))
    assert (rows["score"] > 0).all()
    assert (rows["score"] == rows["returned"] - rows["conceded"]).all()
    assert (red["moved_first"] != blue["moved_first"]).all()
    assert 0 < red["moved_first"].sum() < 20


def test_results_do_not_depend_on_the_workers_or_on_pickling():
    game = ctf.Game(layout="RANDOM7", opponent="alphabeta:depth=1", move_limit=400)
    alone = pacsim.evaluate(game, "montecarlo", 8, jobs=1)
    assert alone.equals(pacsim.evaluate(pickle.loads(pickle.dumps(game)), "montecarlo", 8, jobs=2))


@pytest.mark.parametrize("layout", ["RANDOM", "RANDOM3", "arena"])
def test_a_game_survives_being_stored(layout):
    game = ctf.Game(layout=layout, quirks=True, move_limit=77, colour="blue")
    assert ctf.Game.from_data(game.to_data()) == game


@pytest.mark.parametrize("data", [{}, {"layout": "arena"}, {"layout": "RANDOM", "opponent": "run_me.py"}])
def test_a_stored_game_can_name_no_file(data):
    with pytest.raises(pacsim.InputError):
        ctf.Game.from_data(data)
