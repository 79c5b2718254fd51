import numpy as np
import pytest

import pacsim
from pacsim.core.match import Match
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.neural import INPUTS, NetworkAgent
from pacsim.games.mspacman.agents.tree import TreeAgent
from pacsim.optimize import NetworkSpace

GAME = mspacman.Game(ghosts="legacy", levels=1)
LAYOUT = GAME.layouts[0]


@pytest.fixture(scope="module")
def state():
    """A moment with both hunting and edible ghosts about."""
    match = Match(GAME, TreeAgent())
    match.begin(0)
    frames = match.film(4000)
    edible, out = frames["ghosts"]["edible_time"] > 0, frames["ghosts"]["lair_time"] == 0
    return frames[edible.any(axis=1) & (out & ~edible).any(axis=1)][0]


def inputs(state):
    """The documented inputs of every node, in NumPy."""
    count = len(LAYOUT.points)
    table = LAYOUT.maze.distances[: count * count].reshape(count, count)[:-1]

    def nearness(nodes, kept=1):
        steps = np.sort(np.c_[table[:, nodes], np.full((count - 1, kept), np.inf)])[:, :kept]
        return 20 / (20 + steps)

    ghosts = state.ghosts[state.ghosts["lair_time"] == 0]
    left = np.flatnonzero(np.unpackbits(state.pill_bits.view(np.uint8), bitorder="little"))
    return np.c_[
        nearness(ghosts["node"][ghosts["edible_time"] == 0], 4),
        nearness(ghosts["node"][ghosts["edible_time"] > 0], 4),
        (LAYOUT.points[:-1] - LAYOUT.points[LAYOUT.exit]) / 1000,
        nearness(LAYOUT.all_pills[left[left < len(LAYOUT.pills)]]),
        nearness(LAYOUT.all_pills[left[left >= len(LAYOUT.pills)]]),
        nearness(np.flatnonzero((LAYOUT.neighbours >= 0).sum(axis=1) > 2)),
    ]


@pytest.mark.parametrize("hidden", [0, 1, 20, 64])
def test_values_agree_with_numpy_on_the_genomes_layout(state, hidden):
    space = NetworkSpace(len(INPUTS), hidden)
    weights, signal = 3 * space.sample(np.random.default_rng(hidden)).weights, inputs(state)
    *hidden_layers, output = space.layers(weights)
    for layer in hidden_layers:
        signal = np.tanh(signal @ layer[:, :-1].T + layer[:, -1])
    expected = signal @ output[0, :-1] + output[0, -1]
    assert NetworkAgent(weights=weights).values(state, GAME.world) == pytest.approx(expected, abs=5e-4)


def test_she_steps_to_the_neighbour_valued_most():
    agent = NetworkAgent()
    match = Match(GAME, agent)
    match.begin(0)
    for _ in range(60):
        before = match.frame()[0]
        values, neighbours = agent.values(before, GAME.world), LAYOUT.neighbours[before.pac]
        assert values[match.film(1)[0].pac] == values[neighbours[neighbours >= 0]].max()


def test_the_overlay_paints_every_node(state):
    (layer,) = NetworkAgent().explain(state, GAME.world, None, -1).layers
    assert len(layer["points"]) == len(LAYOUT.points) - 1
    assert len(set(layer["colours"])) > 50


@pytest.mark.parametrize("count", [0, 1, 13, 15, 15 * 65 + 1])
def test_a_number_of_weights_that_fits_no_network_is_refused(count):
    with pytest.raises(pacsim.InputError, match=f"not {count}"):
        NetworkAgent(weights=[0.5] * count)
