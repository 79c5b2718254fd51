import pytest

import pacsim
from pacsim.core.specs import resolve
from pacsim.games import mspacman
from tests.conftest import ROOT

CHAMPIONS = [("02", "gp", 16_014), ("02", "gp-camp", 16_014), ("03", "neural", 10_000)]


@pytest.mark.parametrize(("notebook", "name"), [champion[:2] for champion in CHAMPIONS])
def test_the_shipped_champion_is_the_one_its_notebook_made(notebook, name):
    role = mspacman.Game.role
    assert resolve(role, name) == resolve(role, ROOT / "data" / "results" / notebook / f"{name}.json")


@pytest.mark.parametrize(("name", "target"), [champion[1:] for champion in CHAMPIONS])
def test_it_reaches_its_target_on_the_original_mazes(name, target, reference):
    game = mspacman.Game(ghosts="legacy", rules="four-mazes", mazes=reference / "mspacman" / "mazes")
    assert pacsim.evaluate(game, name, games=200)["score"].mean() > target
