"""`layout.Layout`: a board as it was when the game began."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pacsim.games.ctf.board import Board
from pacsim.interop.berkeley.api.arena import CAPSULES, FOOD, Arena
from pacsim.interop.berkeley.api.grid import Cell, Grid


class Layout:
    """Every state handed to a team has its own, so each part is made when it is first asked for."""

    def __init__(self, layoutText: Sequence[str] | Arena) -> None:
        self._arena = arena = layoutText if isinstance(layoutText, Arena) else Arena(Board(layoutText))
        self.width, self.height = arena.width, arena.height
        self.walls = arena.walls.grid()
        self.totalFood = len(arena.board.food)
        self.numGhosts = 4

    @cached_property
    def food(self) -> Grid:
        return self._arena.food(bytes(self._arena.opening[FOOD]))[2].grid()

    @cached_property
    def capsules(self) -> list[Cell]:
        return list(self._arena.capsules(bytes(self._arena.opening[CAPSULES])))

    @cached_property
    def agentPositions(self) -> list[tuple[bool, Cell]]:
        return [(False, start) for start in self._arena.board.starts]

    @cached_property
    def layoutText(self) -> list[str]:
        return list(self._arena.board.rows)

    def getNumGhosts(self) -> int:
        return self.numGhosts

    def isWall(self, pos: Any) -> bool:
        x, y = pos
        return self.walls[x][y]

    def deepCopy(self) -> "Layout":
        """As in the contest, this is the layout read afresh: edits are not copied."""
        return Layout(self._arena)

    def __str__(self) -> str:
        return "\n".join(self.layoutText)
