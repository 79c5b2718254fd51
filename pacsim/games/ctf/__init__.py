"""Pac-Man capture the flag, by the rules of the UC Berkeley contest."""

from pacsim.games.ctf.board import Board
from pacsim.games.ctf.game import TEAM, Game
from pacsim.games.ctf.state import Move
from pacsim.games.ctf.view import Player, View

__all__ = ["TEAM", "Board", "Game", "Move", "Player", "View"]
