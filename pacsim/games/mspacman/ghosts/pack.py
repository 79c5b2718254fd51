"""A ghost team whose tactics are numbers, so that they can be evolved."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import inline, kernel
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import Record, clone
from pacsim.core.rng import uniform
from pacsim.core.seat import Controller, mind
from pacsim.games.mspacman import sprites
from pacsim.games.mspacman.drawing import node_pixels, view_maze
from pacsim.games.mspacman.paths import distance, forward_moves, includes, maze_of, nth_move, opposite
from pacsim.games.mspacman.senses import is_hunting, nearest_power_pill
from pacsim.games.mspacman.state import GHOST_NAMES, GHOSTS, NEUTRAL, NOWHERE

JOBS = ("leads", "supports", "flees")
LEADS, SUPPORTS, FLEES = range(len(JOBS))
_ELBOW_ROOM = 40  # a teammate further off than this is out of mind
_FLANK_STEPS = 100  # the detour that a `flank` of 1 is worth

_WEIGHTS = ("chase", "cut_off", "cut_back", "guard", "flank", "spread", "flee", "scatter")
_MIND = mind(**dict.fromkeys((*_WEIGHTS, "wary", "bold", "whim"), np.float64))


@inline
def _steps_by(maze: Record, node: int, move: int, target: int) -> int:
    """Steps to a target for a ghost that starts with this move, and so must follow it to a junction."""
    corridor = maze.corridors[node, move]
    for way in range(4):
        if includes(maze.exits[target], way):
            rest = maze.corridors[target, way]
            if rest.end == corridor.end and rest.heading == corridor.heading and rest.steps < corridor.steps:
                return corridor.steps - rest.steps
    return corridor.steps + distance(maze, target, corridor.end)


@inline
def _junctions_around(state: Record, maze: Record) -> tuple[int, int]:
    """The junction that she is heading for, and the one that she would run back to."""
    exits = maze.exits[state.pac]
    onward = forward_moves(maze, state.pac, state.heading)
    ahead = state.heading if includes(exits, state.heading) else nth_move(onward, 0)
    behind = opposite(state.heading)
    behind = behind if includes(exits, behind) else nth_move(exits & ~(1 << ahead), 0)
    return maze.corridors[state.pac, ahead].end, maze.corridors[state.pac, behind].end


@inline
def _job(state: Record, maze: Record, number: int, mind: Record) -> int:
    ghost = state.ghosts[number]
    gap = distance(maze, state.pac, ghost.node)
    if ghost.edible_time > mind.bold * gap:
        return FLEES
    power_pill = nearest_power_pill(state, maze, state.pac)
    if power_pill != NOWHERE and distance(maze, power_pill, state.pac) < mind.wary:
        return FLEES
    for other in range(GHOSTS):
        mate = state.ghosts[other]
        if is_hunting(mate) and (distance(maze, state.pac, mate.node), other) < (gap, number):
            return SUPPORTS
    return LEADS


@inline
def _company(state: Record, maze: Record, number: int, move: int) -> tuple[int, bool]:
    """The room that a move leaves to the nearest teammate, and whether it follows one on its way to her."""
    node, room, follows = state.ghosts[number].node, _ELBOW_ROOM, False
    route = _steps_by(maze, node, move, state.pac)
    for other in range(GHOSTS):
        mate = state.ghosts[other]
        if other != number and mate.lair_time == 0:
            to_mate = _steps_by(maze, node, move, mate.node)
            room = min(room, to_mate)
            follows |= is_hunting(mate) and to_mate + distance(maze, state.pac, mate.node) <= route
    return room, follows


@inline
def _worth(state: Record, maze: Record, number: int, move: int, job: int, mind: Record) -> float:
    """In steps: each weight prices a step towards or away from something."""
    node = state.ghosts[number].node
    to_her = _steps_by(maze, node, move, state.pac)
    if job == LEADS:
        return -float(to_her)
    room, follows = _company(state, maze, number, move)
    if job == FLEES:
        return mind.flee * to_her + mind.scatter * room
    ahead, behind = _junctions_around(state, maze)
    cost = mind.chase * to_her + mind.flank * _FLANK_STEPS * follows - mind.spread * room
    cost += mind.cut_off * _steps_by(maze, node, move, ahead)
    cost += mind.cut_back * _steps_by(maze, node, move, behind)
    power_pill = nearest_power_pill(state, maze, state.pac)
    if power_pill != NOWHERE:
        cost += mind.guard * _steps_by(maze, node, move, power_pill)
    return -cost


@kernel
def pack_request(state: Record, world: Record, mind: Record) -> int:
    maze, number = maze_of(state, world), state.deciding
    ghost, job = state.ghosts[number], _job(state, maze, number, mind)
    best, most = NEUTRAL, -np.inf
    for move in range(4):
        if includes(forward_moves(maze, ghost.node, ghost.heading), move):
            worth = _worth(state, maze, number, move, job, mind) + mind.whim * uniform(mind.rng)
            if worth > most:
                best, most = move, worth
    return best


@kernel
def _intention(state: Record, world: Record, number: int, mind: Record) -> tuple[int, list[int]]:
    """A ghost's job, and its path through its next choice to the junction after, were all else to freeze."""
    maze, ghost = maze_of(state, world), state.ghosts[number]
    job, path, choices = _job(state, maze, number, mind), [int(ghost.node)], 0
    state.deciding = number
    while len(path) < maze.nodes and ghost.node != state.pac:
        move = maze.onward[ghost.node, ghost.heading]
        if move == NEUTRAL:
            if choices:
                break
            move, choices = pack_request(state, world, mind), 1
        ghost.node, ghost.heading = maze.neighbour[ghost.node, move], move
        path.append(int(ghost.node))
    return job, path


@dataclass(frozen=True, kw_only=True)
class Pack(Agent):
    """The nearest hunter leads the chase, the others weigh ways to surround her, and the frightened flee."""

    name = "pack"
    controller = Controller(pack_request, _MIND)
    chase: float = parameter(1.0, -1, 1, doc="a supporter's pull towards her")
    cut_off: float = parameter(0.0, -1, 1, doc="its pull towards the junction ahead of her")
    cut_back: float = parameter(0.0, -1, 1, doc="its pull towards the junction behind her")
    guard: float = parameter(0.0, -1, 1, doc="its pull towards the power pill nearest to her")
    flank: float = parameter(0.0, -1, 1, doc="its dislike of following a teammate's way to her")
    spread: float = parameter(0.0, -1, 1, doc="its push away from the nearest teammate")
    flee: float = parameter(1.0, -1, 1, doc="a fleeing ghost's push away from her")
    scatter: float = parameter(0.0, -1, 1, doc="its push away from the nearest teammate")
    wary: float = parameter(0.0, 0, 60, doc="all flee when she is fewer steps than this from a power pill")
    bold: float = parameter(
        0.0, 0, 3, doc="an edible ghost hunts once its ticks left per step to her fall to this"
    )
    whim: float = parameter(0.0, 0, 40, doc="the most that chance adds to the worth of a way, in steps")

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        """Each ghost's job and the way that it means to go. Whims are left out, as they are yet to come."""
        maze, overlay, jobs = view_maze(sight, board), Overlay(), []
        mind.whim = 0
        for number in np.flatnonzero(sight["ghosts"]["lair_time"] == 0).tolist():
            job, path = _intention(clone(sight), board, number, mind)
            jobs.append(f"{GHOST_NAMES[number]} {JOBS[job]}")
            points = node_pixels(maze, path[::2]) + 3 * number - 4.5  # side by side where paths coincide
            overlay.marks("disc", points, sprites.GHOST_COLOURS[number], 5, [jobs[-1]] * len(points))
        overlay.caption = (", ".join(jobs) or "All are in the lair") + "."
        return overlay
