"""A team that moves at random: the floor that any other should clear."""

from dataclasses import dataclass

from pacsim.core.agent import Agent
from pacsim.core.compile import kernel
from pacsim.core.records import Record
from pacsim.core.seat import Controller
from pacsim.games.ctf.geometry import legal_moves
from pacsim.games.ctf.sets import any_move


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    return any_move(legal_moves(board, sight.players[sight.mover].cell), mind.rng)


@dataclass(frozen=True, kw_only=True)
class Wander(Agent):
    """Picks any legal move, Stop included."""

    name = "random"
    controller = Controller(decide)
