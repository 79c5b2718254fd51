"""A side-scrolling platformer, with the rules of the 2009 Mario AI Competition."""

from pacsim.games.platformer.game import Game
from pacsim.games.platformer.levels import Level
from pacsim.games.platformer.view import Body, Keys, View

__all__ = ["Body", "Game", "Keys", "Level", "View"]
