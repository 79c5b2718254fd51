"""The settings of a game of Ms. Pac-Man."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self, cast

import numpy as np

from pacsim.core import game
from pacsim.core.agent import Agent, Role
from pacsim.core.parameters import parameter, whole_number
from pacsim.core.records import Record, address_of, clone, view_at
from pacsim.core.scene import Scene
from pacsim.core.specs import AgentLike, resolve
from pacsim.games.mspacman import drawing
from pacsim.games.mspacman.agents import AGENTS
from pacsim.games.mspacman.engine import ENGINE, ghost_may, pac_may
from pacsim.games.mspacman.ghosts import TEAMS
from pacsim.games.mspacman.layout import Layout
from pacsim.games.mspacman.mazes import MazesLike, load_mazes, parse_maze
from pacsim.games.mspacman.state import MAX_MAZES, STATE, WORLD
from pacsim.games.mspacman.view import GhostView, PacView

_FOLDER = Path(__file__).parent
PAC_ROLE = Role("mspacman", "agent", STATE, WORLD, PacView, AGENTS, _FOLDER / "champions", allows=pac_may)
GHOST_ROLE = Role(
    "mspacman", "ghost team", STATE, WORLD, GhostView, TEAMS, _FOLDER / "ghosts", allows=ghost_may
)

_NEVER = 2**30


class RuleSet(NamedTuple):
    levels: int
    level_ticks: int
    game_ticks: int
    life_bonus: int = 0  # for each life left when the game's time is up
    pays_for_leftovers: bool = False  # half the value of the pills left when a level's time is up


RULE_SETS = {
    "2012": RuleSet(levels=_NEVER, level_ticks=4000, game_ticks=24_000, life_bonus=800),
    "four-mazes": RuleSet(levels=4, level_ticks=_NEVER, game_ticks=24_000),
    "16-levels": RuleSet(levels=16, level_ticks=3000, game_ticks=_NEVER, pays_for_leftovers=True),
}


@dataclass(frozen=True, kw_only=True)
class Game(game.Game):
    """Ms. Pac-Man vs Ghosts, as in the 2012 competition."""

    name = "mspacman"
    engine = ENGINE
    role = PAC_ROLE

    ghosts: AgentLike = "random"
    mazes: MazesLike = None
    rules: str = parameter("2012", choices=tuple(RULE_SETS), doc="when levels and the game end")
    lives: int = parameter(3, 1, 1000, doc="lives at the start")
    extra_life: bool = parameter(True, doc="whether 10,000 points earn one more")
    levels: int = parameter(0, 0, 1000, doc="end after this many levels; 0 leaves it to the rules")
    first_maze: int = parameter(0, 0, MAX_MAZES - 1, doc="the maze of the first level")
    reversal_rate: float = parameter(0.0015, 0, 1, doc="the chance each tick that all ghosts turn round")

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "ghosts", resolve(GHOST_ROLE, self.ghosts))
        object.__setattr__(self, "mazes", load_mazes(self.mazes))
        whole_number("first_maze", self.first_maze, 0, len(self.layouts) - 1)

    @property
    def layouts(self) -> tuple[Layout, ...]:
        return cast(tuple[Layout, ...], self.mazes)

    @property
    def opponents(self) -> list[tuple[Role, Agent]]:
        return [(GHOST_ROLE, cast(Agent, self.ghosts))]

    def build_world(self) -> Record:
        world = super().build_world()
        for name, value in RULE_SETS[self.rules]._asdict().items():
            world[name] = value
        world.levels = self.levels or world.levels
        world.maze_count = len(self.layouts)
        world.mazes[: len(self.layouts)] = [address_of(layout.maze) for layout in self.layouts]
        return view_at(address_of(world), WORLD, owner=(world, self.layouts))  # the addresses must stay good

    def view(self, state: Record) -> PacView:
        """One of a replay's frames, as an agent would see it."""
        return PacView(clone(state), self.world, np.random.default_rng(0))

    def scene(self, frames: np.ndarray, start: Record) -> Scene:
        return drawing.draw(frames, self.layouts)

    def to_data(self) -> dict[str, Any]:
        mazes = [{"name": layout.name, "text": layout.text} for layout in self.layouts]
        return super().to_data() | {"mazes": mazes}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        if "skill" in data and cls is Game:
            from pacsim.games.mspacman.trees.camp import Drill  # which is built on this module

            return cast(Self, Drill.from_data(data))
        mazes = [parse_maze(maze["text"], maze["name"]) for maze in data["mazes"]]
        return cls._from_stored(data, mazes=mazes)
