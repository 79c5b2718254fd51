"""The settings of a chase."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pacsim.core import game
from pacsim.core.agent import Role
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.scene import Scene
from pacsim.games.pursuit import drawing
from pacsim.games.pursuit.agents import AGENTS
from pacsim.games.pursuit.engine import ENGINE, is_legal
from pacsim.games.pursuit.state import MAX_PURSUERS, STATE, WORLD
from pacsim.games.pursuit.view import View

ROLE = Role(
    "pursuit", "agent", STATE, WORLD, View, AGENTS, Path(__file__).parent / "champions", allows=is_legal
)


@dataclass(frozen=True, kw_only=True)
class Game(game.Game):
    """Outlast faster pursuers that lose speed as they turn (after Sheppard and Salzberg, 1997)."""

    name = "pursuit"
    engine = ENGINE
    role = ROLE

    pursuers: int = parameter(1, 1, MAX_PURSUERS, doc="how many give chase")
    speed: float = parameter(2.5, 1.2, 4, doc="a pursuer's mean speed at the start; the evader's is 1")
    agility: float = parameter(60.0, 0, 180, doc="the most degrees that a pursuer turns in a tick")
    drag: float = parameter(0.02, 0, 0.5, doc="the share of its speed that a pursuer loses each tick")
    turn_cost: float = parameter(0.3, 0, 0.9, doc="the further share that it loses in a right angle")
    reach: float = parameter(0.75, 0, 3, doc="a pursuer that comes this near has caught the evader")

    def build_world(self) -> Record:
        world = super().build_world()
        world.agility = math.radians(self.agility)
        return world

    def scene(self, frames: np.ndarray, start: Record) -> Scene:
        return drawing.draw(frames, self.pursuers, self.reach)
