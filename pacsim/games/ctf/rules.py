"""One move of capture the flag. The same step serves play and every kind of look-ahead."""

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import copy_record, record_at
from pacsim.core.records import Record
from pacsim.games.ctf import sets
from pacsim.games.ctf.geometry import side_of
from pacsim.games.ctf.state import DROP_ORDER, NOWHERE, PLAYERS, RED, SCARED_MOVES, SPARE_FOOD, STOP


@inline
def step(state: Record, board: Record, index: int, move: int) -> int:
    """Play a legal move of a player who is in sight. Returns a bit for each player sent back to its start.

    Hidden players take no part. `over` is set only by the move that wins; the clock is the caller's to watch.
    """
    player = state.players[index]
    player.cell = board.neighbour[player.cell, move]
    player.heading = player.heading if move == STOP else move
    player.is_pacman = side_of(board, player.cell) != index & 1
    player.has_stepped = True
    state.over, state.score_change = False, 0
    eats = player.is_pacman
    if player.carrying > 0 and not player.is_pacman:
        _bank(state, board, index)
        eats = board.quirks and state.players[3].is_pacman  # quirk A
    if eats:
        _eat(state, board, index)
    rival = 1 - (index & 1)
    meets = player.cell == state.players[rival].cell or player.cell == state.players[rival + 2].cell
    casualties = _collide(state, board, index) if meets else 0
    if player.scared > 0:
        player.scared -= 1
        player.has_stepped = player.scared > 0
    state.moves_left -= 1
    state.mover = (index + 1) % PLAYERS
    return casualties


@kernel
def successor(result: Record, state: Record, board: Record, index: int, move: int) -> int:
    """`step` on a copy, written to `result`."""
    copy_record(result, state)
    return step(result, board, index, move)


@inline
def _bank(state: Record, board: Record, index: int) -> None:
    player, partner = state.players[index], state.players[index ^ 2]
    state.score_change = player.carrying if index & 1 == RED else -player.carrying
    state.score += state.score_change
    player.returned += player.carrying
    player.carrying = 0
    state.over = 2 * (player.returned + partner.returned + SPARE_FOOD) >= board.total_food


@inline
def _eat(state: Record, board: Record, index: int) -> None:
    team, cell = index & 1, state.players[index].cell
    if sets.holds(state.food, cell):
        sets.remove(state.food, cell)
        state.food_on[side_of(board, cell)] -= 1
        state.players[team if state.players[team].cell == cell else index].carrying += 1
    if sets.holds(state.capsules, cell) and int(cell >= board.first_blue_capsule_cell) != team:
        sets.remove(state.capsules, cell)
        state.players[1 - team].scared = state.players[3 - team].scared = SCARED_MOVES


@kernel
def _collide(state: Record, board: Record, index: int) -> int:
    mover, casualties = state.players[index], 0
    came_as_pacman = mover.is_pacman  # it keeps this role against the second opponent, even if it has died
    for rival in range(1 - (index & 1), PLAYERS, 2):
        if state.players[rival].cell == mover.cell and state.players[rival].is_pacman != came_as_pacman:
            pacman, ghost = (index, rival) if came_as_pacman else (rival, index)
            loser = ghost if state.players[ghost].scared > 0 else pacman
            if loser == pacman:
                _drop_food(state, board, state.players[pacman])
            _respawn(state.players[loser])
            casualties |= 1 << loser
    return casualties


@inline
def _respawn(player: Record) -> None:
    player.cell, player.heading, player.scared = player.start, STOP, 0
    player.is_pacman = player.has_stepped = False


@kernel
def _drop_food(state: Record, board: Record, victim: Record) -> None:
    """Scatter what it carries over the nearest free cells of that side. What finds no room is lost."""
    offsets, side = record_at(board.drop_order, DROP_ORDER).offsets, side_of(board, victim.cell)
    for number in range((2 * max(board.width, board.height) - 1) ** 2):
        if victim.carrying <= 0:
            break
        x, y = board.x[victim.cell] + offsets[number, 0], board.y[victim.cell] + offsets[number, 1]
        cell = board.cell_at[x, y] if 0 <= x < board.width and 0 <= y < board.height else NOWHERE
        if cell != NOWHERE and side_of(board, cell) == side and _is_free(state, cell):
            sets.add(state.food, cell)
            state.food_on[side] += 1
            victim.carrying -= 1
    victim.carrying = 0


@inline
def _is_free(state: Record, cell: int) -> bool:
    taken = sets.holds(state.food, cell) or sets.holds(state.capsules, cell)
    for index in range(PLAYERS):
        taken |= state.players[index].cell == cell
    return not taken
