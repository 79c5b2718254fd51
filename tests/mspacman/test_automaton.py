import numpy as np
import pytest
from scipy.sparse import csgraph

import pacsim
from pacsim.core.records import blank, clone
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.ca import Automaton, follow_automaton
from pacsim.games.mspacman.automaton.grid import run
from pacsim.games.mspacman.automaton.sketch import Sketch
from pacsim.games.mspacman.automaton.table import SYMBOLS
from pacsim.games.mspacman.state import FAR, NOWHERE, Move
from pacsim.games.mspacman.view import PacView

GAME = mspacman.Game(ghosts="legacy")
CYCLIC = "p>Ge G>Pe P>pe E>pe"


@pytest.fixture(scope="module")
def states():
    frames = np.concatenate(
        [pacsim.record(GAME, "ca", seed).frames[::29] for seed in range(3)], dtype=GAME.engine.frame
    )
    return [state for state in frames if not state.over]


def mind_of(agent, seed=0):
    mind = blank(agent.controller.mind)
    agent.prepare(mind)
    mind.rng.state = seed
    return mind


def sources(state):
    view = PacView(state, GAME.world, None)
    return {"E": view.prey, "P": view.power_pills, "G": view.hunters, "p": view.pills}


@pytest.mark.parametrize("updates", [1, 17, 51])
def test_her_neighbours_match_the_closed_form(states, updates):
    """Each holds the highest value with a source in range by a path that avoids her, at 0.9 ** distance."""
    mind, seen = mind_of(Automaton(solid_ghosts=False)), set()
    for state in states:
        layout = GAME.layouts[state.maze]
        run(mind.grid, state, layout.maze, updates, 1, mind.rng)
        graph = layout.graph
        graph.data[graph.indices == state.pac] = np.inf
        for node in set(layout.neighbours[state.pac]) - {NOWHERE}:
            steps = csgraph.dijkstra(graph, indices=node, limit=updates)
            reached = {value: steps[nodes].min(initial=np.inf) for value, nodes in sources(state).items()}
            value = next((value for value, distance in reached.items() if distance <= updates), "e")
            cell = mind.grid.cells[node]
            assert SYMBOLS[cell.value] == value
            assert cell.strength == pytest.approx(0.9 ** reached.get(value, np.inf), rel=0.02)
            seen.add(value)
    assert updates == 1 or seen >= set("EPGp")


@pytest.mark.parametrize(
    "agent",
    [Automaton(), Automaton(updates=40, solid_ghosts=False), Automaton(decay=0), Automaton(dominates=CYCLIC)],
    ids=lambda agent: agent.label,
)
def test_no_shortcut_changes_her_move_or_the_cells(states, agent):
    for seed, state in enumerate(states):
        maze, quick, shown = GAME.layouts[state.maze].maze, mind_of(agent, seed), mind_of(agent, seed)
        every_cell = clone(shown)
        every_cell.grid.rules.ranked = False
        run(every_cell.grid, state, maze, agent.updates, FAR, every_cell.rng)
        _, cells, move = agent.unfold(state, maze, shown, -1)
        assert np.array_equal(cells[["value", "strength"]], every_cell.grid.cells[["value", "strength"]])
        assert follow_automaton(state, GAME.world, quick) == move


def stepped(text, **settings):
    sketch, agent = Sketch.parse(text), Automaton(fallback=False, **settings)
    _, cells, move = agent.unfold(sketch.state, sketch.layout.maze, mind_of(agent), -1)
    return "".join(SYMBOLS[value] for value in cells["value"][: sketch.layout.maze.lair]), Move(move)


def test_values_spread_one_cell_an_update_and_stop_at_her():
    assert [stepped("G..@...P", updates=n)[0] for n in (0, 1, 9)] == ["Gee@eeeP", "GGe@eePP", "GGG@PPPP"]


def test_decay_tells_her_which_ghost_is_further():
    assert stepped("G.....@..G")[1] == Move.LEFT
    assert stepped("G..@.....G")[1] == Move.RIGHT


def test_a_solid_ghost_hides_the_power_pill_behind_it():
    assert stepped("P.G.@..p", solid_ghosts=False) == ("PPPP@ppp", Move.LEFT)
    assert stepped("P.G.@..p", solid_ghosts=True) == ("PPGG@ppp", Move.RIGHT)


def test_rules_are_data():
    assert stepped("P..@..p", prefers="EpPeG")[1] == Move.RIGHT
    assert stepped("@..G..p", dominates={"p": "Ge", "G": "e"}, solid_ghosts=False)[0] == "@pppppp"


@pytest.mark.parametrize(
    "settings", [{"dominates": "X>p"}, {"dominates": "G>@"}, {"dominates": "e>p"}, {"prefers": "EP"}]
)
def test_bad_rules_are_refused(settings):
    with pytest.raises(pacsim.InputError, match=str(*settings)):
        Automaton(**settings)


def test_the_overlay_names_the_move_that_was_played():
    replay = pacsim.record(GAME, "ca", seed=1)
    for tick in (700, 3, 129, 128, 400):
        assert f"She goes {Move(replay.answers[0][tick]).name.lower()}." in replay.explain(tick).caption
