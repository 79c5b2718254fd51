"""One tick of a mission: the agent moves, then each zombie."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.core.rng import chance
from pacsim.games.minepac.state import (
    ALIVE,
    CAUGHT,
    DIAMOND_POINTS,
    FELL,
    FULL_STRIDE,
    MOVE_COUNT,
    NOWHERE,
    TICKS_PER_SECOND,
)


@inline
def start(state: Record, board: Record, rng: Record) -> None:
    state.cell, state.heading = board.start, NOWHERE
    state.ticks = state.diamonds = 0
    state.fate = ALIVE
    for number in range(board.diamond_count):
        state.taken[number] = 0
    for number in range(board.zombie_count):
        zombie = state.zombies[number]
        zombie.cell = NOWHERE if chance(rng, board.absent) else board.zombie_homes[number]
        zombie.stride, zombie.chasing = 0, False


@kernel
def step(state: Record, board: Record, rng: Record, move: int) -> None:
    state.ticks += 1
    _move_agent(state, board, rng, move)
    for number in range(board.zombie_count):
        if state.fate == ALIVE and state.zombies[number].cell != NOWHERE:
            _move_zombie(state.zombies[number], state, board, rng)


@inline
def is_over(state: Record, board: Record) -> bool:
    return state.fate != ALIVE or state.ticks >= board.mission_ticks


@inline
def score(state: Record) -> float:
    ticks_survived = state.ticks - (state.fate != ALIVE)
    return round(DIAMOND_POINTS * state.diamonds + ticks_survived / TICKS_PER_SECOND, 1)


@inline
def at_junction(state: Record, board: Record) -> bool:
    return state.ticks == 0 or board.cells[state.cell].is_junction


@inline
def squared_distance(board: Record, first: int, second: int) -> int:
    """In a straight line, over the lava."""
    here, there = board.cells[first], board.cells[second]
    return (here.x - there.x) ** 2 + (here.y - there.y) ** 2


@inline
def move_towards(board: Record, source: int, target: int) -> int:
    """The first move of a shortest path between two different cells."""
    row, cell = target * board.cell_count, board.cells[source]
    for number in range(cell.exit_count - 1):
        if board.steps[row + cell.neighbours[cell.exits[number]]] < board.steps[row + source]:
            return cell.exits[number]
    return cell.exits[cell.exit_count - 1]


@inline
def _move_agent(state: Record, board: Record, rng: Record, move: int) -> None:
    cell = board.cells[state.cell].neighbours[move] if 0 <= move < MOVE_COUNT else NOWHERE
    if cell == NOWHERE or chance(rng, board.fall):
        state.fate = FELL
        return
    state.cell, state.heading = cell, move
    diamond = board.cells[cell].diamond
    if diamond != NOWHERE and not state.taken[diamond]:
        state.taken[diamond] = 1
        state.diamonds += 1


@inline
def _move_zombie(zombie: Record, state: Record, board: Record, rng: Record) -> None:
    if not zombie.chasing:
        in_range = squared_distance(board, zombie.cell, state.cell) <= board.zombie_range**2
        zombie.chasing = in_range and chance(rng, board.notice)
    if zombie.chasing and zombie.cell != state.cell:
        zombie.stride += board.zombie_pace
        if zombie.stride >= FULL_STRIDE:
            zombie.stride -= FULL_STRIDE
            ahead = board.cells[zombie.cell].neighbours[move_towards(board, zombie.cell, state.cell)]
            zombie.cell = NOWHERE if chance(rng, board.fall) else ahead
    if zombie.cell == state.cell:
        state.fate = CAUGHT


@kernel
def cell_at(board: Record, x: int, y: int) -> int:
    for cell in range(board.cell_count):
        if board.cells[cell].x == x and board.cells[cell].y == y:
            return cell
    return NOWHERE
