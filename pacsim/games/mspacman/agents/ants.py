"""Pac-mAnt (Martin et al., 2010): collector ants look for points, and explorer ants for a way out.

`colony/walks.py` has a tick's launch, walks and pheromone updates, and `colony/findings.py` each kind's
heuristic and quality. Each parameter's description ends with its published symbol.
"""

from dataclasses import dataclass

from pacsim.core.agent import Agent
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import Record, clone
from pacsim.core.seat import Controller
from pacsim.games.mspacman.colony import picture
from pacsim.games.mspacman.colony.nest import KINDS, MAX_ANTS, MAX_LENGTH, NEST
from pacsim.games.mspacman.colony.walks import follow_ants
from pacsim.games.mspacman.drawing import view_maze

_HABITS = ("evaporation", "deposit", "sampling", "borrowing")


@dataclass(frozen=True, kw_only=True)
class Ants(Agent):
    """Two colonies set off each tick. She follows the best collector or, in danger, the best explorer.

    The defaults are the published evolved set, but for `length`, `ghost_worth` and `panic`.
    """

    name = "ants"
    controller = Controller(follow_ants, NEST)
    ants: int = parameter(19, 4, MAX_ANTS, doc="ants of each kind, each tick")
    length: int = parameter(40, 1, MAX_LENGTH, doc="the steps that an ant walks")
    ghost_worth: float = parameter(300.0, 0, 500, doc="an edible ghost is worth this many pills (phi)")
    danger: int = parameter(13, 0, 100, doc="she follows an explorer with a hunter this near (d_min)")
    panic: float = parameter(0.1, 0, 1, doc="and when this share of the explorers die (mu)")
    collector_evaporation: float = parameter(
        0.22, 0, 1, doc="how much of a trail each collector wears off (rho)"
    )
    explorer_evaporation: float = parameter(0.7, 0, 1, doc="the same for explorers")
    collector_deposit: float = parameter(
        0.23, 0, 1, doc="how strongly the best collector marks its trail (alpha)"
    )
    explorer_deposit: float = parameter(0.11, 0, 1, doc="the same for explorers")
    collector_sampling: float = parameter(0.37, 0, 1, doc="how often a collector draws its turn by lot (q0)")
    explorer_sampling: float = parameter(0.69, 0, 1, doc="the same for explorers")
    collector_borrowing: float = parameter(
        0.0, 0, 1, doc="the worth of explorers' pheromone to collectors (chi)"
    )
    explorer_borrowing: float = parameter(
        0.72, 0, 1, doc="the worth of collectors' pheromone to explorers (omega)"
    )

    def prepare(self, mind: Record) -> None:
        super().prepare(mind)
        for habit in _HABITS:
            mind["colonies"][habit] = [getattr(self, f"{kind}_{habit}") for kind in KINDS]

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        mind = clone(mind)
        follow_ants(sight, board, mind)
        return picture.explain(sight, view_maze(sight, board), mind, step)
