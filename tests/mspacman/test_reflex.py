import numpy as np
import pytest

import pacsim
from pacsim.core.records import blank
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.reflex import Reflex
from pacsim.games.mspacman.instincts.attention import SITUATIONS
from pacsim.games.mspacman.instincts.features import FEATURES, look_around, read_features
from pacsim.games.mspacman.instincts.quarry import ticks_to_catch
from pacsim.games.mspacman.rules import new_game
from pacsim.games.mspacman.state import LEFT, RIGHT, STATE

GAME = mspacman.Game(ghosts="legacy", rules="four-mazes")
LADDER = """
#################
#.......G.......#
#.#############.#
#.......S.......#
#.#############.#
#.......o.......#
#################
"""


def caring_only_for(feature, weight):
    weights = tuple(weight * (name == feature) for name in FEATURES)
    return Reflex(**dict.fromkeys(SITUATIONS, weights))


def on_the_rung(*ghosts):
    """She is mid-rung, and each ghost is (steps to her right, heading, edible time). The rest are shut in."""
    game, state, attention = mspacman.Game(mazes=LADDER), blank(STATE), Reflex().new_mind()["attention"]
    new_game(state, game.world)
    state.ghosts["lair_time"] = 1000
    for number, (steps, heading, edible_time) in enumerate(ghosts):
        state.ghosts[number] = state.pac + steps, heading, edible_time, 0
    look_around(attention, state, game.world)
    return attention, state, game.layouts[0].maze


def features_of(move, *ghosts):
    features = np.zeros(len(FEATURES))
    read_features(features, *on_the_rung(*ghosts), move)
    return dict(zip(FEATURES, features, strict=True))


@pytest.mark.parametrize(
    ("ghost", "chance"), [((12, LEFT, 0), 0), ((12, RIGHT, 0), 1), ((-6, RIGHT, 0), 1), ((12, LEFT, 150), 1)]
)
def test_only_a_hunter_coming_the_other_way_closes_a_corridor(ghost, chance):
    assert features_of(RIGHT, ghost)["reaches the next junction"] == chance


@pytest.mark.parametrize(("heading", "ticks"), [(LEFT, 8), (RIGHT, 24)])
def test_prey_is_caught_sooner_head_on_than_from_behind(heading, ticks):
    assert ticks_to_catch(*on_the_rung((12, heading, 150)), 0, RIGHT) == ticks


def test_she_goes_first_for_the_ghost_that_is_not_coming():
    attention, *_ = on_the_rung((-6, RIGHT, 150), (10, RIGHT, 150), (-9, RIGHT, 150))
    assert attention["stray"] == attention["quarry"] == 1


def test_no_power_pill_is_ripe_while_a_ghost_is_in_the_lair():
    features = features_of(RIGHT)
    assert features["reaches a power pill"] == 1
    assert features["reaches a ripe power pill"] == 0


def test_she_finds_out_that_sue_is_the_stray_of_legacy():
    replay = pacsim.record(mspacman.Game(ghosts="legacy", levels=1), "reflex")
    attention = Reflex().new_mind()["attention"]
    for frame in replay.frames[:1500:5]:
        look_around(attention, frame, replay.game.world)
    assert attention["approaches"][3] < 0.9 * attention["approaches"][:3].min()


def test_she_eats_all_four_ghosts_more_often_than_not():
    results = pacsim.evaluate(GAME, "reflex", 20, jobs=1)
    points = results.score - 10 * results.pills - 50 * results.power_pills
    assert points.sum() / results.power_pills.sum() > (1400 + 3000) / 2


def test_the_longest_survey_stays_inside_its_tables_on_an_open_floor():
    floor = "\n".join(["#" * 9, "#o..G..o#", *["#.......#"] * 3, "#oo.S...#", "#" * 9])
    game = mspacman.Game(ghosts="legacy", mazes=floor, levels=1)
    assert pacsim.evaluate(game, Reflex(horizon=200), 1, jobs=1).pills[0] > 0


def test_she_scores_several_times_as_much_as_the_starter():
    reflex, starter = (
        pacsim.evaluate(GAME, agent, 20, jobs=1).score.mean() for agent in ("reflex", "starter")
    )
    assert reflex > 4 * starter


def test_a_weight_does_what_its_feature_says():
    keen, averse = (
        pacsim.evaluate(GAME, caring_only_for("safely nears a pill", weight), 5, jobs=1).pills.mean()
        for weight in (1, -1)
    )
    assert keen > 100 > 30 > averse


def test_she_draws_no_random_numbers():
    game = mspacman.Game(ghosts="aggressive", reversal_rate=0, levels=1)
    assert len(pacsim.evaluate(game, "reflex", 3, jobs=1).drop(columns="seed").drop_duplicates()) == 1


def test_the_wrong_number_of_weights_is_refused():
    with pytest.raises(pacsim.InputError, match=f"hunting must hold {len(FEATURES)} weights, not 2"):
        Reflex(hunting=(1.0, 2.0))


def test_the_overlay_names_her_situation_and_adds_up_to_the_best_value():
    replay = pacsim.record(mspacman.Game(ghosts="legacy", levels=1), "reflex")
    seen = set()
    for tick in range(0, len(replay.frames) - 1, 50):
        overlay = replay.explain(tick)
        situation, values = overlay.caption.split(": ")
        best = max(float(value.split()[1]) for value in values.split(", "))
        assert np.isclose(sum(float(line.split()[0]) for line, _ in overlay.panel), best, atol=0.6)
        seen.add(situation)
    assert {"luring", "hunting"} <= seen <= set(SITUATIONS)
