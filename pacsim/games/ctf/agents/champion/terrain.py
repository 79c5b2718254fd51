"""The gates and dead ends of a board, found once a game."""

from pacsim.core.compile import kernel
from pacsim.core.records import Record
from pacsim.games.ctf.geometry import side_of
from pacsim.games.ctf.state import BLUE, EAST, RED, STOP


@kernel
def map_terrain(terrain: Record, board: Record) -> None:
    for cell in range(board.cells):
        terrain.mouth[cell], terrain.ways_out[cell] = cell, 0
        for move in range(STOP):
            terrain.ways_out[cell] += board.exits[cell] >> move & 1
    terrain.gate_count = 0
    for cell in range(board.first_blue_cell):
        across = board.neighbour[cell, EAST]
        if side_of(board, across) == BLUE:
            terrain.gates[RED, terrain.gate_count], terrain.gates[BLUE, terrain.gate_count] = cell, across
            terrain.gate_count += 1
            terrain.ways_out[cell] += 2  # the border is a way out, so a gate is never a dead end
            terrain.ways_out[across] += 2
    _find_dead_ends(terrain, board)


@kernel
def _find_dead_ends(terrain: Record, board: Record) -> None:
    """Peel off cells with one way out until none is left, then hand each mouth back down its alley."""
    count = 0
    for tip in range(board.cells):
        cell = tip
        while terrain.ways_out[cell] == 1:
            terrain.ways_out[cell], terrain.peeled[count] = 0, cell
            count += 1
            for move in range(STOP):
                if terrain.ways_out[board.neighbour[cell, move]] > 0:
                    terrain.mouth[cell] = board.neighbour[cell, move]
            cell = terrain.mouth[cell]
            terrain.ways_out[cell] -= 1
    for number in range(count - 1, -1, -1):
        cell = terrain.peeled[number]
        terrain.mouth[cell] = terrain.mouth[terrain.mouth[cell]]
