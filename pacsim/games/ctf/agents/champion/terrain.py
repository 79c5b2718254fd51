"""The gates and dead ends of a board, found once a game."""

from pacsim.core.compile import kernel
from pacsim.core.records import Record
from pacsim.games.ctf.geometry import distance, side_of
from pacsim.games.ctf.state import BLUE, EAST, RED, STOP


@kernel
def map_terrain(terrain: Record, board: Record, room_size: int) -> None:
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
    _find_dead_ends(terrain, board, room_size)


@kernel
def _find_dead_ends(terrain: Record, board: Record, room_size: int) -> None:
    """Peel off alleys, then small rooms with one door, and hand each mouth back down to all behind it."""
    count = 0
    for tip in range(board.cells):
        count = _peel_alley(terrain, board, tip, count)
    for door in range(board.cells):
        for move in range(STOP):
            count = _peel_room(terrain, board, door, board.neighbour[door, move], room_size, count)
            count = _peel_alley(terrain, board, door, count)
    for number in range(count - 1, -1, -1):
        cell = terrain.peeled[number]
        terrain.mouth[cell] = terrain.mouth[terrain.mouth[cell]]


@kernel
def _peel_alley(terrain: Record, board: Record, cell: int, count: int) -> int:
    """Takes and returns the length of `terrain.peeled`."""
    while terrain.ways_out[cell] == 1:
        terrain.ways_out[cell], terrain.peeled[count] = 0, cell
        count += 1
        for move in range(STOP):
            if terrain.ways_out[board.neighbour[cell, move]] > 0:
                terrain.mouth[cell] = board.neighbour[cell, move]
        cell = terrain.mouth[cell]
        terrain.ways_out[cell] -= 1
    return count


@kernel
def _peel_room(terrain: Record, board: Record, door: int, inside: int, room_size: int, count: int) -> int:
    """Peels what lies beyond a door, unless that is more than `room_size` cells or has a gate."""
    if inside == door or terrain.ways_out[door] == 0 or terrain.ways_out[inside] == 0:
        return count
    terrain.peeled[count], head, end = inside, count, count + 1
    while head < end:
        cell = terrain.peeled[head]
        head += 1
        if end - count > room_size or board.steps_home[1 - side_of(board, cell), cell] == 1:
            return count
        for move in range(STOP):
            beyond = board.neighbour[cell, move]
            is_new = beyond != door and terrain.ways_out[beyond] > 0
            for number in range(count, end):
                is_new &= terrain.peeled[number] != beyond
            if is_new:
                terrain.peeled[end] = beyond
                end += 1
    for number in range(count, end):
        cell = terrain.peeled[number]
        terrain.ways_out[cell], terrain.mouth[cell] = 0, door
        terrain.ways_out[door] -= distance(board, cell, door) == 1
    return end
