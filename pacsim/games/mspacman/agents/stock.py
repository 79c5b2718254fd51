"""The three controllers that came with the simulator."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import inline, kernel
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.seat import Controller, mind
from pacsim.games.mspacman.paths import (
    away_from,
    distance,
    forward_moves,
    index,
    maze_of,
    random_move,
    towards,
)
from pacsim.games.mspacman.senses import is_hunting, nearest_ghost, nearest_pill
from pacsim.games.mspacman.state import GHOSTS, NEUTRAL, NOWHERE


@kernel
def wander(state: Record, world: Record, mind: Record) -> int:
    maze = maze_of(state, world)
    move = maze.onward[index(state.pac), index(state.heading)]
    return move if move != NEUTRAL else random_move(mind.rng, forward_moves(maze, state.pac, state.heading))


@inline
def towards_nearest_pill(state: Record, maze: Record) -> int:
    pill = nearest_pill(state, maze, state.pac, True)
    return NEUTRAL if pill == NOWHERE else towards(maze, state.pac, pill, maze.exits[state.pac])


@kernel
def graze(state: Record, world: Record, mind: Record) -> int:
    return towards_nearest_pill(state, maze_of(state, world))


@kernel
def flee_hunt_or_graze(state: Record, world: Record, mind: Record) -> int:
    maze = maze_of(state, world)
    for number in range(GHOSTS):  # the first ghost in range, not the nearest
        ghost = state.ghosts[number]
        if is_hunting(ghost) and distance(maze, state.pac, ghost.node) < mind.danger:
            return away_from(maze, state.pac, ghost.node, maze.exits[state.pac])
    prey = nearest_ghost(state, maze, state.pac, True)
    if prey != NOWHERE:
        return towards(maze, state.pac, prey, maze.exits[state.pac])
    return towards_nearest_pill(state, maze)


@dataclass(frozen=True, kw_only=True)
class Random(Agent):
    """Turns at random, and never back."""

    name = "random"
    controller = Controller(wander)


@dataclass(frozen=True, kw_only=True)
class NearestPill(Agent):
    """Heads for the nearest pill or power pill, whatever the ghosts do."""

    name = "nearest-pill"
    controller = Controller(graze)


@dataclass(frozen=True, kw_only=True)
class Starter(Agent):
    """Flees a ghost that is close; otherwise chases an edible one, or else the nearest pill."""

    name = "starter"
    controller = Controller(flee_hunt_or_graze, mind(danger=np.int32))
    danger: int = parameter(20, 0, 100, doc="she flees a ghost nearer than this many steps")
