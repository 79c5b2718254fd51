import numpy as np
import pytest

import pacsim
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.pambush import PATH_COSTS, Pambush
from pacsim.games.mspacman.state import DOWN, LEFT, RIGHT, UP
from tests.rules_and_ants.scenes import GAME, LAYOUT, MAZE, ask, at, fresh_mind, scene

FREE = Pambush(**dict.fromkeys(PATH_COSTS, 0))
NO_POWER = [(5, 7), (10, 7)]


@pytest.mark.parametrize(
    ("state", "rule", "move"),
    [
        (scene((3, 1), ((13, 7), UP, 0)), 1, LEFT),
        (scene((3, 1), ((6, 1), LEFT, 0)), 2, LEFT),
        (scene((3, 7), ((6, 7), LEFT, 0)), 3, LEFT),
        (scene((7, 7), ((1, 7), RIGHT, 0), ((11, 7), RIGHT, 100)), 4, RIGHT),
        (scene((7, 7), ((3, 7), RIGHT, 0), pills=NO_POWER), 5, RIGHT),
        (scene((7, 7), ((11, 7), RIGHT, 100)), 6, RIGHT),
        (scene((7, 7), pills=NO_POWER), 7, LEFT),
    ],
)
def test_each_rule_has_its_scene(state, rule, move):
    agent = Pambush(**({} if rule == 7 else {"bare_cost": 0}))
    chosen, mind = ask(agent, state)
    assert (mind.rule, chosen) == (rule, move)
    overlay = agent.explain(state, GAME.world, fresh_mind(agent), -1)
    assert next(line for line, lit in overlay.panel if lit).startswith(f"{rule}.")


def test_she_waits_beside_the_power_pill_and_takes_it_when_a_ghost_is_close():
    state, bait = scene((4, 1), ((13, 4), LEFT, 0)), at(1, 1)

    def steps_to_the_bait_after(ticks):
        for _ in range(ticks):
            state.heading = ask(Pambush(), state)[0]
            state.pac = MAZE.neighbour[state.pac, state.heading]
        return MAZE.distances[bait * MAZE.nodes + state.pac]

    assert [steps_to_the_bait_after(ticks) for ticks in (11, 1, 1, 1)] == [1, 2, 1, 2]
    state.ghosts["node"][0] = at(4, 1)
    assert steps_to_the_bait_after(2) == 0


def test_with_no_costs_the_cheapest_pill_is_the_nearest():
    rng, tiles = np.random.default_rng(0), (LAYOUT.points[LAYOUT.pills] // 4).tolist()
    for _ in range(100):
        pac, *pills = rng.permutation(tiles)[:4].tolist()
        router = ask(FREE, scene(pac, pills=pills))[1].router
        nearest = min(MAZE.distances[at(*pac) * MAZE.nodes + at(*pill)] for pill in pills)
        assert (router.best.time, router.best.cost) == (nearest, nearest / 4)


@pytest.mark.parametrize(
    ("cost", "state", "free_move", "price"),
    [
        ("turn_back_cost", scene((7, 7), pills=[(9, 7), (4, 7)]), RIGHT, 5),
        ("corner_cost", scene((1, 4), heading=RIGHT, pills=[(1, 6), (4, 4)]), DOWN, 5),
        ("power_pill_cost", scene((1, 4), ((13, 7), UP, 99), pills=[(1, 1), (2, 1)]), UP, 50),
        ("ghost_cost", scene((7, 7), ((3, 7), RIGHT, 0), pills=NO_POWER), LEFT, 500),
        ("receding_cost", scene((7, 7), ((3, 7), LEFT, 0), pills=NO_POWER), LEFT, 500),
        ("cut_off_cost", scene((7, 7), ((4, 7), RIGHT, 0), pills=NO_POWER), LEFT, 500),
    ],
)
def test_each_cost_turns_her_from_the_nearest_pill(cost, state, free_move, price):
    assert ask(FREE, state)[0] == free_move
    assert ask(FREE.with_settings({cost: price}), state)[0] != free_move


def test_a_per_maze_agent_plays_each_maze_as_its_specialist():
    specialists = [Pambush(wait_gap=5, ghost_cost=30), Pambush(hunt_prey=90, corner_cost=0.5)]
    joined = Pambush.per_maze(specialists)
    assert [joined.in_maze(maze) for maze in range(3)] == [*specialists, Pambush()]
    for maze, specialist in enumerate(specialists):
        game = mspacman.Game(ghosts="legacy", first_maze=maze, levels=1)
        assert pacsim.evaluate(game, joined, 3).equals(pacsim.evaluate(game, specialist, 3))
    assert joined.with_settings({"hunt_prey": 150}).in_maze(1).hunt_prey == 150


@pytest.mark.parametrize("count", [1, 18, 17 * 17])
def test_offsets_must_fill_whole_mazes(count):
    with pytest.raises(pacsim.InputError, match="17 numbers for each of up to 16 mazes"):
        Pambush(maze_offsets=[0] * count)
