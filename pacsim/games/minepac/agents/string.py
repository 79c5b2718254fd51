"""The agent of the MinePac report (Liu, Menter and Xu, 2017): a cyclic string of heuristics."""

import re
import weakref
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np
from numba.extending import is_jitted

from pacsim.core.agent import Agent, Role
from pacsim.core.compile import entry_point
from pacsim.core.errors import InputError
from pacsim.core.match import Match
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.python_agent import PythonAgent
from pacsim.core.records import Record
from pacsim.core.seat import BARE_MIND, Controller, Player
from pacsim.games.minepac.agents import heuristics
from pacsim.games.minepac.agents.heuristics import FIRST_LETTER, MAX_LETTERS, MIND
from pacsim.games.minepac.drawing import TILE, pixels
from pacsim.games.minepac.rules import at_junction
from pacsim.games.minepac.state import BOARD, NOWHERE, STATE

Heuristic = Callable[..., Any]

HEURISTICS: Mapping[str, Heuristic] = {
    "T": heuristics.towards_item,
    "A": heuristics.away_from_enemy,
    "R": heuristics.random_direction,
}
COLOURS = {"T": "#0b8fb0", "A": "#d6249f", "R": "#6f6f78"}
OTHER_COLOUR = "#7a3fd1"
_TARGETS = {"T": heuristics.nearest_diamond, "A": heuristics.nearest_zombie}
_PANEL_LINES = 16


@dataclass(frozen=True, kw_only=True)
class StringAgent(Agent):
    """Reads a cyclic string of heuristics, one at each junction."""

    name = "string"
    controller = Controller(heuristics.follow_string, MIND)

    moves: str = parameter("TTTAT", doc="T towards the nearest diamond, A away from a zombie, R at random")

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "moves", self.checked_moves(self.moves))

    @property
    def alphabet(self) -> Mapping[str, Heuristic]:
        return HEURISTICS

    def checked_moves(self, text: str) -> str:
        """The letters as capitals, without spaces."""
        moves = "".join(text.upper().split()) if isinstance(text, str) else ""
        if not 1 <= len(moves) <= MAX_LETTERS or moves.strip("".join(self.alphabet)):
            letters = ", ".join(self.alphabet)
            raise InputError(f"moves must be 1 to {MAX_LETTERS} of the letters {letters}, not {text!r:.80}.")
        return moves

    def prepare(self, mind: Record) -> None:
        mind["letters"][: len(self.moves)] = list(self.moves.encode())
        for letter, heuristic in self.alphabet.items():
            if is_jitted(heuristic):
                mind["heuristics"][ord(letter) - FIRST_LETTER] = entry_point(
                    heuristic, STATE, BOARD, BARE_MIND
                )

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        deciding = at_junction(sight, board)
        active = int(mind["place"] if deciding else mind["last_place"])
        letter, names = self.moves[active], {k: _name_of(v) for k, v in self.alphabet.items()}
        marked = f"{self.moves[:active]}[{letter}]{self.moves[active + 1 :]}"
        page = active - active % _PANEL_LINES
        lines = [(f"{each}  {names[each]}", place == active) for place, each in enumerate(self.moves)]
        overlay = Overlay(
            caption=f"{marked}: {names[letter] if deciding else 'straight on to the next junction'}",
            panel=lines[page : page + _PANEL_LINES],
            legend={names[each]: COLOURS.get(each, OTHER_COLOUR) for each in dict.fromkeys(self.moves)},
        )
        colour, here = COLOURS.get(letter, OTHER_COLOUR), _centre(board, sight["cell"])
        overlay.marks("ring", here, colour, 1.6 * TILE)
        if deciding and letter in _TARGETS and (target := _TARGETS[letter](sight, board)) != NOWHERE:
            overlay.marks("line", [*here, *_centre(board, target)], colour, 2, under=True)
        return overlay


@dataclass(frozen=True, kw_only=True)
class ExtendedString(StringAgent):
    """A string agent with further letters: `ExtendedString(moves="TTP", heuristics={"P": by_path})`.

    A heuristic is a function from a view to a move, or a kernel `(state, board, mind) -> move`.
    """

    runs_python: ClassVar[bool] = True
    heuristics: Mapping[str, Heuristic] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not isinstance(self.heuristics, Mapping):
            raise InputError('heuristics must map letters to functions, as in {"P": by_path}.')
        for letter, heuristic in self.heuristics.items():
            if not re.fullmatch("[A-Z]", str(letter)) or letter in HEURISTICS:
                raise InputError(
                    f"A new heuristic needs a capital other than T, A and R, not {letter!r:.80}."
                )
            if not callable(heuristic) or isinstance(heuristic, type):
                raise InputError(f"The heuristic {letter} must be a function, not {heuristic!r:.80}.")
        super().__post_init__()

    @property
    def alphabet(self) -> Mapping[str, Heuristic]:
        return {**HEURISTICS, **self.heuristics}

    @property
    def label(self) -> str:
        return f"{self.name}:moves={self.moves}"

    def player(self, role: Role, match: Match, seat_number: int) -> Player:
        playing = weakref.proxy(match)

        def string(view: Any) -> Any:  # errors carry this function's name
            mind = playing.minds[seat_number]
            return self.heuristics[chr(mind["letters"][mind["last_place"]])](view)

        python = PythonAgent(source=string).player(role, match, seat_number)
        player = super().player(role, match, seat_number)
        player.fresh_mind["function"] = python.fresh_mind["function"]
        for letter, heuristic in self.heuristics.items():
            if not is_jitted(heuristic):
                player.fresh_mind["heuristics"][ord(letter) - FIRST_LETTER] = python.entry_point
        return player._replace(keeps_alive=python)


def _name_of(heuristic: Heuristic) -> str:
    return getattr(heuristic, "__name__", type(heuristic).__name__).replace("_", " ")


def _centre(board: Record, cell: int) -> np.ndarray:
    return pixels([board["cells"]["x"][cell], board["cells"]["y"][cell]])
