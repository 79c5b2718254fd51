"""The platformer's built-in agents."""

from pacsim.games.platformer.agents.forward import Forward

AGENTS = (Forward,)
