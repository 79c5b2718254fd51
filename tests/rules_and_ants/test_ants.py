import numpy as np
import pytest

from pacsim.games.mspacman.agents.ants import Ants
from pacsim.games.mspacman.colony.findings import clearance
from pacsim.games.mspacman.colony.nest import COLLECTOR, EXPLORER, INITIAL_PHEROMONE
from pacsim.games.mspacman.drawing import corridor_nodes
from pacsim.games.mspacman.state import DOWN, LEFT, RIGHT, UP
from tests.rules_and_ants.scenes import GAME, LAYOUT, MAZE, ask, at, fresh_mind, scene

ANTS = Ants(ants=16, length=60, danger=20, panic=0.5, explorer_borrowing=0, collector_borrowing=0)


def walks(mind, kind):
    return list(mind.colonies[kind].walks[: mind.ants])


def nodes_of(state, walk):
    nodes = [state.pac]
    for move in walk["moves"][: walk["legs"]]:
        nodes += corridor_nodes(MAZE, nodes[-1], move)
    return nodes


def test_ants_leave_by_every_exit_and_never_revisit_a_node():
    state = scene((5, 4))
    mind = ask(ANTS.with_settings({"length": 250}), state)[1]
    for kind in (COLLECTOR, EXPLORER):
        assert [walk["moves"][0] for walk in walks(mind, kind)] == [UP, RIGHT, DOWN, LEFT] * 4
        assert all(len(set(nodes := nodes_of(state, walk))) == len(nodes) for walk in walks(mind, kind))


def test_a_collectors_quality_is_its_sum_node_by_node():
    state = scene((7, 7), ((9, 2), UP, 150))
    mind, scarcity = ask(ANTS, state)[1], len(LAYOUT.all_pills) / (state.pills_left + state.power_pills_left)
    for walk in walks(mind, COLLECTOR):
        nodes = np.array(nodes_of(state, walk)[1 : ANTS.length + 1])
        worth = np.isin(nodes, LAYOUT.all_pills) + ANTS.ghost_worth * (nodes == at(9, 2))
        assert walk["quality"] == pytest.approx(scarcity * (worth / (2 + np.arange(len(nodes)))).sum())


@pytest.mark.parametrize(
    ("at_start", "at_end", "time", "steps"), [(5, 17, 0, 12), (30, 9, 7, 21), (8, 9, 40, 30)]
)
def test_clearance_is_its_sum_node_by_node(at_start, at_end, time, steps):
    along = np.arange(1, steps + 1)
    gaps = np.minimum(at_start + along, at_end + steps - along)
    assert clearance(at_start, at_end, time, steps) == pytest.approx((gaps / (1 + time + along) ** 2).sum())


def test_she_follows_a_collector_until_a_hunter_is_near():
    for ghost, kind, move in [((13, 1), COLLECTOR, LEFT), ((4, 7), EXPLORER, RIGHT)]:
        chosen, mind = ask(
            ANTS.with_settings({"length": 8}), scene((7, 7), (ghost, RIGHT, 0), pills=[(6, 7)])
        )
        assert (mind.followed, chosen) == (kind, move)


def test_explorers_die_towards_a_ghost_and_enough_deaths_alarm_her():
    state, brave = scene((7, 7), ((4, 7), RIGHT, 0)), ANTS.with_settings({"danger": 0, "length": 8})
    mind = ask(brave, state)[1]
    assert [walk["died"] for walk in walks(mind, EXPLORER)] == [False, True] * 8
    assert mind.followed == EXPLORER
    assert ask(brave.with_settings({"panic": 0.6}), state)[1].followed == COLLECTOR


@pytest.mark.parametrize(("pills", "survivors"), [([(1, 1), (8, 4)], True), ([(8, 4)], False)])
def test_a_power_pill_is_the_way_out_of_a_trap(pills, survivors):
    move, mind = ask(ANTS, scene((2, 1), ((4, 1), LEFT, 0), ((1, 4), UP, 0), pills=pills))
    assert (mind.colonies[EXPLORER].deaths < ANTS.ants) == survivors
    assert move == LEFT


def test_the_best_ant_lays_pheromone_and_later_ants_wear_it_off():
    state = scene((7, 7))
    mind = ask(ANTS.with_settings({"collector_deposit": 0.25}), state)[1]
    colony = mind.colonies[COLLECTOR]
    best, pheromone = colony.walks[colony.best], colony.trails["pheromone"][: 4 * MAZE.nodes]
    laid = pheromone[pheromone > 1.01 * INITIAL_PHEROMONE]
    assert laid == pytest.approx([0.75 * INITIAL_PHEROMONE + 0.25 * best.worth] * best.legs)
    ANTS.with_settings({"collector_deposit": 0, "collector_evaporation": 1}).prepare(mind)
    for _ in range(20):
        ask(ANTS, state, mind)
    assert pheromone == pytest.approx(INITIAL_PHEROMONE)


@pytest.mark.parametrize("sampling", [0, 0.5, 1])
def test_turns_are_drawn_in_proportion_to_the_heuristic_or_else_the_best(sampling):
    state = scene((6, 4), pills=[(5, 3), (5, 2), (5, 1), (5, 5), (4, 4), (3, 4)])
    agent = ANTS.with_settings({"collector_sampling": sampling, "collector_deposit": 0, "ants": 64})
    mind, turns = fresh_mind(agent), []
    for _ in range(40):
        turns += [walk["moves"][1] for walk in walks(ask(agent, state, mind)[1], COLLECTOR)[1::2]]
    expected = sampling * np.array([3, 0, 1, 2]) / 6 + (1 - sampling) * np.array([1, 0, 0, 0])
    assert np.bincount(turns, minlength=4) / len(turns) == pytest.approx(expected, abs=0.04)


def test_collectors_find_a_pill_beyond_their_length():
    for pill, move in [((2, 1), LEFT), ((12, 1), RIGHT)]:
        assert ask(ANTS.with_settings({"length": 4}), scene((7, 7), pills=[pill]))[0] == move


def test_borrowing_draws_explorers_to_the_collectors_trail_without_runaway_pheromone():
    agent = ANTS.with_settings({"panic": 0, "explorer_borrowing": 1, "collector_borrowing": 1})
    state, mind = scene((7, 7), pills=[(6, 7)]), fresh_mind(agent)
    assert {ask(agent, state, mind)[0] for _ in range(300)} == {LEFT}
    assert mind.colonies["trails"]["pheromone"].max() < 200


def test_the_overlay_shows_each_ant_and_then_the_pheromone():
    state, mind = scene((7, 7), ((4, 7), RIGHT, 0)), fresh_mind(ANTS)
    first, dead, last = (ANTS.explain(state, GAME.world, mind, step) for step in (0, 17, -1))
    assert first.steps == 33
    assert first.caption.startswith("Collector 1 of 16 sets off right")
    assert "could be caught" in dead.caption
    assert last.caption.endswith("She follows the best explorer right.")
    labels = {label.split()[0] for layer in last.layers for label in layer["labels"] or ()}
    assert {"collector", "explorer"} <= labels
