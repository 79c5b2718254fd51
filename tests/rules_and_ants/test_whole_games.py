import re

import numpy as np
import pytest

import pacsim
from pacsim.core.specs import resolve
from pacsim.experiment.knobs import Knobs
from pacsim.games import mspacman
from pacsim.games.mspacman.state import Move
from tests.rules_and_ants.scenes import GAME, RING

AGENTS = ["pambush", "rule-policy", "ants"]
GRID = "\n".join(["#" * 23, "#SoG" + "." * 18 + "#", *["#" + "." * 21 + "#"] * 20, "#" * 23])


@pytest.mark.parametrize(
    ("agent", "games", "least"),
    [
        ("pambush", 50, 10_000),
        ("pambush-tuned", 50, 10_000),
        ("rule-policy", 50, 10_000),
        ("rule-policy-learned", 50, 10_000),
        ("ants", 10, 20_000),
        ("ants-evolved", 10, 20_000),
    ],
)
def test_scores_on_the_original_mazes(reference, agent, games, least):
    game = mspacman.Game(ghosts="legacy", mazes=reference / "mspacman" / "mazes")
    assert pacsim.evaluate(game, agent, games)["score"].mean() > least


@pytest.mark.parametrize("agent", AGENTS)
def test_any_settings_play_on_odd_mazes_whatever_was_played_before(agent):
    knobs = Knobs(resolve(GAME.role, agent))
    mazes = [RING.layouts[0], GAME.layouts[0], GRID]
    points = [np.zeros_like(knobs.start), np.ones_like(knobs.start), knobs.start]
    for first, point in [(first, point) for first in range(3) for point in points]:
        game = mspacman.Game(mazes=mazes, first_maze=first, lives=1, levels=2, rules="16-levels")
        both = pacsim.evaluate(game, knobs(point), 2, jobs=1)
        assert both.iloc[1].equals(pacsim.evaluate(game, knobs(point), 1, seed=1).iloc[0].rename(1))


@pytest.mark.parametrize("agent", AGENTS)
def test_the_overlay_names_the_move_that_was_played(agent):
    replay = pacsim.record(mspacman.Game(ghosts="legacy", levels=2), agent, seed=3)
    before, after = replay.frames[:-1], replay.frames[1:]
    plain = np.flatnonzero((before["deaths"] == after["deaths"]) & (before["level"] == after["level"]))
    for tick in plain[:: len(plain) // 40].tolist():
        move = Move(after["heading"][tick]).name.lower()
        assert re.search(rf"(so|She goes|best \w+) {move}", replay.explain(tick).caption)
