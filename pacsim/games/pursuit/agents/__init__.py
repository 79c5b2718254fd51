"""Evaders. A new one is a file here and an entry in `AGENTS`."""

from pacsim.games.pursuit.agents.memory import Memory
from pacsim.games.pursuit.agents.planner import Planner
from pacsim.games.pursuit.agents.stock import Random, Steady

AGENTS = (Random, Steady, Planner, Memory)
