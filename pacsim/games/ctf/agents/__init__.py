"""The built-in teams. In all but the champion, the lower-numbered member attacks and the other defends."""

from pacsim.games.ctf.agents.alphabeta import AlphaBeta
from pacsim.games.ctf.agents.baseline import Baseline
from pacsim.games.ctf.agents.champion.team import Champion
from pacsim.games.ctf.agents.montecarlo import MonteCarlo
from pacsim.games.ctf.agents.wander import Wander

AGENTS = (Baseline, MonteCarlo, AlphaBeta, Champion, Wander)
