"""Controllers of Ms. Pac-Man. A new one is a file here and a line in `AGENTS`."""

from pacsim.games.mspacman.agents.stock import NearestPill, Random, Starter

AGENTS = (
    Random,
    NearestPill,
    Starter,
)
