"""What the two searching teams share: one evaluation and one defender, so that only their searches differ."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import inline
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.core.rng import RNG
from pacsim.core.seat import mind
from pacsim.games.ctf.agents import explanations
from pacsim.games.ctf.agents.defender import DEFENDER, weigh_posts
from pacsim.games.ctf.agents.evaluation import JUDGE, take_stock
from pacsim.games.ctf.state import MAX_CELLS, MOVE_COUNT, STATE


def searching_mind(**fields: Any) -> np.dtype:
    last_attack = record(sight=STATE, rng=RNG)
    return mind(
        judge=JUDGE, defender=DEFENDER, last_attack=last_attack, values=(np.float64, MOVE_COUNT), **fields
    )


@inline
def begin_attack(sight: Record, board: Record, mind: Record) -> None:
    """Set this turn's weights, and keep what `explain` needs to run the search again."""
    take_stock(mind.judge, sight, board)
    copy_record(mind.last_attack.sight, sight)
    copy_record(mind.last_attack.rng, mind.rng)


@dataclass(frozen=True, kw_only=True)
class SearchingTeam(Agent):
    score_weight: float = parameter(200.0, 0, 2000, doc="for each point of the lead")
    food_weight: float = parameter(5.0, 0, 100, doc="against each step to the nearest food")
    ghost_weight: float = parameter(
        2.0, 0, 100, doc="for each step from a ghost within 5; none if it is scared"
    )
    pacman_weight: float = parameter(1000.0, 0, 5000, doc="for being a Pac-Man, once stuck")
    stuck_after: int = parameter(80, 0, 1000, doc="own turns without eating before it counts as stuck")
    carrying: bool = parameter(True, doc="not in the report: value carried food, and bring it home")
    load_weight: float = parameter(150.0, 0, 2000, doc="with carrying: for each food carried, at the border")
    home_weight: float = parameter(
        0.02, 0, 1, doc="with carrying: how fast that fades with each step from home"
    )
    patrol: bool = parameter(True, doc="the defender walks between central cells of the border")
    patrol_by_food: bool = parameter(True, doc="it favours those near its food")
    check_vanished: bool = parameter(True, doc="it goes to where food has just vanished")
    chase: bool = parameter(True, doc="it chases an invader in sight")
    watch_last: int = parameter(4, 0, MAX_CELLS, doc="with this much food left or less, it walks among it")

    def prepare(self, mind: Record) -> None:
        for part in (mind, mind.judge, mind.defender):
            self.fill(part)

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        """Both members' latest decisions, whichever is to move, so that the picture does not flicker."""
        self.controller.decide(sight, board, mind)
        overlay = Overlay()
        if mind.last_attack.sight.moves_left:  # its search is run again, with the same draws
            mind["rng"] = mind.last_attack.rng
            overlay = self.explain_attack(mind.last_attack.sight, board, mind)
            overlay.caption += explanations.mood(mind.judge)
        weigh_posts(mind.defender, sight, board)
        explanations.add_defence(overlay, board, mind.defender)
        return overlay

    @abstractmethod
    def explain_attack(self, sight: Record, board: Record, mind: Record) -> Overlay: ...
