import numpy as np
import pytest

from pacsim.core.errors import InputError
from pacsim.core.match import Match
from pacsim.core.specs import resolve
from pacsim.games.minepac import Game, Maze, Move

MAZE = Maze.from_text("D~S..D\n.~.~~.\n...~~Z")


def views_of(game, decide=lambda view: view.legal_moves[0], seed=0):
    seen = []
    Match(game, resolve(game.role, lambda view: seen.append(view) or decide(view))).play(seed)
    return seen


@pytest.fixture
def view():
    return views_of(Game(maze=MAZE, noise=0))[0]


def test_the_first_view(view):
    assert (view.position, view.heading, view.legal_moves) == ((2, 0), None, (Move.EAST, Move.SOUTH))
    assert (view.diamonds, view.zombies) == ([(0, 0), (5, 0)], [(5, 2)])
    assert (view.score, view.seconds_left, view.at_junction, view.over) == (0, 30, True, False)
    assert (view.distance((0, 0)), view.distance((0, 0), (5, 2))) == (6, 11)
    assert (view.nearest(view.diamonds), view.nearest([])) == ((5, 0), None)
    assert (view.towards((0, 0)), view.away_from((0, 0))) == (Move.SOUTH, Move.EAST)


@pytest.mark.parametrize("position", [(1, 0), (99, 0), (2**70, 0), (0.5, 0), 7, "ab", (0, 0, 0)])
def test_a_position_off_the_floor_is_refused(view, position):
    with pytest.raises(InputError, match="floor cell"):
        view.distance(position)


def test_a_position_may_be_an_array(view):
    assert view.distance(np.array([0, 0])) == 6


def test_a_copy_foresees_a_quiet_game_and_leaves_the_original_alone():
    views = views_of(Game(maze="maze1", noise=0))
    plan = views[0].copy()
    for later in views[1:]:
        plan.step(later.heading)
        assert (plan.position, plan.zombies, plan.score) == (later.position, later.zombies, later.score)
    assert views[0].tick == 0


def test_only_legal_steps_on_a_copy_are_taken(view):
    with pytest.raises(InputError, match="copy"):
        view.step(Move.EAST)
    with pytest.raises(InputError, match="legal moves are EAST, SOUTH"):
        view.copy().step(Move.NORTH)


def test_planning_does_not_disturb_the_games_luck():
    def planning(view):
        view.copy().step(view.legal_moves[0])
        return view.legal_moves[0]

    game = Game(noise=5)
    assert [v.zombies for v in views_of(game, planning, 3)] == [v.zombies for v in views_of(game, seed=3)]


def test_observations_have_one_shape_and_stay_in_range():
    observations = np.array([view.observation() for view in views_of(Game(maze="rooms"))])
    assert observations.shape[1:] == (57,)
    assert observations.dtype == np.float32
    assert np.abs(observations).max() == 1


def test_an_observation_lists_the_nearest_diamonds_and_zombies_in_order():
    for view in views_of(Game(maze="rooms")):
        exits, heading, time_left, *blocks = np.split(view.observation(), [4, 8, 9, 33])
        assert np.flatnonzero(exits).tolist() == list(view.legal_moves)
        assert np.flatnonzero(heading).tolist() == ([] if view.heading is None else [view.heading])
        assert time_left == pytest.approx(view.seconds_left / 30)
        for block, places in zip(blocks, (view.diamonds, view.zombies), strict=True):
            offsets = sorted(np.reshape(places, (-1, 2)) - view.position, key=lambda offset: offset @ offset)
            expected = [[1, *np.clip(offset / 32, -1, 1)] for offset in offsets] + [[0, 0, 0]] * 8
            assert block.reshape(8, 3).tolist() == expected[:8]
