"""Runs any tree without compiling it: a walk from the root to one leaf, whose action gives the move."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.core.seat import mind
from pacsim.core.trees import MAX_NODES, subtree_end
from pacsim.games.mspacman.paths import away_from, distance, maze_of, towards
from pacsim.games.mspacman.safety import LOOKOUT, gets_there_first, safest_move, watch_ghosts
from pacsim.games.mspacman.senses import nearest_ghost, nearest_pill, nearest_power_pill, ranked
from pacsim.games.mspacman.state import FAR, GHOSTS, NEUTRAL, NOWHERE
from pacsim.games.mspacman.trees import language as op
from pacsim.games.mspacman.trees.language import MAX_DISTANCE

_PROGRAMS = 1 + len(op.SUB_AGENTS)
_UNKNOWN = -2

TREE_MIND = mind(
    danger=np.int32,
    lookahead=np.int32,
    # This tick's readings. The nearest pill is the dear one, so it is found only when it is needed.
    pill=np.int32,
    energizer=np.int32,
    any_edible=np.bool_,
    values=(np.int16, 256),  # of each number terminal, by its code
    lookout=LOOKOUT,
    # The main tree, then the sub-agents' trees.
    roots=(np.int32, _PROGRAMS),
    otherwise=(np.int16, _PROGRAMS * MAX_NODES),  # for each function, where its second branch starts
    code=(np.uint8, _PROGRAMS * MAX_NODES),
)


@kernel
def is_runnable(code: bytes) -> bool:
    """Whether these codes are one whole, well-typed tree, as those that were parsed or bred always are."""
    actions, numbers = 1, 0  # still to come
    for symbol in code:
        is_number = op.DIS_PILL <= symbol < op.TO_PILL or op.ZERO <= symbol <= op.ZERO + MAX_DISTANCE
        if actions == 0 or is_number != (numbers > 0) or symbol > op.ZERO + MAX_DISTANCE:
            return False
        if is_number:
            numbers -= 1
        else:
            actions += 1 if symbol <= op.IS_TO_ENERGIZER_SAFE else -1
            numbers = 2 if symbol == op.IF_LESS_EQ else 0
    return actions == 0 and len(code) <= MAX_NODES


@kernel
def load(mind: Record, code: bytes, arities: bytes) -> None:
    """Take in the codes of the main tree and the sub-agents, one after another."""
    for node in range(len(code)):
        mind.code[node] = code[node]
        if arities[code[node]]:
            mind.otherwise[node] = subtree_end(code, arities, _first_branch(mind, node))
    for program in range(1, _PROGRAMS):
        mind.roots[program] = subtree_end(code, arities, np.int64(mind.roots[program - 1]))  # type: ignore[arg-type]
    for constant in range(MAX_DISTANCE + 1):
        mind.values[op.ZERO + constant] = constant


@inline
def _first_branch(mind: Record, node: int) -> int:
    return node + 3 if mind.code[node] == op.IF_LESS_EQ else node + 1


@inline
def _reading(maze: Record, origin: int, node: int) -> int:
    return MAX_DISTANCE if node == NOWHERE else min(distance(maze, origin, node), MAX_DISTANCE)


@inline
def _ghost_reading(state: Record, maze: Record, number: int) -> int:
    ghost = state.ghosts[number]
    return MAX_DISTANCE if ghost.lair_time > 0 else min(distance(maze, state.pac, ghost.node), MAX_DISTANCE)


@inline
def sense(state: Record, maze: Record, mind: Record) -> None:
    readings = (
        _ghost_reading(state, maze, 0),
        _ghost_reading(state, maze, 1),
        _ghost_reading(state, maze, 2),
        _ghost_reading(state, maze, 3),
    )
    edible, hunting, values = FAR, MAX_DISTANCE, mind.values
    for number in range(GHOSTS):
        if state.ghosts[number].edible_time > 0:
            edible = min(edible, readings[number])
        else:
            hunting = min(hunting, readings[number])
    values[op.DIS_GHOST], values[op.DIS_2ND_GHOST], values[op.DIS_3RD_GHOST], _ = ranked(readings)
    values[op.DIS_EDIBLE], values[op.DIS_UNEDIBLE] = min(edible, MAX_DISTANCE), hunting
    mind.any_edible, mind.pill = edible < FAR, _UNKNOWN
    mind.energizer = nearest_power_pill(state, maze, state.pac)
    values[op.DIS_ENERGIZER] = _reading(maze, state.pac, mind.energizer)


@inline
def _find_pill(state: Record, maze: Record, mind: Record) -> None:
    if mind.pill == _UNKNOWN:
        mind.pill = nearest_pill(state, maze, state.pac, state.pills_left == 0)
        mind.values[op.DIS_PILL] = _reading(maze, state.pac, mind.pill)


@inline
def _holds(state: Record, maze: Record, mind: Record, node: int) -> bool:
    function = mind.code[node]
    if function == op.IF_LESS_EQ:
        first, second = mind.code[node + 1], mind.code[node + 2]
        if min(first, second) == op.DIS_PILL:
            _find_pill(state, maze, mind)
        return mind.values[first] <= mind.values[second]
    if function == op.IS_EDIBLE:
        return mind.any_edible
    if function == op.IS_IN_DANGER:
        return mind.values[op.DIS_UNEDIBLE] <= mind.danger
    if function == op.IS_ENERGIZERS_CLEARED:
        return mind.energizer == NOWHERE
    return mind.energizer != NOWHERE and gets_there_first(state, maze, mind.energizer)


@inline
def _walk(state: Record, maze: Record, mind: Record, leaves: np.ndarray | None) -> int:
    """The action that is reached. `leaves` is told the main tree's leaf and the last one."""
    node, in_main = 0, True
    while True:
        symbol = mind.code[node]
        if symbol <= op.IS_TO_ENERGIZER_SAFE:
            node = _first_branch(mind, node) if _holds(state, maze, mind, node) else mind.otherwise[node]
            continue
        if leaves is not None:
            leaves[0], leaves[1], in_main = node if in_main else leaves[0], node, False
        if symbol < op.FIRST_SUB_AGENT:
            return symbol
        node = mind.roots[1 + symbol - op.FIRST_SUB_AGENT]


@inline
def _target(state: Record, maze: Record, mind: Record, action: int) -> int:
    if action == op.TO_PILL:
        _find_pill(state, maze, mind)
        return mind.pill
    if action == op.TO_EDIBLE_GHOST or action == op.FROM_GHOST:
        return nearest_ghost(state, maze, state.pac, action == op.TO_EDIBLE_GHOST)
    return mind.energizer


@kernel
def follow_tree(state: Record, world: Record, mind: Record) -> int:
    """An action whose subject is not there asks for nothing, so she runs on until a wall stops her."""
    maze = maze_of(state, world)
    sense(state, maze, mind)
    action = _walk(state, maze, mind, None)
    if action == op.TO_SAFETY:
        watch_ghosts(state, maze, mind.lookout)
        return safest_move(state, maze, mind.lookout, mind.lookahead)
    target = _target(state, maze, mind, action)
    if target == NOWHERE:
        return NEUTRAL
    if action == op.FROM_GHOST or action == op.FROM_ENERGIZER:
        return away_from(maze, state.pac, target, maze.exits[state.pac])
    return towards(maze, state.pac, target, maze.exits[state.pac])


@kernel
def leaves_reached(states: np.ndarray, world: Record, mind: Record) -> np.ndarray:
    """For each state, the main tree's leaf and the last leaf. The mind keeps the last state's readings."""
    leaves = np.zeros((len(states), 2), np.int64)
    for index in range(len(states)):
        state = states[index]
        maze = maze_of(state, world)
        sense(state, maze, mind)
        _find_pill(state, maze, mind)
        _walk(state, maze, mind, leaves[index])
    return leaves
