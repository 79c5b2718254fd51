"""A side-scrolling platformer, with the rules of the 2009 Mario AI Competition."""

from pacsim.games.platformer.agents.astar import FEATURES, AStar
from pacsim.games.platformer.agents.champion import Champion
from pacsim.games.platformer.agents.hand_tuned import HandTuned
from pacsim.games.platformer.agents.scenarios import Scenarios
from pacsim.games.platformer.drawing import picture
from pacsim.games.platformer.game import Game
from pacsim.games.platformer.keys import Keys
from pacsim.games.platformer.levels import Level
from pacsim.games.platformer.planning.recogniser import SCENARIOS
from pacsim.games.platformer.sequences import scenario_sequence
from pacsim.games.platformer.view import Body, View

__all__ = [
    "FEATURES",
    "SCENARIOS",
    "AStar",
    "Body",
    "Champion",
    "Game",
    "HandTuned",
    "Keys",
    "Level",
    "Scenarios",
    "View",
    "picture",
    "scenario_sequence",
]
