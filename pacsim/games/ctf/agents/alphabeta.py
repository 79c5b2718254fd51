"""Minimax with alpha-beta pruning, between the attacker and the opponents that it can see.

A round is a move by the attacker and then one by each of them, in the game's order. A line of play is worth
the sum of the evaluations after each round, so that a gain is worth more the sooner it comes.
"""

from dataclasses import dataclass

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from pacsim.core.compile import inline, kernel
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.core.seat import Controller
from pacsim.games.ctf import sets
from pacsim.games.ctf.agents import explanations
from pacsim.games.ctf.agents.defender import defend
from pacsim.games.ctf.agents.evaluation import evaluate
from pacsim.games.ctf.agents.searching_team import SearchingTeam, begin_attack, searching_mind
from pacsim.games.ctf.agents.senses import best_of, is_attacker, mover
from pacsim.games.ctf.geometry import legal_moves
from pacsim.games.ctf.rules import successor
from pacsim.games.ctf.state import MOVE_COUNT, NOWHERE, PLAYERS, STATE, STOP

MAX_DEPTH = 6
_HAIR = 1e-6  # a window this much wider tells a move that ties with the best from one that was cut off

PLY = record(
    state=STATE,
    earned=np.float64,  # the evaluations of the rounds so far
    untried=np.int64,
    trying=np.int64,
    favourite=np.int64,  # the move that last did best at this level; trying it first prunes more
    alpha=np.float64,
    beta=np.float64,
    best=np.float64,
)

MIND = searching_mind(
    depth=np.int64,
    round_length=np.int64,
    turn_order=(np.int64, PLAYERS - 1),
    nodes=np.int64,
    plies=(PLY, (PLAYERS - 1) * MAX_DEPTH + 1),
)


@inline
def _attacks(board: Record, cell: int) -> int:
    return board.exits[cell] or 1 << STOP


@kernel
def _descend(board: Record, mind: Record, level: int, move: int) -> None:
    """Set up the ply that a move leads to. One that ends the search gets its value and no moves."""
    parent, child = mind.plies[level], mind.plies[level + 1]
    attacker, turn = mind.turn_order[0], (level + 1) % mind.round_length
    successor(child.state, parent.state, board, mind.turn_order[level % mind.round_length], move)
    mind.nodes += 1
    child.alpha, child.beta, child.earned = parent.alpha, parent.beta, parent.earned
    if child.state.over or turn == 0:
        rounds = mind.depth - level // mind.round_length if child.state.over else 1
        child.earned += rounds * evaluate(mind.judge, child.state, board, attacker)
    cell = child.state.players[mind.turn_order[turn]].cell
    if child.state.over or level + 1 == mind.depth * mind.round_length:
        child.untried, child.best = 0, child.earned
    elif turn == 0:
        child.untried, child.best = _attacks(board, cell), -np.inf
    else:
        child.untried, child.best = legal_moves(board, cell), np.inf


@kernel
def _value_of(board: Record, mind: Record, first_move: int) -> float:
    """Exact if it lies above the root's alpha; otherwise a bound from above."""
    level = 0
    _descend(board, mind, level, first_move)
    level += 1
    while True:
        ply = mind.plies[level]
        if ply.untried and ply.alpha < ply.beta:
            ply.trying = trailing_zeros(ply.untried & 1 << ply.favourite or ply.untried)
            ply.untried &= ~(1 << ply.trying)
            _descend(board, mind, level, ply.trying)
            level += 1
            continue
        level -= 1
        if level == 0:
            return ply.best
        parent, maximises = mind.plies[level], level % mind.round_length == 0
        if ply.best > parent.best if maximises else ply.best < parent.best:
            parent.best, parent.favourite = ply.best, parent.trying
            if maximises:
                parent.alpha = max(parent.alpha, ply.best)
            else:
                parent.beta = min(parent.beta, ply.best)


@kernel
def attack(sight: Record, board: Record, mind: Record) -> int:
    index = mover(sight)
    mind.turn_order[0], mind.round_length, mind.nodes = index, 1, 0
    for rival in ((index + 1) % PLAYERS, (index + 3) % PLAYERS):
        if sight.players[rival].cell != NOWHERE:
            mind.turn_order[mind.round_length] = rival
            mind.round_length += 1
    root, moves = mind.plies[0], _attacks(board, sight.players[index].cell)
    copy_record(root.state, sight)
    root.earned, root.alpha, root.beta = 0.0, -np.inf, np.inf
    for move in range(MOVE_COUNT):
        if moves >> move & 1:
            mind.values[move] = _value_of(board, mind, move)
            root.alpha = max(root.alpha, mind.values[move] - _HAIR)
    return sets.any_move(best_of(moves, mind), mind.rng)


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    if not is_attacker(sight.mover):
        return defend(mind.defender, sight, board, mind.rng)
    begin_attack(sight, board, mind)
    return attack(sight, board, mind)


@dataclass(frozen=True, kw_only=True)
class AlphaBeta(SearchingTeam):
    """Minimax against the opponents in sight, with the Monte-Carlo team's evaluation and defender."""

    name = "alphabeta"
    controller = Controller(decide, MIND)
    depth: int = parameter(
        3, 1, MAX_DEPTH, doc="rounds searched, each a move by it and by every opponent seen"
    )

    def explain_attack(self, sight: Record, board: Record, mind: Record) -> Overlay:
        chosen = attack(sight, board, mind)
        moves = sets.MOVES_IN[_attacks(board, sight.players[sight.mover].cell)]
        method = f"{mind.nodes:,} states searched; the other values are upper bounds"
        return explanations.move_values(
            sight, board, {move: mind.values[move] for move in moves}, chosen, method
        )
