"""RANDOM boards: red's half by recursive division, and blue's by turning it half a turn.

The method is our own; its constants were fitted to the statistics of the Berkeley contest's random boards.
"""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.core.rng import below, chance, uniform
from pacsim.games.ctf.state import CAPSULE, DX, DY, FIRST_START, FLOOR, FOOD, STOP, WALL

WIDTH, HEIGHT = 34, 18
MOST_CELLS = (WIDTH - 2) * (HEIGHT - 2)
FOOD_A_SIDE, CAPSULES_A_SIDE = 31, 2

_MIDDLE, _TOP = WIDTH // 2 - 1, HEIGHT - 2  # red's last column, and the highest row
_AT_MOST_THIS_MANY_CORRIDORS = np.array([0.20, 0.72, 0.905])
_DOORS_IN_FIRST_WALL = 3
_CUT_SMALL_ROOM = 0.4
_FOOD_AT_A_TIP, _FOOD_BESIDE_A_TIP = 0.92, 0.75


@kernel
def generate(board: Record, rng: Record) -> None:
    """Write the size and tiles of a new board."""
    board.width, board.height = WIDTH, HEIGHT
    tiles = board.tiles
    for x in range(WIDTH // 2 + 1):
        for y in range(HEIGHT):
            tiles[x, y] = FLOOR if x > 0 and 0 < y <= _TOP else WALL
    left = _build_corridors(board, rng)
    _divide(board, rng, left)
    tiles[1, 2], tiles[1, 1] = FIRST_START, FIRST_START + 2
    _scatter(board, rng, left, FOOD, FOOD_A_SIDE - _fill_dead_ends(board, rng, left))
    _scatter(board, rng, left, CAPSULE, CAPSULES_A_SIDE)
    for x in range(WIDTH // 2):
        for y in range(HEIGHT):
            tiles[WIDTH - 1 - x, HEIGHT - 1 - y] = tiles[x, y]
    tiles[WIDTH - 2, _TOP - 1], tiles[WIDTH - 2, _TOP] = FIRST_START + 1, FIRST_START + 3


@kernel
def _build_corridors(board: Record, rng: Record) -> int:
    """The snaking way out of the start. Returns the first column beyond it."""
    draw, corridors = uniform(rng), 0
    for share in _AT_MOST_THIS_MANY_CORRIDORS:
        corridors += draw >= share
    for corridor in range(corridors):
        door = 1 if corridor % 2 else _TOP
        for y in range(1, _TOP + 1):
            board.tiles[2 + 2 * corridor, y] = FLOOR if y == door else WALL
    return 1 + 2 * corridors


@kernel
def _divide(board: Record, rng: Record, first_column: int) -> None:
    rooms = [(first_column, 1, _MIDDLE, _TOP, True, _DOORS_IN_FIRST_WALL)]
    while rooms:
        left, bottom, right, top, upright, doors = rooms.pop()
        width, height = right - left + 1, top - bottom + 1
        if (width if upright else height) < 3:  # too narrow to cut this way, but a long room is cut across
            upright = not upright
            if (width if upright else height) < 4 - chance(rng, _CUT_SMALL_ROOM):
                continue
        if upright:
            x = left + 1 + below(rng, width - 2)
            if _build_wall(board, rng, (x, bottom), (0, 1), height, doors):
                rooms.append((left, bottom, x - 1, top, False, 1))
                rooms.append((x + 1, bottom, right, top, False, 1))
        else:
            y = bottom + 1 + below(rng, height - 2)
            if _build_wall(board, rng, (left, y), (1, 0), width, doors):
                rooms.append((left, bottom, right, y - 1, True, 1))
                rooms.append((left, y + 1, right, top, True, 1))


@kernel
def _build_wall(
    board: Record, rng: Record, start: tuple[int, int], along: tuple[int, int], length: int, doors: int
) -> bool:
    """Returns whether there was room. A wall stops short of a door in the wall that it would meet."""
    (x, y), (dx, dy) = start, along
    beyond_x, beyond_y = x + length * dx, y + length * dy
    first = int(board.tiles[x - dx, y - dy] != WALL)
    end = length - int(beyond_x <= _MIDDLE and board.tiles[beyond_x, beyond_y] != WALL)
    if end - first <= doors:
        return False
    for place in range(first, end):
        if below(rng, end - place) < doors:
            doors -= 1
        else:
            board.tiles[x + place * dx, y + place * dy] = WALL
    return True


@inline
def _exit_count(board: Record, x: int, y: int) -> int:
    count = 0
    for move in range(STOP):
        count += board.tiles[x + DX[move], y + DY[move]] != WALL
    return count


@kernel
def _fill_dead_ends(board: Record, rng: Record, left: int) -> int:
    """Put food at the tip of most dead ends, and often just before it. Returns how much."""
    placed = 0
    for x in range(left, _MIDDLE):
        for y in range(1, _TOP + 1):
            if board.tiles[x, y] != FLOOR or _exit_count(board, x, y) != 1 or placed + 2 > FOOD_A_SIDE:
                continue
            if not chance(rng, _FOOD_AT_A_TIP):
                continue
            board.tiles[x, y] = FOOD
            placed += 1
            for move in range(STOP):
                next_x, next_y = x + DX[move], y + DY[move]
                is_free = left <= next_x < _MIDDLE and board.tiles[next_x, next_y] == FLOOR
                if is_free and _exit_count(board, next_x, next_y) == 2 and chance(rng, _FOOD_BESIDE_A_TIP):
                    board.tiles[next_x, next_y] = FOOD
                    placed += 1
    return placed


@kernel
def _scatter(board: Record, rng: Record, left: int, tile: int, count: int) -> None:
    while count > 0:
        x, y = left + below(rng, _MIDDLE - left), 1 + below(rng, _TOP)
        if board.tiles[x, y] == FLOOR:
            board.tiles[x, y] = tile
            count -= 1
