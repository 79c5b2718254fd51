"""Controllers of Ms. Pac-Man. A new one is a file here and a line in `AGENTS`."""

from pacsim.games.mspacman.agents.ants import Ants
from pacsim.games.mspacman.agents.ca import Automaton
from pacsim.games.mspacman.agents.ca_dynamic import DynamicAutomaton
from pacsim.games.mspacman.agents.ca_lookahead import LookaheadAutomaton
from pacsim.games.mspacman.agents.ca_network import NetworkAutomaton
from pacsim.games.mspacman.agents.champion import Champion
from pacsim.games.mspacman.agents.neural import NetworkAgent
from pacsim.games.mspacman.agents.pambush import Pambush
from pacsim.games.mspacman.agents.reflex import Reflex
from pacsim.games.mspacman.agents.rule_policy import RulePolicy
from pacsim.games.mspacman.agents.stock import NearestPill, Random, Starter
from pacsim.games.mspacman.agents.tree import TreeAgent

AGENTS = (
    Random,
    NearestPill,
    Starter,
    Automaton,
    DynamicAutomaton,
    NetworkAutomaton,
    LookaheadAutomaton,
    TreeAgent,
    NetworkAgent,
    Pambush,
    RulePolicy,
    Ants,
    Reflex,
    Champion,
)
