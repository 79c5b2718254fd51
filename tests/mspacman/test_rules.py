"""Rule sets, and the rules that no trace of the original can show."""

import numpy as np
import pytest

import pacsim
from pacsim.core.records import blank
from pacsim.core.rng import RNG
from pacsim.games import mspacman
from pacsim.games.mspacman.rules import new_game, step
from pacsim.games.mspacman.state import LEFT, NEUTRAL, RIGHT, STATE

GAME = mspacman.Game()
MAZE = GAME.layouts[0].maze


def started(game=GAME):
    state = blank(STATE)
    new_game(state, game.world)
    return state


def tick(state, game=GAME, ghost_moves=(NEUTRAL,) * 4, reversal=False):
    step(state, game.world, LEFT, ghost_moves, reversal, blank(RNG))


def test_ghosts_move_as_usual_when_a_reversal_turns_none():
    state = started()
    state.ghosts[0] = (MAZE.exit, NEUTRAL, 0, 0)
    tick(state, ghost_moves=(RIGHT,) * 4, reversal=True)
    assert state.ghosts[0].node == MAZE.neighbour[MAZE.exit, RIGHT]


def test_edible_timers_stand_when_the_last_life_is_lost():
    state = started()
    state.lives = 1
    state.ghosts[0], state.ghosts[1] = (MAZE.start, LEFT, 0, 0), (MAZE.exit, LEFT, 50, 0)
    tick(state)
    assert (state.over, state.ghosts[1].edible_time) == (True, 50)


def test_sixteen_levels_pays_half_for_what_is_left_after_3000_ticks():
    game = mspacman.Game(rules="16-levels")
    state = started(game)
    state.level, state.level_time = 5, 2999
    tick(state, game)
    assert (state.level, state.score) == (6, MAZE.pills * 5 + 4 * 25)
    assert state.ghosts["lair_time"].tolist() == [40, 60, 80, 100]


@pytest.mark.parametrize(("rules", "levels"), [("four-mazes", 4), ("16-levels", 16)])
def test_the_game_ends_with_its_last_level(rules, levels):
    results = pacsim.evaluate(mspacman.Game(rules=rules, lives=200), "starter", games=3)
    assert (results.levels == levels).all()
    assert (results.deaths < 200).all()


def test_one_life_is_one_death():
    results = pacsim.evaluate(mspacman.Game(lives=1, extra_life=False, ghosts="legacy"), "starter", games=20)
    assert (results.deaths == 1).all()


@pytest.mark.parametrize(("ghosts", "turns_back"), [("random", False), ("reversing", True)])
def test_only_the_reversing_team_turns_back_by_choice(ghosts, turns_back):
    frames = pacsim.record(mspacman.Game(ghosts=ghosts, reversal_rate=0), "starter").frames
    headings, no_power_pill = frames["ghosts"]["heading"], np.diff(frames["power_pills_eaten"]) == 0
    assert (headings[1:] ^ headings[:-1] == 2)[no_power_pill].any() == turns_back


@pytest.mark.parametrize(
    "settings", [{"rules": "1982"}, {"lives": 0}, {"ghosts": "casper"}, {"first_maze": 4}]
)
def test_bad_settings_are_named(settings):
    with pytest.raises(pacsim.InputError, match=str(*settings.values())):
        mspacman.Game(**settings)
