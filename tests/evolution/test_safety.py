import numpy as np
import pytest

from pacsim.core.records import blank
from pacsim.games import mspacman
from pacsim.games.mspacman.rules import new_game
from pacsim.games.mspacman.safety import (
    LOOKOUT,
    SAFE,
    junction_distance,
    route_safety,
    safest_move,
    watch_ghosts,
)
from pacsim.games.mspacman.state import DOWN, FAR, LEFT, NEUTRAL, RIGHT, STATE, UP

GAME = mspacman.Game()
LAYOUT = GAME.layouts[0]
MAZE = LAYOUT.maze


def walk(node, move):
    """The (node, heading) of each step to the next junction."""
    path = [(LAYOUT.neighbours[node, move], move)]
    while (LAYOUT.neighbours[path[-1][0]] >= 0).sum() == 2:
        node, heading = path[-1]
        move = next(
            m for m in (UP, RIGHT, DOWN, LEFT) if LAYOUT.neighbours[node, m] >= 0 and m != heading ^ 2
        )
        path.append((LAYOUT.neighbours[node, move], move))
    return path


WAYS = [tuple(way) for way in np.argwhere(LAYOUT.neighbours >= 0).tolist()]
LONGEST = max((walk(*way) for way in WAYS), key=len)


def scene(pac, *ghosts):
    """She and some ghosts, each (node, heading, edible time), with the rest shut in the lair."""
    state, lookout = blank(STATE), blank(LOOKOUT)
    new_game(state, GAME.world)
    state.pac, state.heading = pac
    state.ghosts["lair_time"] = 1000
    for number, ghost in enumerate(ghosts):
        state.ghosts[number] = (*ghost, 0)
    watch_ghosts(state, MAZE, lookout)
    return state, MAZE, lookout


def test_the_corridor_table_agrees_with_walking():
    for node, move in WAYS:
        path = walk(node, move)
        assert MAZE.corridors[node, move].tolist() == (path[-1][0], len(path), path[-1][1])
    assert [junction_distance(MAZE, LONGEST[i][0]) for i in (0, 2, -3, -1)] == [1, 3, 2, 0]


def test_with_no_ghost_about_every_route_is_safe_and_she_goes_on():
    view = scene(LONGEST[10])
    onward = LONGEST[11][1]
    assert route_safety(*view, onward, 3, -FAR) == SAFE
    assert safest_move(*view, 3) == onward


@pytest.mark.parametrize(("edible_time", "blocked"), [(0, True), (2, True), (150, False)])
def test_an_oncoming_ghost_blocks_her_corridor_unless_it_stays_edible(edible_time, blocked):
    view = scene(LONGEST[2], (LONGEST[14][0], LONGEST[15][1] ^ 2, edible_time))
    assert (route_safety(*view, LONGEST[3][1], 1, -FAR) <= 0) == blocked
    if blocked:
        assert safest_move(*view, 2) == LONGEST[2][1] ^ 2


def test_a_ghost_behind_her_gives_a_lead_of_their_gap_less_touching_distance():
    view = scene(LONGEST[12], (*LONGEST[3], 0))
    assert route_safety(*view, LONGEST[13][1], 1, -FAR) == 9 - 2


def test_pruning_never_changes_the_safest_move_and_looking_further_never_helps():
    rng = np.random.default_rng(0)
    for _ in range(200):
        pac, *ghosts = (walk(*WAYS[i])[0] for i in rng.integers(len(WAYS), size=5))
        view = scene(pac, *((*ghost, rng.choice([0, 0, 30])) for ghost in ghosts))
        moves = np.flatnonzero(LAYOUT.neighbours[pac[0]] >= 0).tolist()
        leads = {move: [route_safety(*view, move, depth, -2 * FAR) for depth in (1, 3, 6)] for move in moves}
        assert all(lead == sorted(lead, reverse=True) for lead in leads.values())
        assert (best := safest_move(*view, 6)) != NEUTRAL
        assert leads[best][-1] == max(lead[-1] for lead in leads.values())
