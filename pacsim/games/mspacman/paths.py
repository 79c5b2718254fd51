"""Moves and distances in a maze. A set of moves is an int with a bit for each direction."""

from typing import Any

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.pointers import record_at
from pacsim.core.records import Record
from pacsim.core.rng import below
from pacsim.games.mspacman.state import FAR, MAZE, NEUTRAL

_OPPOSITE = np.array([2, 3, 0, 1, NEUTRAL], np.int8)
_SET_SIZE = np.array([moves.bit_count() for moves in range(16)], np.int8)
_SET_MEMBERS = np.array(
    [([move for move in range(4) if moves >> move & 1] + [NEUTRAL] * 4)[:4] for moves in range(16)], np.int8
)


@inline
def maze_of(state: Record, world: Record) -> Record:
    return record_at(world.mazes[index(state.maze)], MAZE)


@inline
def index(number: int) -> Any:
    """A node or move as an unsigned index, for which Numba need not test whether it counts from the end."""
    return np.uint32(number)


@inline
def opposite(move: int) -> int:
    return _OPPOSITE[move]


@inline
def includes(moves: int, move: int) -> bool:
    """Any int may be given as the move."""
    return (move >= 0) & (move < NEUTRAL) & (moves >> (move & 3) & 1 == 1)


@inline
def count_moves(moves: int) -> int:
    return _SET_SIZE[moves]


@inline
def nth_move(moves: int, place: int) -> int:
    return _SET_MEMBERS[moves, place]


@inline
def forward_moves(maze: Record, node: int, heading: int) -> int:
    """The open directions other than backwards."""
    return maze.exits[index(node)] & ~(1 << opposite(heading))


@inline
def is_junction(maze: Record, node: int) -> bool:
    return count_moves(maze.exits[index(node)]) > 2


@inline
def random_move(rng: Record, moves: int) -> int:
    return nth_move(moves, below(rng, count_moves(moves)))


@inline
def distance(maze: Record, origin: int, node: int) -> int:
    """Steps along the shortest path; -1 between the lair and elsewhere. Fastest when the origin repeats."""
    return maze.distances[index(origin * maze.nodes + node)]


@inline
def towards(maze: Record, node: int, target: int, moves: int) -> int:
    """The first of these moves that ends nearest the target."""
    best, least = NEUTRAL, FAR
    for move in range(4):
        if moves >> move & 1:
            steps = distance(maze, target, maze.neighbour[index(node), move])
            if steps < least:
                best, least = move, steps
    return best


@inline
def away_from(maze: Record, node: int, threat: int, moves: int) -> int:
    """The first of these moves that ends furthest from the threat."""
    best, most = NEUTRAL, -FAR
    for move in range(4):
        if moves >> move & 1:
            steps = distance(maze, threat, maze.neighbour[index(node), move])
            if steps > most:
                best, most = move, steps
    return best
