"""The competition's simplest entry."""

from dataclasses import dataclass

from pacsim.core.agent import Agent
from pacsim.core.compile import kernel
from pacsim.core.records import Record
from pacsim.core.seat import Controller
from pacsim.games.platformer.state import JUMP, RIGHT, SPEED


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    # Jump has to be let go for a tick on the ground before it works again.
    return RIGHT | SPEED | JUMP if sight.state.ready or not sight.state.hero.grounded else RIGHT | SPEED


@dataclass(frozen=True, kw_only=True)
class Forward(Agent):
    """Runs right, and jumps whenever it can."""

    name = "forward"
    controller = Controller(decide)
