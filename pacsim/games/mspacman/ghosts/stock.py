"""The simulator's five ghost teams, and the reversing ghosts of the cellular-automaton report."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import inline, kernel
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.rng import below, chance
from pacsim.core.seat import Controller, mind
from pacsim.games.mspacman.paths import (
    away_from,
    distance,
    forward_moves,
    maze_of,
    opposite,
    random_move,
    towards,
)
from pacsim.games.mspacman.senses import nearest_power_pill
from pacsim.games.mspacman.state import GHOSTS, NEUTRAL, NOWHERE, TURN_BACK

BLINKY, PINKY, INKY, SUE = range(GHOSTS)
NEAR_POWER_PILL = 15
CROWDED_SUM, ATTACK_RANGE = 180, 10


@inline
def chase(ghost: Record, maze: Record, target: int) -> int:
    return towards(maze, ghost.node, target, forward_moves(maze, ghost.node, ghost.heading))


@inline
def flee(ghost: Record, maze: Record, threat: int) -> int:
    return away_from(maze, ghost.node, threat, forward_moves(maze, ghost.node, ghost.heading))


@kernel
def is_afraid(ghost: Record, state: Record, maze: Record) -> bool:
    power_pill = nearest_power_pill(state, maze, state.pac)
    return ghost.edible_time > 0 or (
        power_pill != NOWHERE and distance(maze, power_pill, state.pac) < NEAR_POWER_PILL
    )


@kernel
def chase_through_walls(ghost: Record, maze: Record, target: int, euclidean: bool) -> int:
    best, least, allowed = NEUTRAL, 2**30, forward_moves(maze, ghost.node, ghost.heading)
    for move in range(4):
        if allowed >> move & 1:
            node = maze.neighbour[ghost.node, move]
            dx, dy = abs(maze.x[node] - maze.x[target]), abs(maze.y[node] - maze.y[target])
            gap = dx * dx + dy * dy if euclidean else dx + dy
            if gap < least:
                best, least = move, gap
    return best


@inline
def _is_crowded(state: Record, maze: Record) -> bool:
    total = 0  # a ghost in the lair adds the table's -1, as in the original
    for first in range(GHOSTS):
        for second in range(first):
            total += distance(maze, state.ghosts[first].node, state.ghosts[second].node)
    return total < CROWDED_SUM


@kernel
def random_request(state: Record, world: Record, mind: Record) -> int:
    return below(mind.rng, NEUTRAL + 1)


@kernel
def reversing_request(state: Record, world: Record, mind: Record) -> int:
    ghost = state.ghosts[state.deciding]
    move = random_move(mind.rng, maze_of(state, world).exits[ghost.node])
    return TURN_BACK if move == opposite(ghost.heading) else move


@kernel
def aggressive_request(state: Record, world: Record, mind: Record) -> int:
    return chase(state.ghosts[state.deciding], maze_of(state, world), state.pac)


@kernel
def starter_request(state: Record, world: Record, mind: Record) -> int:
    ghost, maze = state.ghosts[state.deciding], maze_of(state, world)
    if is_afraid(ghost, state, maze):
        return flee(ghost, maze, state.pac)
    if chance(mind.rng, mind.consistency):
        return chase(ghost, maze, state.pac)
    return random_move(mind.rng, forward_moves(maze, ghost.node, ghost.heading))


@kernel
def legacy_request(state: Record, world: Record, mind: Record) -> int:
    ghost, maze = state.ghosts[state.deciding], maze_of(state, world)
    if state.deciding == BLINKY:
        return chase(ghost, maze, state.pac)
    if state.deciding == SUE:
        return random_request(state, world, mind)
    return chase_through_walls(ghost, maze, state.pac, state.deciding == PINKY)


@kernel
def legacy2_request(state: Record, world: Record, mind: Record) -> int:
    ghost, maze = state.ghosts[state.deciding], maze_of(state, world)
    if _is_crowded(state, maze) and distance(maze, state.pac, ghost.node) >= ATTACK_RANGE:
        return chase(ghost, maze, maze.homes[state.deciding])
    return flee(ghost, maze, state.pac) if is_afraid(ghost, state, maze) else chase(ghost, maze, state.pac)


@dataclass(frozen=True, kw_only=True)
class Random(Agent):
    """Asks for any of the five moves. Most are refused, so these ghosts tend to go straight on."""

    name = "random"
    controller = Controller(random_request)


@dataclass(frozen=True, kw_only=True)
class Reversing(Agent):
    """Takes any open direction at a junction, backwards included, as the automaton report describes."""

    name = "reversing"
    controller = Controller(reversing_request)


@dataclass(frozen=True, kw_only=True)
class Aggressive(Agent):
    """Always takes the shortest path to her, even when edible."""

    name = "aggressive"
    controller = Controller(aggressive_request)


@dataclass(frozen=True, kw_only=True)
class Starter(Agent):
    """Flees when edible or when she is near a power pill; otherwise usually chases."""

    name = "starter"
    controller = Controller(starter_request, mind(consistency=np.float64))
    consistency: float = parameter(0.9, 0, 1, doc="how often a ghost chases instead of turning at random")


@dataclass(frozen=True, kw_only=True)
class Legacy(Agent):
    """Three ghosts chase, by path, Euclidean and Manhattan distance. The fourth is random."""

    name = "legacy"
    controller = Controller(legacy_request)


@dataclass(frozen=True, kw_only=True)
class Legacy2(Agent):
    """Spreads out when crowded, flees when afraid, and otherwise chases."""

    name = "legacy2"
    controller = Controller(legacy2_request)
