"""Known answers, and the rules that the recorded games never exercise."""

import numpy as np
import pytest

import pacsim
from pacsim.core.errors import AgentError, InputError
from pacsim.core.match import Match
from pacsim.core.python_agent import PythonAgent
from pacsim.games.platformer import Game, Keys

FLAT = "-M" + "-" * 98 + "\n" + "X" * 100
RUN = Keys.RIGHT | Keys.SPEED


def views_of(level, moves, **settings):
    """The view before each move."""
    views = []

    def script(view):
        views.append(view)
        return moves[view.tick]

    match = Match(Game(level=level, **settings), PythonAgent(source=script))
    match.begin(0)
    match.advance(len(moves))
    return views


def settled(level, **settings):
    return views_of(level, [Keys.NONE] * 5, **settings)[-1].copy()


@pytest.mark.parametrize(("held", "rise"), [(1, 26.1), (2, 39.4), (4, 53.9), (8, 66.5)])
def test_jump_heights(held, rise):
    view = settled(FLAT)
    ground = view.position[1]
    heights = [ground - view.step(Keys.JUMP if tick < held else Keys.NONE).position[1] for tick in range(20)]
    assert max(heights) == pytest.approx(rise, abs=0.05)
    assert view.on_ground


@pytest.mark.parametrize(("keys", "speed"), [(Keys.RIGHT, 5.45), (RUN, 10.909)])
def test_top_speeds(keys, speed):
    view = settled(FLAT).step(keys, 90)
    assert view.copy().step(keys).position[0] - view.position[0] == pytest.approx(speed, abs=0.01)


def test_a_bump_kills_an_urchin():
    level = "#y#------\n#Q#------\n---------\n---------\n-M-------\nXXXXXXXXX"
    views = views_of(level, [Keys.NONE] * 4 + [Keys.JUMP] * 10)
    assert [enemy.kind for enemy in views[3].enemies] == ["urchin"]
    assert (views[-1].enemies, views[-1].coins, views[-1].hits) == ([], 1, 0)


def test_a_hidden_block_appears_when_hit_from_below():
    views = views_of("-2-----\n-------\n-------\n-M-----\nXXXXXXX", [Keys.NONE] * 4 + [Keys.JUMP] * 10)
    assert [view.tile_at(24, 16 * 10 + 8) for view in (views[3], views[-1])] == ["air", "wall"]
    assert views[-1].coins == 1


def test_endings_and_scores():
    def result(level, move, **settings):
        return pacsim.evaluate(Game(level=level, **settings), lambda view: move, 1).iloc[0]

    won = result(FLAT, RUN, time_limit=20)
    assert won["won"] and won["score"] == won["distance"] + 300 - won["ticks"]
    assert result(FLAT, Keys.NONE, time_limit=2)[["timed_out", "ticks"]].tolist() == [1, 30]
    assert result("-M--------------\nXXXX--------XXXX", Keys.RIGHT)[["fell", "won"]].tolist() == [1, 0]
    killed = result("-M---y----------\nXXXXXXXXXXXXXXXX", Keys.RIGHT, mode="small")
    assert (killed["hits"], killed["won"], killed["score"]) == (1, 0, killed["distance"])


def test_sixteen_rows_have_their_floor_a_tile_lower():
    assert settled(("-" * 100 + "\n") * 14 + FLAT).position[1] == settled(FLAT).position[1] + 16


def test_the_view_describes_the_screen():
    view = settled("-M------#---y---g-----------r-\nXXXXX--XXXXXXXXXXXXXXXXXXXXXXX")
    assert (view.gap_ahead, view.wall_ahead) == (80 - 24, 128 - 24)
    assert [(enemy.kind, enemy.can_be_stomped) for enemy in view.enemies] == [
        ("urchin", False),
        ("blob", True),
    ]
    assert view.enemy_ahead.kind == "urchin"
    assert view.can_jump and view.mode == "fire"
    assert settled(FLAT).gap_ahead == settled(FLAT).wall_ahead == np.inf


def test_the_view_hides_what_blocks_hold():
    plain, stocked = (settled(f"----{blocks}--\n-M-------\nXXXXXXXXX") for blocks in ("SQ-", "U?2"))
    assert plain.sight.tobytes() == stocked.sight.tobytes()


def test_a_copy_foresees_the_game_and_leaves_it_alone():
    moves = [Keys.NONE] * 4 + [Keys.RIGHT | Keys.JUMP] * 6 + [Keys.RIGHT] * 30
    views = views_of("---oo-----------\n-M----k---g-----\nXXXXXXXXXXXXXXXX", moves)
    plan = views[4].copy()
    for move, real in zip(moves[4:], views[5:], strict=False):
        plan.step(move)
        assert (plan.position, plan.bodies, plan.coins) == (real.position, real.bodies, real.coins)
    assert views[4].tick == 4


def test_observations_are_bounded_and_show_what_is_there():
    observed = np.array([view.observation() for view in views_of("meadow", [RUN | Keys.JUMP, RUN] * 40)])
    assert observed.dtype == np.float32 and abs(observed).max() == 1
    tiles, bodies = settled("-M-o-y----\nXXXXXXXXXX").observation()[:-12].reshape(2, 16, 21)
    assert (tiles[14, 10], tiles[13, 12], bodies[13, 14], bodies.sum()) == (1, -0.5, 1, 1)


def test_keyboard_keys():
    view = settled(FLAT)
    assert view.move_for_keys({"arrowright", "shift", " ", "q"}) == RUN | Keys.JUMP
    assert view.move_for_keys([]) == Keys.NONE


@pytest.mark.parametrize("answer", [None, 32, -1, "right", True])
def test_a_bad_move_is_named(answer):
    with pytest.raises(AgentError, match="a move is Keys"):
        pacsim.evaluate(Game(), lambda view: answer, 1)
    with pytest.raises(InputError, match="a move is Keys"):
        settled(FLAT).step(answer)
