"""The automaton itself: a cell for each node of the maze, seeded afresh every tick and updated in step.

Two shortcuts leave her neighbours exactly as a sweep of the whole maze would. Only cells that have just
changed act, and only cells near enough for their value to reach her in the updates that remain.
"""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.core.rng import bits, uniform_at
from pacsim.games.mspacman.automaton.table import EDIBLE, EMPTY, GHOST, PAC, PILL, POWER_PILL, RULE_TABLE
from pacsim.games.mspacman.paths import distance, forward_moves
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.senses import is_hunting, pill_by_rank
from pacsim.games.mspacman.state import GHOSTS, MAX_NODES, NEUTRAL

CELL = record(
    strength=np.float32,
    claim_strength=np.float32,
    value=np.uint8,
    heading=np.uint8,  # the way its value was travelling, so that it need not try the cell behind
    claim=np.uint8,  # the value that it will take when this update ends, or EMPTY
    claim_heading=np.uint8,
    fixed=np.bool_,
)
NODE_LIST = record(length=np.uint32, nodes=(np.uint16, MAX_NODES))  # unsigned indices are quicker
GRID = record(
    rules=RULE_TABLE,
    decay=np.float64,
    noise=np.float64,
    solid_ghosts=np.bool_,
    noise_key=np.uint64,
    cells=(CELL, MAX_NODES),
    filled=NODE_LIST,  # every cell that is not empty
    acting=NODE_LIST,
    claimed=NODE_LIST,
)


@inline
def _append(to: Record, node: int) -> None:
    to.nodes[to.length] = node
    to.length += 1


@kernel
def seed(grid: Record, state: Record, maze: Record, reach: int, rng: Record) -> None:
    """Clear the grid, then put a source on everything within `reach` steps of her."""
    for index in range(grid.filled.length):
        cell = grid.cells[grid.filled.nodes[index]]
        cell.value, cell.strength, cell.fixed = EMPTY, 0, False
    grid.filled.length = grid.acting.length = 0
    grid.noise_key = bits(rng)
    _put_source(grid, state.pac, PAC, True)
    for number in range(GHOSTS):  # the first source on a node keeps it
        ghost = state.ghosts[number]
        if is_hunting(ghost) and grid.solid_ghosts and distance(maze, state.pac, ghost.node) <= reach:
            _put_source(grid, ghost.node, GHOST, True)
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        if ghost.edible_time > 0 and distance(maze, state.pac, ghost.node) <= reach:
            _put_source(grid, ghost.node, EDIBLE, False)
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        if is_hunting(ghost) and distance(maze, state.pac, ghost.node) <= reach:
            _put_source(grid, ghost.node, GHOST, False)
    _seed_pills(grid, state, maze, reach)


@inline
def _seed_pills(grid: Record, state: Record, maze: Record, reach: int) -> None:
    for rank in range(maze.pills + maze.power_pills):
        pill = pill_by_rank(maze, state.pac, rank)
        if distance(maze, state.pac, maze.pill_node[pill]) > reach:
            break
        if has_pill(state, pill):
            _put_source(grid, maze.pill_node[pill], PILL if pill < maze.pills else POWER_PILL, False)


@inline
def _put_source(grid: Record, node: int, value: int, fixed: bool) -> None:
    cell = grid.cells[node]
    if cell.value == EMPTY:
        cell.value, cell.strength, cell.heading, cell.fixed = value, 1, NEUTRAL, fixed
        _append(grid.filled, node)
        _append(grid.acting, node)


@inline
def update(grid: Record, maze: Record, pac: int, reach: int) -> bool:
    """One synchronous update of the cells within `reach` steps of her. Returns whether any changed."""
    acting = grid.acting if grid.rules.ranked else grid.filled
    for index in range(acting.length):
        node = acting.nodes[index]
        cell = grid.cells[node]
        moves = np.uint8(forward_moves(maze, node, cell.heading) if grid.rules.ranked else maze.exits[node])
        while moves:
            move = trailing_zeros(moves)
            moves &= moves - np.uint8(1)
            other: Any = np.uint16(maze.neighbour[node, move])
            if dominates(grid, cell, grid.cells[other]) and distance(maze, pac, other) <= reach:
                claim(grid, other, cell.value, passed_on(grid, node, other), move)
    return commit(grid)


@inline
def dominates(grid: Record, cell: Record, other: Record) -> bool:
    return (grid.rules.victims[cell.value] >> other.value & 1 == 1) & (not other.fixed)


@inline
def passed_on(grid: Record, node: int, other: int) -> np.float32:
    """The report's D = PD - PD/10 + R * PD/1000. R is drawn once a tick for each link, in any order."""
    chance = uniform_at(grid.noise_key, node * MAX_NODES + other) - 0.5
    return np.float32(grid.cells[node].strength * (1 - grid.decay + chance * grid.noise))


@inline
def claim(grid: Record, node: int, value: int, strength: np.float32, heading: int) -> None:
    """Ask for a cell. A value replaces itself only when stronger; of rival claims the mightier wins."""
    cell = grid.cells[node]
    if value == cell.value and strength <= cell.strength:
        return
    if cell.claim == EMPTY:
        _append(grid.claimed, node)
    elif grid.rules.might[value] < grid.rules.might[cell.claim] or (
        value == cell.claim and strength <= cell.claim_strength
    ):
        return
    cell.claim, cell.claim_strength, cell.claim_heading = value, strength, heading


@inline
def commit(grid: Record) -> bool:
    """Every claimed cell takes its new value, and will act next. Returns whether there were any."""
    changed = grid.claimed.length
    for index in range(changed):
        node = grid.acting.nodes[index] = grid.claimed.nodes[index]
        cell = grid.cells[node]
        if cell.value == EMPTY:
            _append(grid.filled, node)
        cell.value, cell.strength, cell.heading = cell.claim, cell.claim_strength, cell.claim_heading
        cell.claim = EMPTY
    grid.acting.length, grid.claimed.length = changed, 0
    return changed > 0


@kernel
def run(grid: Record, state: Record, maze: Record, updates: int, margin: int, rng: Record) -> None:
    """Seed and update. Afterwards the cells within `margin` steps of her are exact; 1 is her neighbours."""
    seed(grid, state, maze, updates + margin, rng)
    for remaining in range(updates - 1, -1, -1):
        if not update(grid, maze, state.pac, remaining + margin):
            break
