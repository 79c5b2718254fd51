"""Ms. Pac-Man vs Ghosts: the rules of the 2012 competition, on pacsim's mazes or the originals."""

from pacsim.games.mspacman.game import Game
from pacsim.games.mspacman.mazes import load_mazes
from pacsim.games.mspacman.state import Move
from pacsim.games.mspacman.view import GhostView
from pacsim.games.mspacman.view import PacView as View

__all__ = ["Game", "GhostView", "Move", "View", "load_mazes"]
