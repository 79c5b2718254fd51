"""The team of the PacmanCTF_Agent report: short random playouts, with everyone else frozen, score each move.

Its attacker is `attack`, with the features and weights in `evaluation.py`. Its defender is `defender.py`.
"""

from dataclasses import dataclass

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record
from pacsim.core.seat import Controller
from pacsim.games.ctf import sets
from pacsim.games.ctf.agents import explanations
from pacsim.games.ctf.agents.defender import defend
from pacsim.games.ctf.agents.evaluation import evaluate
from pacsim.games.ctf.agents.searching_team import SearchingTeam, begin_attack, searching_mind
from pacsim.games.ctf.agents.senses import best_of, is_attacker, mover
from pacsim.games.ctf.geometry import legal_moves, side_of
from pacsim.games.ctf.rules import step, successor
from pacsim.games.ctf.state import MOVE_COUNT, REVERSE, STATE, STOP

MAX_ALLEY_DEPTH = 20
SHOWN_ENDINGS = 30

MIND = searching_mind(
    playouts=np.int64,
    depth=np.int64,
    onward=np.bool_,
    alley_depth=np.int64,
    candidates=np.int64,
    after=STATE,
    playout=STATE,
    endings=(np.int16, (MOVE_COUNT, SHOWN_ENDINGS)),  # where each move's first playouts ended
    open_paths=(np.int64, (3 * MAX_ALLEY_DEPTH, 3)),  # a stack of cell, move and moves made
)


@inline
def _onward_moves(board: Record, cell: int, heading: int) -> int:
    return board.exits[cell] & ~(1 << REVERSE[heading])


@kernel
def is_empty_alley(sight: Record, board: Record, mind: Record, first_move: int) -> bool:
    """Whether every way on from a move soon meets a dead end, with nothing eaten or banked."""
    me, team = sight.players[sight.mover], sight.mover & 1
    paths, count = mind.open_paths, 1
    paths[0, 0], paths[0, 1], paths[0, 2] = me.cell, first_move, 0
    while count:
        count -= 1
        heading, made = paths[count, 1], paths[count, 2]
        cell = board.neighbour[paths[count, 0], heading]
        gains = me.carrying > 0 if side_of(board, cell) == team else sets.holds(sight.food, cell)
        if gains or made == mind.alley_depth:
            return False
        for move in range(STOP):
            if _onward_moves(board, cell, heading) >> move & 1:
                paths[count, 0], paths[count, 1], paths[count, 2] = cell, move, made + 1
                count += 1
    return True


@inline
def _play_out(state: Record, board: Record, index: int, mind: Record) -> None:
    """Wander; if `onward`, without stopping, and without turning back unless there is no other way."""
    me = state.players[index]
    for _ in range(mind.depth):
        moves = _onward_moves(board, me.cell, me.heading) or board.exits[me.cell] or 1 << STOP
        move = sets.any_move(moves if mind.onward else legal_moves(board, me.cell), mind.rng)
        step(state, board, index, move)


@kernel
def _mean_playout_value(sight: Record, board: Record, mind: Record, move: int) -> float:
    index, total = mover(sight), 0.0
    successor(mind.after, sight, board, index, move)
    for number in range(mind.playouts):
        copy_record(mind.playout, mind.after)
        _play_out(mind.playout, board, index, mind)
        total += evaluate(mind.judge, mind.playout, board, index)
        if number < SHOWN_ENDINGS:
            mind.endings[move, number] = mind.playout.players[index].cell
    return total / mind.playouts


@kernel
def attack(sight: Record, board: Record, mind: Record) -> int:
    exits, promising = board.exits[sight.players[sight.mover].cell], 0
    for move in range(STOP):
        if exits >> move & 1 and not is_empty_alley(sight, board, mind, move):
            promising |= 1 << move
    mind.candidates = promising or exits or 1 << STOP
    for move in range(MOVE_COUNT):
        if mind.candidates >> move & 1:
            mind.values[move] = _mean_playout_value(sight, board, mind, move)
    return sets.any_move(best_of(mind.candidates, mind), mind.rng)


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    if not is_attacker(sight.mover):
        return defend(mind.defender, sight, board, mind.rng)
    begin_attack(sight, board, mind)
    return attack(sight, board, mind)


@dataclass(frozen=True, kw_only=True)
class MonteCarlo(SearchingTeam):
    """Random playouts for the attacker and four strategies for the defender, as the report describes them."""

    name = "montecarlo"
    controller = Controller(decide, MIND)
    playouts: int = parameter(30, 1, 10_000, doc="for each move considered")
    depth: int = parameter(10, 0, 200, doc="random moves in a playout, after the move considered")
    onward: bool = parameter(True, doc="playouts never stop, and turn back only at a dead end")
    alley_depth: int = parameter(5, 0, MAX_ALLEY_DEPTH, doc="skip empty alleys this short; 0 skips none")

    def explain_attack(self, sight: Record, board: Record, mind: Record) -> Overlay:
        chosen = attack(sight, board, mind)
        values = {move: mind.values[move] for move in sets.MOVES_IN[mind.candidates]}
        method = f"the best mean of {self.playouts} playouts of depth {self.depth}"
        overlay = explanations.move_values(sight, board, values, chosen, method)
        skipped = board.exits[sight.players[sight.mover].cell] & ~mind.candidates
        explanations.mark_alleys(overlay, sight, board, sets.MOVES_IN[skipped])
        explanations.mark_endings(overlay, board, mind.endings[chosen, : self.playouts])
        return overlay
