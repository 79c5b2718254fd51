"""What a plain Python agent is handed each time it must move."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from pacsim.core.errors import AgentError
from pacsim.core.overlay import Overlay
from pacsim.core.records import Record


class View(ABC):
    """One moment of a game. It holds its own copy, so an agent may keep it for later.

    Each game adds what its players need to know, and a `copy()` to plan on.
    """

    MOVES: ClassVar[tuple[Any, ...]] = ()
    """Every answer that is ever allowed."""
    KEYS_HELP: ClassVar[str] = ""
    """The controls, if the game can be played by keyboard. Such a view has `move_for_keys(held)`."""
    KEYS_STICK: ClassVar[bool] = False
    """Whether a key counts as held until another is pressed."""

    def __init__(self, sight: Record, board: Record, rng: np.random.Generator) -> None:
        self.sight = sight
        self.board = board
        self.rng = rng
        """The agent's own random stream, seeded by the game's seed."""

    @property
    @abstractmethod
    def legal_moves(self) -> tuple[Any, ...]:
        """The answers that are allowed now. Each is an int, usually of an enumeration."""

    def encode(self, answer: Any) -> int:
        """An agent's answer as the int that the engine takes."""
        if (
            isinstance(answer, int | np.integer)
            and not isinstance(answer, bool)
            and answer in self.legal_moves
        ):
            return int(answer)
        legal = ", ".join(getattr(move, "name", None) or repr(move) for move in self.legal_moves)
        raise AgentError(f"it answered {answer!r:.80}, but the legal moves are {legal}")

    def observation(self) -> np.ndarray:
        """The moment as a fixed-length vector within [-1, 1], in games that are Gymnasium environments."""
        raise NotImplementedError

    @cached_property
    def overlay(self) -> Overlay:
        """Whatever is drawn here shows in the player at this tick."""
        return Overlay()

    def say(self, text: object) -> None:
        """Show a line of text under the player at this tick."""
        self.overlay.caption = str(text)
