"""Positions on a small maze, set up by tile, and agents asked about them."""

import numpy as np

from pacsim.core.records import blank
from pacsim.games import mspacman
from pacsim.games.mspacman.rules import new_game
from pacsim.games.mspacman.state import LEFT, NODES_PER_TILE, STATE

GAME = mspacman.Game(
    mazes="""
###############
#o...........o#
#.###.###.###.#
#.###.###.###.#
#......G......#
#.###.###.###.#
#.###.###.###.#
#......S......#
###############
"""
)
LAYOUT = GAME.layouts[0]
MAZE = LAYOUT.maze
RING = mspacman.Game(mazes="#######\n#S...o#\n#.###.#\n#...G.#\n#######")


def at(column, row):
    return int(
        np.flatnonzero((LAYOUT.points[:-1] == np.multiply((column, row), NODES_PER_TILE)).all(axis=1))[0]
    )


def scene(pac, *ghosts, heading=LEFT, pills=None):
    """Each ghost is (tile, heading, edible time); the rest stay in the lair. `pills` are those left."""
    state = blank(STATE)
    new_game(state, GAME.world)
    state.pac, state.heading = at(*pac), heading
    state.ghosts["lair_time"] = 1000
    for number, (tile, *rest) in enumerate(ghosts):
        state.ghosts[number] = (at(*tile), *rest, 0)
    left = [MAZE.pill_at[at(*tile)] for tile in pills] if pills else range(len(LAYOUT.all_pills))
    left = [int(pill) for pill in left if pill != MAZE.pill_at[state.pac]]
    state.pill_bits = 0
    state.pill_bits[0] = sum(1 << pill for pill in left)
    state.pills_left = sum(pill < MAZE.pills for pill in left)
    state.power_pills_left = len(left) - state.pills_left
    return state


def fresh_mind(agent):
    mind = blank(agent.controller.mind)
    agent.prepare(mind)
    return mind


def ask(agent, state, mind=None):
    """Its move, and its mind afterwards."""
    mind = fresh_mind(agent) if mind is None else mind
    return agent.controller.decide(state, GAME.world, mind), mind
