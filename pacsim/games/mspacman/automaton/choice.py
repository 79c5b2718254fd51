"""Her move, from the cells next to her and nothing else."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.agents.stock import towards_nearest_pill
from pacsim.games.mspacman.automaton.table import EMPTY, GHOST
from pacsim.games.mspacman.paths import count_moves, includes, nth_move, opposite, random_move


@inline
def best_moves(grid: Record, maze: Record, pac: int, moves: int) -> int:
    """Of these moves, those onto the most preferred value: its strongest cell, or the weakest of a ghost."""
    best, best_appeal, best_pull = 0, -1, 0.0
    for move in range(4):
        if includes(moves, move):
            cell = grid.cells[maze.neighbour[pac, move]]
            appeal = grid.rules.appeal[cell.value]
            pull = -cell.strength if cell.value == GHOST else cell.strength
            if appeal > best_appeal or (appeal == best_appeal and pull > best_pull):
                best, best_appeal, best_pull = 1 << move, appeal, pull
            elif appeal == best_appeal and pull == best_pull:
                best |= 1 << move
    return best


@inline
def is_lost(grid: Record, maze: Record, pac: int, best: int) -> bool:
    """Whether the best she can see is several empty cells."""
    return count_moves(best) > 1 and grid.cells[maze.neighbour[pac, nth_move(best, 0)]].value == EMPTY


@kernel
def choose(grid: Record, state: Record, maze: Record, moves: int, fallback: bool, rng: Record) -> int:
    """The best of these moves. Ties are drawn, and never make her turn back."""
    best = best_moves(grid, maze, state.pac, moves)
    if fallback and is_lost(grid, maze, state.pac, best):
        to_pill = towards_nearest_pill(state, maze)
        if includes(best, to_pill):
            return to_pill
    forward = best & ~(1 << opposite(state.heading))
    return random_move(rng, forward if forward else best)
