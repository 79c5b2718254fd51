import numpy as np
import pytest

import pacsim
from pacsim.core.match import Match
from pacsim.experiment.fingerprint import fingerprint
from pacsim.experiment.replay import load_replay, record
from pacsim.games.mspacman.agents.tree import HAND_CODED, TreeAgent
from pacsim.games.mspacman.paths import distance
from pacsim.games.mspacman.trees.camp import TIME_LIMITS, Drill


def drill(skill, **settings):
    return Drill(skill=skill, ghosts="legacy", **settings)


def play(game, program):
    return pacsim.evaluate(game, TreeAgent(program=program), games=40, jobs=1)


@pytest.mark.parametrize("recorded_from", ["", HAND_CODED], ids=["designed", "recorded"])
@pytest.mark.parametrize(
    ("skill", "able", "unable"),
    [
        ("clear", "(IfLessEq DISGhost 8 ToSafety ToPill)", "FromEnergizer"),
        ("escape", "ToSafety", "ToPill"),
        ("chase", "(IsEdible ToEdibleGhost ToEnergizer)", "ToPill"),
    ],
)
def test_each_drill_rewards_its_own_skill_within_its_time(skill, able, unable, recorded_from):
    game = drill(skill, recorded_from=recorded_from)
    good, bad = play(game, able), play(game, unable)
    assert good["score"].mean() > 1.5 * bad["score"].mean()
    assert good["ticks"].max() <= TIME_LIMITS[skill] and good["deaths"].max() <= 1


def test_scores_are_pills_ticks_and_ghost_points():
    clear, escape, chase = (play(drill(skill), HAND_CODED) for skill in TIME_LIMITS)
    assert clear["score"].equals(clear["pills"]) and not clear["power_pills"].any()
    assert escape["score"].equals(escape["ticks"])
    once = chase.query("power_pills == 1")
    assert once["score"].equals(200 * (2 ** once["ghosts"] - 1) // (1 + once["deaths"]))


def test_designed_escapes_start_with_two_ghosts_near_on_every_maze():
    game = drill("escape")
    starts = game.world.starts[:20]
    assert set(starts["maze"]) == {0, 1, 2, 3}
    for start in starts:
        steps = sorted(
            distance(game.layouts[start.maze].maze, start.pac, node) for node in start.ghosts["node"]
        )
        assert 12 <= steps[0] <= steps[1] <= 40 <= steps[2]


def test_recorded_escapes_are_moments_that_killed_the_recorded_tree():
    recorded, designed = (play(drill("escape", recorded_from=tree), HAND_CODED) for tree in (HAND_CODED, ""))
    assert recorded["deaths"].mean() > 1.5 * designed["deaths"].mean()


def test_seeds_take_the_starts_in_turn():
    match, places = Match(drill("clear", starts=3), TreeAgent()), []
    for seed in range(6):
        match.begin(seed)
        places.append(match.frame()[0].pac)
    assert places[:3] == places[3:] and len(set(places)) == 3


def test_a_drill_follows_from_its_settings():
    game = drill("chase", recorded_from=HAND_CODED)
    again = Drill.from_data(game.to_data()).with_settings({"ghosts": "legacy"})
    assert np.array_equal(game.world.starts, again.world.starts)
    assert fingerprint(game) == fingerprint(again) != fingerprint(drill("chase"))


def test_a_tree_that_never_meets_the_situation_is_named():
    with pytest.raises(pacsim.InputError, match="no moment to chase from"):
        play(drill("chase", recorded_from="FromEnergizer", starts=1), "ToPill")


def test_a_drills_replay_saves_and_loads(tmp_path):
    replay = record(drill("chase"), "tree", seed=3)
    replay.save(tmp_path / "drill.json")
    assert load_replay(tmp_path / "drill.json").result == replay.result
