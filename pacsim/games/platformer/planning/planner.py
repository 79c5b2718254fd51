"""What the searching agents share: their limits, a workspace, replanning, and a picture of the tree."""

from dataclasses import dataclass

import numpy as np

from pacsim.core import seat
from pacsim.core.agent import Agent, Role
from pacsim.core.match import Match
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import Record, address_of, clone
from pacsim.games.platformer.keys import Keys
from pacsim.games.platformer.planning.picture import tree_overlay
from pacsim.games.platformer.planning.tree import ACTIONS, ACTIONS_WITHOUT_DUCKING, MAX_BUDGET, TREE


def new_tree() -> Record:
    """Left uninitialised, so that a search pays only for the pages it uses."""
    return np.empty(1, TREE)[0]


@dataclass(frozen=True, kw_only=True)
class Planner(Agent):
    """Searches from the screen, holds the best path's first keys for `hold` ticks, and searches again."""

    budget: int = parameter(4700, 1, MAX_BUDGET, doc="children a search may make; 4,700 took Java 39 ms")
    depth: int = parameter(15, 1, 100, doc="a search ends on taking a node this deep")
    hold: int = parameter(2, 1, 8, doc="ticks for which a node holds its keys")
    duck: bool = parameter(False, doc="whether to try 13 actions, with ducking, and not 11")

    @property
    def actions(self) -> tuple[Keys, ...]:
        """What it tries from each node, in order."""
        return tuple(map(Keys, ACTIONS[: None if self.duck else ACTIONS_WITHOUT_DUCKING].tolist()))

    def prepare(self, mind: Record) -> None:
        super().prepare(mind)
        mind["limits"] = (self.budget, self.depth, self.hold, len(self.actions), True)

    def player(self, role: Role, match: Match, seat_number: int) -> seat.Player:
        player, tree = super().player(role, match, seat_number), new_tree()
        player.fresh_mind["tree"] = address_of(tree)
        return player._replace(keeps_alive=tree)

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        """The search that chose these keys, run again. Between searches that is the last one."""
        mind, tree = clone(mind), new_tree()
        root = clone(mind["last_sight"]) if mind["ticks_to_hold"] else sight
        mind["tree"], mind["ticks_to_hold"] = address_of(tree), 0
        keys = self.controller.decide(root, board, mind)
        return tree_overlay(tree, keys, step, self.describe(mind))

    def describe(self, mind: Record) -> str:
        """What to add to the caption."""
        return ""
