"""The diamond maze of the MinePac report, simulated without Minecraft."""

from pacsim.games.minepac.agents.string import ExtendedString, StringAgent
from pacsim.games.minepac.game import Game
from pacsim.games.minepac.illustration import picture, route
from pacsim.games.minepac.maze import MAZES, Maze
from pacsim.games.minepac.missions import Missions
from pacsim.games.minepac.state import Move
from pacsim.games.minepac.view import View

__all__ = [
    "MAZES",
    "ExtendedString",
    "Game",
    "Maze",
    "Missions",
    "Move",
    "StringAgent",
    "View",
    "picture",
    "route",
]
