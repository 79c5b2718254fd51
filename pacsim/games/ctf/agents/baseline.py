"""The contest's reference team: two reflex players that look one move ahead."""

from dataclasses import dataclass

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from pacsim.core.agent import Agent
from pacsim.core.compile import inline, kernel
from pacsim.core.overlay import Overlay
from pacsim.core.records import Record
from pacsim.core.seat import Controller, mind
from pacsim.games.ctf.agents.explanations import move_values
from pacsim.games.ctf.agents.senses import best_of, is_attacker, mover, nearest_opponent
from pacsim.games.ctf.geometry import distance, legal_moves, nearest_on_side
from pacsim.games.ctf.rules import successor
from pacsim.games.ctf.sets import MOVES_IN, any_move
from pacsim.games.ctf.state import MOVE_COUNT, NOWHERE, PLAYERS, REVERSE, SPARE_FOOD, STATE, STOP

MIND = mind(values=(np.float64, MOVE_COUNT), after=STATE)

# The contest's weights. Each step to the nearest food costs 1.
_FOOD_LEFT, _AT_HOME, _INVADER, _STEP_TO_INVADER, _STOPPING, _REVERSING = 100, 100, 1000, 10, 100, 2


@inline
def _retreats(sight: Record) -> bool:
    return sight.food_on[1 - (sight.mover & 1)] <= SPARE_FOOD


@inline
def _attack_value(after: Record, board: Record, index: int) -> int:
    far_side = 1 - (index & 1)
    _, steps = nearest_on_side(board, after.players[index].cell, after.food, far_side)
    return -_FOOD_LEFT * after.food_on[far_side] - steps


@inline
def _defence_value(after: Record, board: Record, index: int, move: int, heading: int) -> int:
    value = 0 if after.players[index].is_pacman else _AT_HOME
    for rival in range(1 - (index & 1), PLAYERS, 2):
        value -= _INVADER * (after.players[rival].is_pacman and after.players[rival].cell != NOWHERE)
    _, steps = nearest_opponent(after, board, index, True)
    return (
        value
        - _STEP_TO_INVADER * steps
        - _STOPPING * (move == STOP)
        - _REVERSING * (move == REVERSE[heading])
    )


@kernel
def top_moves(sight: Record, board: Record, mind: Record) -> int:
    """The set of moves of highest value. The value of each legal move is left in the mind."""
    index = mover(sight)
    me = sight.players[index]
    legal = legal_moves(board, me.cell)
    for move in range(MOVE_COUNT):
        if legal >> move & 1:
            successor(mind.after, sight, board, index, move)
            if _retreats(sight):
                mind.values[move] = -distance(board, me.start, mind.after.players[index].cell)
            elif is_attacker(index):
                mind.values[move] = _attack_value(mind.after, board, index)
            else:
                mind.values[move] = _defence_value(mind.after, board, index, move, me.heading)
    return best_of(legal, mind)


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    best = top_moves(sight, board, mind)
    return trailing_zeros(best) if _retreats(sight) else any_move(best, mind.rng)


@dataclass(frozen=True, kw_only=True)
class Baseline(Agent):
    """The attacker runs at the nearest food, heedless of ghosts; the defender chases what it sees."""

    name = "baseline"
    controller = Controller(decide, MIND)

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        chosen = decide(sight, board, mind)
        legal = MOVES_IN[legal_moves(board, sight.players[sight.mover].cell)]
        return move_values(
            sight, board, {move: mind.values[move] for move in legal}, chosen, "one move ahead"
        )
