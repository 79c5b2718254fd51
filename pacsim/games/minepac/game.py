"""The settings of the diamond maze."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, cast

import numpy as np

from pacsim.core import game
from pacsim.core.agent import Role
from pacsim.core.errors import InputError
from pacsim.core.files import FilePath
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.scene import Scene
from pacsim.games.minepac import drawing
from pacsim.games.minepac.agents import AGENTS
from pacsim.games.minepac.engine import ENGINE, is_legal
from pacsim.games.minepac.maze import Maze
from pacsim.games.minepac.state import BOARD, DIAMOND_POINTS, FULL_STRIDE, STATE, TICKS_PER_SECOND
from pacsim.games.minepac.view import View

ROLE = Role(
    "minepac", "agent", STATE, BOARD, View, AGENTS, Path(__file__).parent / "champions", allows=is_legal
)


@dataclass(frozen=True, kw_only=True)
class Game(game.Game):
    """Collect diamonds on corridors over lava, chased by zombies (Liu, Menter and Xu, 2017)."""

    name = "minepac"
    engine = ENGINE
    role = ROLE

    maze: Maze | FilePath = "maze1"
    """`maze1`, `maze2`, `rooms`, a text file, its text or a `Maze`."""
    noise: float = parameter(1.0, 0, 20, doc="multiplies fall, delay and absent; 0 turns all three off")
    fall: float = parameter(0.002, 0, 1, doc="the chance that a move, a zombie's too, ends in the lava")
    delay: float = parameter(1.2, 0, 600, doc="mean seconds before a zombie in range notices the agent")
    absent: float = parameter(0.05, 0, 1, doc="the chance that a zombie never appears")
    zombie_speed: float = parameter(0.7, 0, 1, doc="as a share of the agent's")
    zombie_range: float = parameter(16.0, 0, 200, doc="how many cells a zombie sees, in a straight line")
    seconds: float = parameter(30.0, 0.3, 3600, doc="the length of a mission")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.maze, Maze):
            object.__setattr__(self, "maze", Maze.load(self.maze))

    @property
    def layout(self) -> Maze:
        """The maze as it was read."""
        return cast(Maze, self.maze)

    @property
    def diamond_points(self) -> int:
        """What all the diamonds together are worth."""
        return DIAMOND_POINTS * int(self.world.diamond_count)

    def build_world(self) -> Record:
        board = self.layout.board()
        board.mission_ticks = round(self.seconds * TICKS_PER_SECOND)
        board.fall, board.absent = self.noise * self.fall, self.noise * self.absent
        board.notice = 1 / (1 + self.noise * self.delay * TICKS_PER_SECOND)
        board.zombie_range, board.zombie_pace = self.zombie_range, round(self.zombie_speed * FULL_STRIDE)
        return board

    def scene(self, frames: np.ndarray, start: Record) -> Scene:
        return drawing.draw(frames, self.layout)

    def to_data(self) -> dict[str, Any]:
        return super().to_data() | {"maze": {"name": self.layout.name, "text": str(self.layout)}}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        match data.get("maze"):
            case {"name": str(name), "text": str(text)}:
                return cls._from_stored(data, maze=Maze.from_text(text, name))
        raise InputError('The "maze" must have a "name" and a "text".')
