"""What a plain Python agent is handed each time it must move."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np

from pacsim.core.errors import AgentError, InputError
from pacsim.core.overlay import Overlay
from pacsim.core.records import Record, blank, clone
from pacsim.core.seat import BARE_MIND


class View:
    """One moment of a game. It holds its own copy, so an agent may keep it for later.

    Each game adds what its players need to know, a `step` for planning and `_pixels` for `mark`.
    """

    MOVES: ClassVar[tuple[Any, ...]] = ()
    """Every answer that is ever allowed."""
    KEYS_HELP: ClassVar[str] = ""
    """The controls, if the game can be played by keyboard. Such a view has `move_for_keys(held)`."""
    KEYS_STICK: ClassVar[bool] = False
    """Whether a key counts as held until another is pressed."""

    MARK_SIZE: ClassVar[float] = 16
    _is_copy = False

    def __init__(self, sight: Record, board: Record, rng: np.random.Generator) -> None:
        self.sight = sight
        self.board = board
        self.rng = rng
        """The agent's own random stream, seeded by the game's seed."""

    @property
    def legal_moves(self) -> tuple[Any, ...]:
        """The answers that are allowed now. Each is an int, usually of an enumeration."""
        return self.MOVES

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

    def copy(self) -> Self:
        """A future to plan on. Its `step(move)` plays a tick and returns it; once `over`, nothing changes."""
        plan = type(self)(clone(self.sight), self.board, self.rng)
        plan._is_copy = True
        return plan

    def _require_copy(self) -> None:
        # The agent's answer is checked against the view that it was handed, which must therefore stay put.
        if not self._is_copy:
            raise InputError("Only a copy can be stepped: call view.copy() first.")

    def _planned(self, move: Any) -> int:
        try:
            return self.encode(move)
        except AgentError as error:
            raise InputError(f"The step is not allowed: {error}.") from None

    def _imagination(self) -> Record:
        """A mind for a copy's luck, drawn from the agent's stream so that the game's stays unknown."""
        mind = blank(BARE_MIND)
        mind["rng"]["state"] = self.rng.bit_generator.random_raw()
        return mind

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

    def mark(self, places: Any, colour: str = "#ffffff", label: str | Iterable[object] = "") -> None:
        """Ring a place, or several, in the player at this tick. A label, or one for each, shows on hover."""
        points = self._pixels(places)
        labels = [label] * len(points) if isinstance(label, str) else [str(each) for each in label]
        if len(labels) != len(points):
            raise InputError(
                f"Give one label, or one for each of the {len(points)} places, not {len(labels)}."
            )
        self.overlay.marks("ring", points, colour, self.MARK_SIZE, labels)

    def _pixels(self, places: Any) -> np.ndarray:
        """Where in the scene each of these places is, as rows of x and y."""
        return as_points(places)


def several(positions: Any) -> Sequence[Any]:
    """None, one (x, y) or any number of them, as a list."""
    if positions is None:
        return ()
    listed = list(positions) if isinstance(positions, list | tuple | Iterable) else [positions]
    return [positions] if listed and not isinstance(listed[0], tuple | list | np.ndarray) else listed


def as_points(positions: Any) -> np.ndarray:
    """The same, as rows of x and y."""
    listed = several(positions)
    try:
        return np.array(listed, float).reshape(len(listed), 2)
    except (TypeError, ValueError):
        raise InputError(f"Give an (x, y), or several, not {positions!r:.80}.") from None
