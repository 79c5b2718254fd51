import pytest

import pacsim
from pacsim.core.specs import resolve
from tests.toy_game import Coins


def counter(view, until=3, style="plain"):
    return int(view.sight.ticks < until and style != "contrary")


def test_a_built_in_agent_is_tuned_over_its_declared_range_and_saved(tmp_path):
    game = Coins(heads=0.9)
    tuning = pacsim.tune(game, "guesser", evaluations=60, games=10)
    assert tuning.parameters["heads"] > 0.9
    assert tuning.gain.low > 5
    assert tuning.score.value == pacsim.evaluate(game, tuning.agent, games=200)["score"].mean()
    assert not set(tuning.history.seeds) & set(tuning.comparison.games["seed"])
    assert "untuned" in repr(tuning)
    tuning.save(tmp_path / "best.json")
    assert resolve(game.role, tmp_path / "best.json") == tuning.agent


def test_a_python_agent_is_tuned_over_given_ranges_and_keeps_whole_numbers():
    ranges = {"until": (0, 20), "style": ["plain", "contrary"]}
    tuning = pacsim.tune(Coins(heads=1), counter, ranges, evaluations=120, games=1, test_games=2, jobs=1)
    assert tuning.parameters == {"until": 20, "style": "plain"}


def test_a_metric_can_be_minimised():
    assert pacsim.tune(Coins(heads=1), "guesser", evaluations=60, minimize=True).score.value < 1


def test_the_untuned_agent_wins_if_nothing_beats_it():
    assert pacsim.tune(Coins(heads=1), "guesser:heads=1", evaluations=4).parameters == {"heads": 1}


@pytest.mark.parametrize(
    ("agent", "parameters", "message"),
    [
        (counter, None, "no parameter with a range"),
        (counter, ["until"], "until declares no range"),
        (counter, {"untl": (0, 5)}, "Did you mean 'until'"),
        (counter, {"until": (5, 0)}, "low below high"),
        (counter, {"until": 5}, "list of choices"),
        (lambda view, until: 0, {"until": (0, 5)}, "a default"),
        ("guesser", {"heads": (0, 2)}, "from 0 to 1"),
    ],
)
def test_bad_ranges_name_their_cause(agent, parameters, message):
    with pytest.raises(pacsim.InputError, match=message):
        pacsim.tune(Coins(), agent, parameters)
