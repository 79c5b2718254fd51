"""Works out all that the rules and the teams need to know of a board from its tiles."""

from functools import cache

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.pointers import record_at
from pacsim.core.records import Record
from pacsim.games.ctf import sets
from pacsim.games.ctf.geometry import distance, side_of
from pacsim.games.ctf.state import (
    CAPSULE,
    DISTANCE_TABLE,
    DX,
    DY,
    FIRST_START,
    FOOD,
    MAX_SIDE,
    MOVE_COUNT,
    NOWHERE,
    PLAYERS,
    STOP,
    UNREACHABLE,
    WALL,
)


@kernel
def survey(board: Record) -> None:
    """Fill in a board of which only the given fields are set; the rest must be zero."""
    _number_cells(board)
    _join_cells(board)
    _set_out_pieces(board)
    _measure_distances(board)
    _measure_ways_home(board)


@kernel
def _number_cells(board: Record) -> None:
    board.fingerprint = (board.sight_range * 2 + board.quirks) * 256 + board.height
    for x in range(board.width):
        for y in range(board.height):
            board.fingerprint = board.fingerprint * 0x100000001B3 ^ board.tiles[x, y]
            board.cell_at[x, y] = NOWHERE
            if board.tiles[x, y] != WALL:
                board.cell_at[x, y] = board.cells
                board.x[board.cells], board.y[board.cells] = x, y
                board.cells += 1
        if 2 * x < board.width:
            board.first_blue_cell = board.cells
        if 2 * x < board.width + board.quirks:  # quirk B: capsules in blue's first column count as red's
            board.first_blue_capsule_cell = board.cells


@kernel
def _join_cells(board: Record) -> None:
    for cell in range(board.cells):
        for move in range(MOVE_COUNT):
            target = board.cell_at[board.x[cell] + DX[move], board.y[cell] + DY[move]]
            board.neighbour[cell, move] = cell if target == NOWHERE else target
            if target != NOWHERE and move != STOP:
                board.exits[cell] |= 1 << move


@kernel
def _set_out_pieces(board: Record) -> None:
    opening = board.opening
    for cell in range(board.cells):
        tile = board.tiles[board.x[cell], board.y[cell]]
        if tile == FOOD:
            sets.add(opening.food, cell)
            opening.food_on[side_of(board, cell)] += 1
            board.total_food += 1
        elif tile == CAPSULE:
            sets.add(opening.capsules, cell)
        elif FIRST_START <= tile < FIRST_START + PLAYERS:
            player = opening.players[tile - FIRST_START]
            player.cell, player.start, player.heading = cell, cell, STOP


@kernel
def _is_symmetric(board: Record) -> bool:
    """Whether a half-turn leaves the walls unchanged. It then maps cell n to the nth from last."""
    for cell in range(board.cells):
        opposite = board.cell_at[board.width - 1 - board.x[cell], board.height - 1 - board.y[cell]]
        if opposite != board.cells - 1 - cell:
            return False
    return True


@kernel
def _measure_distances(board: Record) -> None:
    steps, cells = record_at(board.distance_table, DISTANCE_TABLE).steps, board.cells
    searched = (cells + 1) // 2 if _is_symmetric(board) else cells
    for entry in range(searched * cells):
        steps[entry] = UNREACHABLE
    queue = np.empty(cells + 1, np.int16)
    for origin in range(searched):
        row = origin * cells
        steps[row + origin], queue[0], head, tail = 0, origin, 0, 1
        while head < tail:
            cell = queue[head]
            head += 1
            further = steps[row + cell] + 1
            for move in range(STOP):  # written without a branch, which the processor could not predict
                target = board.neighbour[cell, move]
                known = steps[row + target]
                queue[tail] = target
                tail += known > further
                steps[row + target] = min(known, further)
    for entry in range(searched * cells, cells * cells):
        steps[entry] = steps[cells * cells - 1 - entry]


@kernel
def _measure_ways_home(board: Record) -> None:
    for cell in range(board.cells):
        side = side_of(board, cell)
        board.steps_home[1 - side, cell] = UNREACHABLE
    for gate in range(board.cells):
        team = side_of(board, gate)
        if board.x[gate] == (board.width - 1) // 2 + team:
            for cell in range(board.cells):
                board.steps_home[team, cell] = min(board.steps_home[team, cell], distance(board, gate, cell))


@cache
def drop_order() -> np.ndarray:
    """The offsets from a death at which food tries to land. Walls play no part, so one order serves all."""
    span = 2 * MAX_SIDE - 1
    offsets = np.zeros((span * span, 2), np.int8)
    _spread_outwards(offsets, np.zeros((span, span), np.bool_))
    return offsets


@kernel
def _spread_outwards(offsets: np.ndarray, queued: np.ndarray) -> None:
    """Breadth first over the eight neighbours. Negative offsets index `queued` from its far end."""
    queued[0, 0], tail = True, 1
    for head in range(len(offsets)):
        for x in range(offsets[head, 0] - 1, offsets[head, 0] + 2):
            for y in range(offsets[head, 1] - 1, offsets[head, 1] + 2):
                if max(abs(x), abs(y)) < MAX_SIDE and not queued[x, y]:
                    queued[x, y], offsets[tail, 0], offsets[tail, 1] = True, x, y
                    tail += 1
