"""The report's defender: it picks a target by one of four strategies, and walks to it."""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.core.rng import below, uniform
from pacsim.games.ctf import sets
from pacsim.games.ctf.agents.senses import NOBODY, best_of, mover, nearest_opponent
from pacsim.games.ctf.geometry import cells_of, distance, nearest_on_side
from pacsim.games.ctf.rules import successor
from pacsim.games.ctf.state import CELL_SET, MAX_SIDE, MOVE_COUNT, NOWHERE, STATE, STOP, UNREACHABLE

WAITING, PATROLLING, CHECKING, CHASING, WATCHING = range(5)

DEFENDER = record(
    patrol=np.bool_,
    patrol_by_food=np.bool_,
    check_vanished=np.bool_,
    chase=np.bool_,
    watch_last=np.int64,
    strategy=np.int64,
    target=np.int64,  # means nothing while WAITING
    food_last_turn=CELL_SET,
    post_count=np.int64,
    posts=(np.int16, MAX_SIDE),
    odds=(np.float64, MAX_SIDE),
    values=(np.float64, MOVE_COUNT),
    after=STATE,
)


@kernel
def defend(defender: Record, sight: Record, board: Record, rng: Record) -> int:
    index = mover(sight)
    _choose_target(defender, sight, board, rng)
    if defender.strategy == WAITING:
        return STOP
    homely = 0  # the moves that keep it on its own side
    for move in range(STOP):
        if board.exits[sight.players[index].cell] >> move & 1:
            successor(defender.after, sight, board, index, move)
            me = defender.after.players[index]
            homely |= (not me.is_pacman) << move
            defender.values[move] = -distance(board, defender.target, me.cell)
    return sets.any_move(best_of(homely, defender), rng) if homely else STOP


@kernel
def _choose_target(defender: Record, sight: Record, board: Record, rng: Record) -> None:
    index = mover(sight)
    here, team = sight.players[index].cell, index & 1
    if distance(board, here, defender.target) in (0, UNREACHABLE):
        defender.strategy = WAITING
    invader, _ = nearest_opponent(sight, board, index, True)
    vanished = _vanished_food(defender, sight, board)
    if defender.chase and invader != NOBODY:
        _aim(defender, CHASING, sight.players[invader].cell)
    elif defender.check_vanished:
        _aim(defender, CHECKING, vanished)
    if defender.strategy == WAITING and 0 < sight.food_on[team] <= defender.watch_last:
        _aim(defender, WATCHING, _any_treasure(sight, board, team, rng))
    elif defender.strategy == WAITING and defender.patrol:
        weigh_posts(defender, sight, board)
        _aim(defender, PATROLLING, _any_post(defender, rng))


@inline
def _aim(defender: Record, strategy: int, target: int) -> None:
    if target != NOWHERE:
        defender.strategy, defender.target = strategy, target


@kernel
def _vanished_food(defender: Record, sight: Record, board: Record) -> int:
    """The nearest own food to have gone since the last turn, or NOWHERE."""
    gone = defender.food_last_turn
    for word in range((board.cells + 63) >> 6):
        gone.words[word] &= ~sight.food.words[word]
    cell, _ = nearest_on_side(board, sight.players[sight.mover].cell, gone, mover(sight) & 1)
    copy_record(defender.food_last_turn, sight.food)
    return cell


@kernel
def _any_treasure(sight: Record, board: Record, team: int, rng: Record) -> int:
    """A uniform choice among the food and capsules on a team's side."""
    first, end = cells_of(board, team)
    chosen, seen = NOWHERE, 0
    for word in range(first >> 6, (end + 63) >> 6):
        cells = sets.word_within(sight.food, word, first, end)
        cells |= sets.word_within(sight.capsules, word, first, end)
        while cells:
            seen += 1
            if below(rng, seen) == 0:
                chosen = word * 64 + trailing_zeros(cells)
            cells &= cells - 1
    return chosen


@kernel
def weigh_posts(defender: Record, sight: Record, board: Record) -> None:
    """The border's central cells, with odds inverse to their distance from the nearest own food."""
    team, count = mover(sight) & 1, 0
    for y in range(board.height):
        cell = board.cell_at[(board.width - 1) // 2 + team, y]
        if cell != NOWHERE:
            defender.posts[count] = cell
            count += 1
    trimmed = 0
    while count - 2 * trimmed > max((board.height - 2) // 2, 2):
        trimmed += 1
    defender.post_count, total = count - 2 * trimmed, 0.0
    for post in range(defender.post_count):
        defender.posts[post] = defender.posts[post + trimmed]
        _, steps = nearest_on_side(board, defender.posts[post], sight.food, team)
        defender.odds[post] = 1 / max(steps, 1) if defender.patrol_by_food else 1.0
        total += defender.odds[post]
    for post in range(defender.post_count):
        defender.odds[post] /= total


@kernel
def _any_post(defender: Record, rng: Record) -> int:
    draw, chosen = uniform(rng), NOWHERE
    for post in range(defender.post_count):
        if draw >= 0:
            chosen = defender.posts[post]
        draw -= defender.odds[post]
    return chosen
