"""The built-in agents of the diamond maze."""

from pacsim.games.minepac.agents.string import StringAgent

AGENTS = (StringAgent,)
