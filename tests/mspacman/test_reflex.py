import numpy as np
import pytest

import pacsim
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.reflex import Reflex
from pacsim.games.mspacman.instincts import FEATURES, SITUATIONS

GAME = mspacman.Game(ghosts="legacy", rules="four-mazes")


def caring_only_for(feature, weight):
    weights = tuple(weight * (name == feature) for name in FEATURES)
    return Reflex(**dict.fromkeys(SITUATIONS, weights))


def test_she_scores_several_times_as_much_as_the_starter():
    reflex, starter = (
        pacsim.evaluate(GAME, agent, 20, jobs=1).score.mean() for agent in ("reflex", "starter")
    )
    assert reflex > 4 * starter


def test_a_weight_does_what_its_feature_says():
    keen, averse = (
        pacsim.evaluate(GAME, caring_only_for("nears the nearest pill", weight), 5, jobs=1).pills.mean()
        for weight in (1, -1)
    )
    assert keen > 150 > 30 > averse


def test_she_draws_no_random_numbers():
    game = mspacman.Game(ghosts="aggressive", reversal_rate=0, levels=1)
    assert len(pacsim.evaluate(game, "reflex", 3, jobs=1).drop(columns="seed").drop_duplicates()) == 1


def test_the_wrong_number_of_weights_is_refused():
    with pytest.raises(pacsim.InputError, match=f"hunting must hold {len(FEATURES)} weights, not 2"):
        Reflex(hunting=(1.0, 2.0))


def test_the_overlay_names_her_situation_and_adds_up_to_the_best_value():
    replay = pacsim.record(mspacman.Game(ghosts="legacy", levels=1), "reflex")
    seen = set()
    for tick in range(0, len(replay.frames) - 1, 20):
        overlay = replay.explain(tick)
        situation, values = overlay.caption.split(": ")
        best = max(float(value.split()[1]) for value in values.split(", "))
        assert np.isclose(sum(float(line.split()[0]) for line, _ in overlay.panel), best, atol=0.6)
        seen.add(situation)
    assert {"luring", "striking", "hunting"} <= seen <= set(SITUATIONS)
