"""Ghost teams. A team is asked about one ghost, `state.deciding`, whenever that ghost has a choice."""

from pacsim.games.mspacman.ghosts.pack import Pack
from pacsim.games.mspacman.ghosts.stock import Aggressive, Legacy, Legacy2, Random, Reversing, Starter

TEAMS = (Random, Starter, Aggressive, Legacy, Legacy2, Reversing, Pack)
