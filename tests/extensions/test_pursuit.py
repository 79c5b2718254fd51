import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pacsim
from pacsim.cli import main
from pacsim.core.agent_files import save_agent
from pacsim.core.records import blank
from pacsim.games import pursuit
from pacsim.games.pursuit import Memory, Turn
from pacsim.games.pursuit.agents.memory import recall_turn
from pacsim.games.pursuit.state import STATE, TICKS
from pacsim.games.pursuit.view import View

ONE, TWO = pursuit.Game(), pursuit.Game(pursuers=2)


def scene(*pursuers, **rules):
    """The evader is at the origin, heading along x. A pursuer is (x, y, heading in degrees, speed)."""
    state = blank(STATE)
    state.evader.speed = 1
    for number, (x, y, heading, speed) in enumerate(pursuers):
        state.pursuers[number] = (x, y, math.radians(heading), speed)
    return View(state, pursuit.Game(**rules).world, np.random.default_rng(0)).copy()


def escape_rate(game, agent, games=300):
    return pacsim.evaluate(game, agent, games, jobs=1, progress=False)["escaped"].mean()


def test_a_tail_chase_ends_when_the_arithmetic_says():
    view = scene((-6, 0, 0, 2), drag=0, reach=0.5)  # closes by 1 a tick
    while not view.over:
        view.step(Turn.STRAIGHT)
    assert (view.caught, view.tick, view.position) == (True, 6, (6, 0))
    assert view.step(Turn.LEFT_90).position == (6, 0)


def test_a_right_turn_is_clockwise_on_the_screen():
    view = scene((-9, 0, 0, 2)).step(Turn.RIGHT_90)
    assert (*view.position, view.heading) == pytest.approx((0, 1, 90))
    assert view.turn_by(-50) is Turn.LEFT_60
    assert view.turn_by(170) is view.turn_by(-190) is Turn.RIGHT_120


def test_a_pursuer_cannot_jump_over_the_evader():
    view = scene((2, 0, 180, 4), drag=0, reach=0.1).step(Turn.STRAIGHT)
    assert view.caught
    assert view.pursuers[0].distance == pytest.approx(3)


def test_turning_is_limited_and_costs_speed():
    pursuer = scene((-9, 0, 170, 3), agility=90, drag=0.1, turn_cost=0.5).step(Turn.STRAIGHT).pursuers[0]
    assert (pursuer.heading, pursuer.speed) == pytest.approx((80, 3 * 0.9 * 0.5))


def test_the_chase_ends_when_the_last_pursuer_is_no_faster_than_the_evader():
    view = scene((-9, 0, 0, 1.05), (-10, 0, 0, 1.2), drag=0.1).step(Turn.STRAIGHT)
    assert (len(view.pursuers), view.over) == (1, False)
    assert (view.step(Turn.STRAIGHT).pursuers, view.over, view.caught) == ([], True, False)


def test_scores_follow_the_outcome():
    games = pacsim.evaluate(ONE, "random", 500, jobs=1, progress=False)
    assert (games["score"] == np.where(games["escaped"], 1000, 10 * games["ticks"])).all()


def test_outlasting_the_clock_is_an_escape():
    view = scene((-9, 0, 0, 1.2), drag=0)
    while not view.over:
        view.step(Turn.STRAIGHT)
    assert (view.tick, view.caught, len(view.pursuers)) == (TICKS, False, 1)


def test_the_senses_have_their_documented_meaning():
    view = scene((-8, 0, 0, 2), (0, -5, 120, 3))  # the nearer is on the left, aiming 30 degrees right
    assert view.pursuers[0].bearing == -90
    assert view.observation() == pytest.approx([0.5, -0.5, 1 / 6, 1, 0.2, -1, 0, 0.5, 1])


def test_a_copy_foresees_the_real_chase_and_the_real_view_cannot_be_stepped():
    foreseen = []

    def agent(view):
        assert not foreseen or foreseen[-1] == (view.position, view.pursuers)
        with pytest.raises(pacsim.InputError, match="copy"):
            view.step(Turn.STRAIGHT)
        future = view.copy().step(Turn.LEFT_30)
        foreseen.append((future.position, future.pursuers))
        return Turn.LEFT_30

    assert pacsim.record(TWO, agent).result["ticks"] == len(foreseen) > 1


@pytest.mark.parametrize("game", [ONE, TWO], ids=["one", "two"])
def test_blind_evaders_mostly_lose_games_that_can_be_won(game):
    assert max(escape_rate(game, agent) for agent in ("random", "steady", "steady:turn=2")) < 0.5
    assert escape_rate(game, "planner") > 0.99


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.integers(1, 700), st.integers(1, 25), st.integers(0, 99))
def test_recall_agrees_with_sorting_every_example(count, neighbours, seed):
    rng = np.random.default_rng(seed)
    rows = np.column_stack([rng.uniform(-1, 1, (count, 8)), rng.integers(9, size=count)])
    agent, view = Memory.of(rows, neighbours=neighbours), scene((3, 4, 200, 2), (-7, 1, 10, 3))
    mind = blank(agent.controller.mind)
    agent.prepare(mind)
    order = np.linalg.norm(rows[:, :8] - view.observation()[:8], axis=1).argsort()
    votes = rows[order[:neighbours], 8].tolist()
    assert recall_turn(view.sight, view.board, mind) == max(votes, key=votes.count)


def test_what_is_learned_on_one_side_serves_on_the_other():
    agent = Memory.of([[0.5, 0.5, 0, 0.5, Turn.RIGHT_90]])
    mind = blank(agent.controller.mind)
    agent.prepare(mind)
    views = scene((0, 5, -90, 2)), scene((0, -5, 90, 2))
    assert [recall_turn(view.sight, view.board, mind) for view in views] == [Turn.RIGHT_90, Turn.LEFT_90]


def test_a_memory_of_escapes_repeats_them_exactly():
    taught = Memory.of(pursuit.escapes(TWO, "planner", 30))
    results = [pacsim.evaluate(TWO, agent, 30, jobs=1, progress=False) for agent in (taught, "planner")]
    assert results[0].equals(results[1])
    assert len(taught.rows) == results[1]["ticks"].sum()


def test_remembering_lucky_escapes_teaches_it_to_escape_new_chases():
    learned = Memory.of(pursuit.escapes(ONE, "random", 1000, seed=10**6), neighbours=5)
    assert escape_rate(ONE, learned) > escape_rate(ONE, "memory") + 0.3


def test_a_memory_is_saved_and_played_from_its_file(tmp_path):
    agent = Memory.of(pursuit.escapes(ONE, "planner", 20), neighbours=3)
    save_agent(ONE.role, agent, tmp_path / "mine.json")
    assert escape_rate(ONE, tmp_path / "mine.json") == escape_rate(ONE, agent)


@pytest.mark.parametrize(
    ("examples", "cause"),
    [
        ("1 2", "9 numbers for each"),
        ("0 " * 8 + "9", "whole turn"),
        ("0 " * 8 + "1.5", "whole turn"),
        ("2 " * 9, "-1 to 1"),
    ],
)
def test_bad_examples_are_refused(examples, cause):
    with pytest.raises(pacsim.InputError, match=cause):
        Memory(examples=examples)


@pytest.mark.parametrize("agent", ["evolved", "evolved-two"])
def test_the_overlay_names_the_turn_that_was_made(agent):
    replay = pacsim.record(TWO, agent, seed=1)
    for tick, turn in enumerate(replay.frames["turn"][1:].tolist()):
        assert replay.explain(tick).caption.endswith(Turn(turn).name.lower().replace("_", " ") + ".")


def test_the_planner_shows_the_end_that_it_reaches():
    replay = pacsim.record(TWO, "planner")
    assert replay.explain(0).caption == f"Its best plan escapes at tick {replay.result['ticks']}."


def test_the_command_reports_escapes_and_refuses_three_pursuers(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["play", "pursuit", "--pursuers", "2", "-n", "30", "--jobs", "1"])
    assert "Escaped in 100.0%" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="1"):
        main(["play", "pursuit", "--pursuers", "3"])
    assert "pursuers must be a whole number from 1 to 2" in capsys.readouterr().err


@pytest.mark.parametrize(("game", "agent", "least"), [(ONE, "evolved", 0.95), (TWO, "evolved-two", 0.7)])
def test_the_champions_escape_chases_that_they_never_met(game, agent, least):
    assert escape_rate(game, agent, 1000) > least
