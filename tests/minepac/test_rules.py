import numpy as np
import pytest

from pacsim.core.errors import InputError
from pacsim.core.match import Match
from pacsim.core.seat import callback_player
from pacsim.core.specs import resolve
from pacsim.games.minepac import MAZES, Game, Maze, Missions, Move, StringAgent


def quiet(text, **settings):
    return Game(maze=Maze.from_text(text), **{"noise": 0, **settings})


def film(game, agent, seed=0):
    match = Match(game, resolve(game.role, agent))
    match.begin(seed)
    return np.concatenate([match.frame(), match.film(1000)])


def test_a_diamond_is_worth_fifty_once_and_the_mission_goes_on():
    (row,) = Missions(quiet("S.D.D")).rows("T")
    assert (row.score, row.ticks, row.diamonds, row.cleared, row.caught, row.fell) == (130, 100, 2, 1, 0, 0)


def test_the_fatal_tick_earns_no_time():
    # After 4 ticks the agent is on cell 4 and the zombie, two steps on, on cell 5.
    (row,) = Missions(quiet("SD.....ZD")).rows("T")
    assert (row.score, row.ticks, row.caught, row.cleared) == (51.2, 5, 1, 0)


@pytest.mark.parametrize("gap", range(1, 7))
@pytest.mark.parametrize("speed", [0, 0.7, 1])
def test_agent_and_zombie_cannot_pass_through_each_other(gap, speed):
    (row,) = Missions(quiet(f"S{'.' * gap}ZD", zombie_speed=speed)).rows("T")
    assert (row.caught, row.diamonds) == (1, 0)


def test_a_zombie_keeps_its_pace_along_the_shortest_path():
    game = Game(maze="maze2", noise=0, zombie_range=100)
    frames = film(game, "string:moves=TTAAT")
    zombie, agent, steps = frames["zombies"]["cell"][:, 0], frames["cell"], game.layout.steps
    moved = np.flatnonzero(np.diff(zombie)) + 1
    assert moved[:7].tolist() == [2, 3, 5, 6, 8, 9, 10]
    assert (steps[zombie[moved], agent[moved]] == steps[zombie[moved - 1], agent[moved]] - 1).all()


def test_a_zombie_waits_until_the_agent_is_in_range():
    frames = film(quiet("S.........ZD", zombie_range=4), "string:moves=T")
    assert frames["zombies"]["chasing"][:, 0].argmax() == 6


@pytest.mark.parametrize("noise", [1, 3])
def test_each_kind_of_noise_has_its_stated_rate(noise):
    rows = Missions(quiet("S.D", noise=noise), 20_000).rows("T")
    assert rows["fell"].mean() == pytest.approx(1 - (1 - 0.002 * noise) ** 100, abs=0.01)

    rows = Missions(quiet("S.Z.D", noise=noise, fall=0), 20_000).rows("T")
    assert rows["cleared"].mean() == pytest.approx(0.05 * noise, abs=0.007)

    game = quiet(f"S{'.' * 120}ZD", noise=noise, fall=0, absent=0, zombie_range=200)
    waits = [film(game, "string:moves=T", seed)["zombies"]["chasing"][1:, 0].argmax() for seed in range(1500)]
    assert np.mean(waits) * 0.3 == pytest.approx(1.2 * noise, rel=0.08)


def test_zombies_fall_too():
    game = quiet("S..Z.D", noise=1, fall=0.3, absent=0, delay=0, zombie_speed=1)
    gone = [film(game, "string:moves=T", seed)["zombies"]["cell"][1, 0] < 0 for seed in range(1000)]
    assert np.mean(gone) == pytest.approx(0.7 * 0.3, abs=0.04)


@pytest.mark.parametrize("answer", [Move.NORTH, -1, 4, 2**40])
def test_a_compiled_move_off_the_floor_is_a_fall(answer):
    class Reckless(StringAgent):
        def player(self, role, match, seat_number):
            return callback_player(role, lambda sight, board: int(answer))

    (row,) = Match(quiet("S.D"), Reckless()).play(0)
    assert (row.score, row.fell) == (0, 1)


@pytest.mark.parametrize("maze", MAZES)
def test_heading_for_the_nearest_diamond_is_clearly_not_best(maze):
    game = Game(maze=maze)
    mean_score = Missions(game, 2000)
    assert mean_score("T") < mean_score(resolve(game.role, f"best-{maze}").moves) - 40


def test_a_game_survives_being_written_as_data():
    game = quiet("S.D\n~.~\nZ.#", seconds=12, noise=2)
    assert Game.from_data(game.to_data()) == game
    with pytest.raises(InputError, match='"maze" must have'):
        Game.from_data({"maze": "/etc/maze.txt"})


def test_the_scene_follows_the_mission():
    game = quiet("SD.....ZD")
    frames = film(game, "string:moves=T")
    scene = game.scene(frames, None)
    assert scene.events == [(5, "caught by a zombie")]
    assert list(scene.status["score"]) == [0, 50.3, 50.6, 50.9, 51.2, 51.2]
    assert scene.placements[1:3, 1].tolist() == [1, 6]  # when each diamond disappears
