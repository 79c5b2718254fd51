"""One evader against one or two faster pursuers on an open plane, after Sheppard and Salzberg (1997)."""

from pacsim.games.pursuit.agents.memory import Memory
from pacsim.games.pursuit.experience import escapes
from pacsim.games.pursuit.game import Game
from pacsim.games.pursuit.senses import SENSE_NAMES
from pacsim.games.pursuit.state import Turn
from pacsim.games.pursuit.view import View

__all__ = ["SENSE_NAMES", "Game", "Memory", "Turn", "View", "escapes"]
