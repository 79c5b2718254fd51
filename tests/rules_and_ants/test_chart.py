import numpy as np
import pytest

from pacsim.core.records import blank
from pacsim.games import mspacman
from pacsim.games.mspacman.chart import CHART, steps_along, update_chart
from pacsim.games.mspacman.drawing import corridor_nodes
from pacsim.games.mspacman.rules import new_game
from pacsim.games.mspacman.state import STATE
from tests.rules_and_ants.scenes import GAME, RING


@pytest.mark.parametrize("game", [GAME, RING, mspacman.Game()], ids=["small", "ring", "tunnels"])
def test_the_chart_agrees_with_walking(game):
    layout, state, chart = game.layouts[0], blank(STATE), blank(CHART)
    maze, rng = layout.maze, np.random.default_rng(0)
    new_game(state, game.world)
    assert update_chart(state, maze, chart)
    assert not update_chart(state, maze, chart)
    for node, move in np.argwhere(layout.neighbours >= 0)[::3].tolist():
        walked, stretch = corridor_nodes(maze, node, move), chart.stretches[node, move]
        pills = [(maze.pill_at[n], back) for back, n in enumerate(walked[::-1]) if maze.pill_at[n] >= 0]
        assert chart.stops[stretch["first"] : stretch["last"]].tolist() == pills
        assert stretch["power_pills"] == np.isin(walked, layout.power_pills).sum()
        assert stretch["bends"] == np.isin(maze.exits[walked[:-1]], [0b0101, 0b1010], invert=True).sum()
        for other in [*rng.choice(walked, 2).tolist(), *rng.integers(maze.lair, size=2).tolist(), node]:
            expected = walked.index(other) + 1 if other in walked else 0
            assert steps_along(maze, maze.corridors[node, move], other) == expected
