"""The contract of an agent, and of a role: the side of a game that agents can play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from pacsim.core.compile import entry_point
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import Configured
from pacsim.core.records import Record, blank
from pacsim.core.seat import Controller, Player, any_answer
from pacsim.core.view import View

if TYPE_CHECKING:
    from pacsim.core.match import Match


@dataclass(frozen=True, kw_only=True)
class Agent(Configured):
    """A controller and its parameters. Subclasses are frozen dataclasses with `parameter` fields."""

    name: ClassVar[str]
    controller: ClassVar[Controller]
    runs_python: ClassVar[bool] = False
    """Whether playing holds the interpreter's lock, so that it takes processes to use several cores."""
    remembers_games: ClassVar[bool] = False
    """Whether it may carry memory from game to game, so that a run must be played in order on one match."""

    def prepare(self, mind: Record) -> None:
        """Write the parameters into a blank mind. Fields named after a parameter get its value."""
        self.fill(mind)

    def new_mind(self) -> Record:
        """Its mind as a game begins, before its random stream is seeded."""
        mind = blank(self.controller.mind)
        self.prepare(mind)
        return mind

    def player(self, role: "Role", match: "Match", seat_number: int) -> Player:
        decide, mind = self.controller
        return Player(entry_point(decide, role.sight, role.board, mind), self.new_mind(), self)

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay | None:
        """Why it moves as it does, given copies of what it is about to decide on.

        An explanation may have several steps; `step` picks one, and -1 is the last.
        """
        return None

    @property
    def label(self) -> str:
        """Its name with the parameters that differ from the defaults; long ones are left out."""
        changed = {k: v for k, v in self.settings().items() if v != self.__dataclass_fields__[k].default}
        shown = [f"{k}={v:g}" if isinstance(v, float) else f"{k}={v}" for k, v in changed.items()]
        return ":".join(filter(None, [self.name, ",".join(text for text in shown if len(text) <= 32)]))


@dataclass(frozen=True, eq=False)
class Role:
    """One side of a game: what its controllers are given, and which are built in."""

    game: str
    noun: str  # "agent", "ghost team", ...
    sight: np.dtype
    board: np.dtype
    view: type[View]
    agents: Sequence[type[Agent]]
    champions: Path | None = None  # a folder of agent files, which play under their file names
    load_script: Callable[[Path, Mapping[str, Any]], Agent] | None = field(default=None, repr=False)
    """Loads a `.py` file that is named without a function, for games that have such a convention."""
    allows: Callable[[Record, Record, int], bool] = any_answer
    """A kernel of the sight, the board and an answer, which users' compiled agents are held to."""
