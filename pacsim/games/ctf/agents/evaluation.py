"""What a state is worth to the attacker: the report's four features, and ours for carrying food home."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.ctf.agents.senses import NOBODY, lead, mover, nearest_opponent
from pacsim.games.ctf.geometry import nearest_on_side
from pacsim.games.ctf.state import PLAYERS, SPARE_FOOD

GHOST_RANGE = 5  # a ghost farther than this through the maze is ignored
SPARE_TURNS = 12  # allowed for detours on the last way home
HASTE = 4  # how much steeper the pull home is then

JUDGE = record(
    score_weight=np.float64,
    food_weight=np.float64,
    ghost_weight=np.float64,
    pacman_weight=np.float64,
    stuck_after=np.int64,
    carrying=np.bool_,
    load_weight=np.float64,
    home_weight=np.float64,
    # What the attacker remembers, and the moods that change its weights.
    food_last_turn=np.int64,
    idle_turns=np.int64,
    is_stuck=np.bool_,
    must_go_home=np.bool_,
)


@kernel
def take_stock(judge: Record, sight: Record, board: Record) -> None:
    """Set this turn's weights. Call it once a turn, before `evaluate`."""
    index = mover(sight)
    me, food = sight.players[index], sight.food_on[1 - (index & 1)]
    is_idle = food == judge.food_last_turn and me.cell != me.start
    judge.idle_turns, judge.food_last_turn = judge.idle_turns + 1 if is_idle else 0, food
    is_loaded = judge.carrying and me.carrying > 0
    judge.is_stuck = judge.idle_turns > judge.stuck_after and not is_loaded
    time_is_short = sight.moves_left // PLAYERS <= board.steps_home[index & 1, me.cell] + SPARE_TURNS
    judge.must_go_home = is_loaded and (food <= SPARE_FOOD or time_is_short)


@inline
def evaluate(judge: Record, state: Record, board: Record, index: int) -> float:
    me, team = state.players[index], index & 1
    value = judge.score_weight * lead(state, index)
    if not judge.must_go_home:
        value -= judge.food_weight * nearest_on_side(board, me.cell, state.food, 1 - team)[1]
    ghost, steps = nearest_opponent(state, board, index, False)
    if ghost != NOBODY and steps <= GHOST_RANGE and (judge.is_stuck or state.players[ghost].scared == 0):
        value += judge.ghost_weight * steps
    if judge.is_stuck and me.is_pacman:
        value += judge.pacman_weight
    if judge.carrying:
        value += me.carrying * load_value(judge, board.steps_home[team, me.cell])
    return value


@inline
def load_value(judge: Record, steps_home: int) -> float:
    """What each carried food is worth. It fades with the way home but stays positive, so dying never pays."""
    fading = judge.home_weight * (HASTE if judge.must_go_home else 1)
    return judge.load_weight / (1 + fading * steps_home)
