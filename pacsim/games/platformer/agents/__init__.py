"""The platformer's built-in agents."""

from pacsim.games.platformer.agents.astar import AStar
from pacsim.games.platformer.agents.champion import Champion
from pacsim.games.platformer.agents.forward import Forward
from pacsim.games.platformer.agents.hand_tuned import HandTuned
from pacsim.games.platformer.agents.scenarios import Scenarios

AGENTS = (Forward, AStar, HandTuned, Scenarios, Champion)
