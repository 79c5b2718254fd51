"""The settings of a game of capture the flag."""

import importlib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from pacsim.core import game
from pacsim.core.agent import Agent, Role
from pacsim.core.errors import InputError
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.scene import Scene
from pacsim.core.specs import AgentLike, resolve
from pacsim.games.ctf import drawing
from pacsim.games.ctf.agents import AGENTS
from pacsim.games.ctf.board import Board, bare_board
from pacsim.games.ctf.engine import ENGINE, is_legal
from pacsim.games.ctf.layouts import find_layout, random_seed
from pacsim.games.ctf.state import BOARD, COLOURS, MAX_SIDE, SIGHT_RANGE, STATE
from pacsim.games.ctf.view import View

_CHAMPIONS = Path(__file__).parent / "champions"


def _load_team_file(path: Path, options: Mapping[str, Any]) -> Agent:
    # The adapter is built on this game, so it is found by name and only when needed.
    return importlib.import_module("pacsim.interop.berkeley").TeamFile(path=path, options=options)


TEAM = Role("ctf", "team", STATE, BOARD, View, AGENTS, _CHAMPIONS, _load_team_file, allows=is_legal)


@dataclass(frozen=True, kw_only=True)
class Game(game.Game):
    """Two teams of two raid each other's half of a maze and carry the food home."""

    name = "ctf"
    engine = ENGINE
    role = TEAM
    case_column = "colour"
    takes_turns = True

    layout: str | os.PathLike[str] | Board = "RANDOM"
    """RANDOM (a board for each seed), RANDOM<seed>, a shipped name, a `.lay` file, its text or a `Board`."""
    opponent: AgentLike = "baseline"
    colour: str = parameter("red", choices=(*COLOURS, "both"), doc="the agent's; both plays each seed twice")
    move_limit: int = parameter(1200, 1, 1_000_000, doc="moves of all four players together")
    quirks: bool = parameter(False, doc="keep the two slips of the classic contest's code")
    sight_range: int = parameter(SIGHT_RANGE, 0, 2 * MAX_SIDE, doc="how far opponents are seen")
    timed: bool = parameter(False, doc="hold team files to the contest's time limits")
    patience: float = parameter(10.0, 0.01, 86_400, doc="if not timed, seconds until a team file has hung")

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "opponent", resolve(TEAM, self.opponent))
        object.__setattr__(self, "layout", self._read(self.layout))

    def _read(self, layout: object) -> Board | str:
        if isinstance(layout, Board):
            return Board(layout.rows, self.quirks, self.sight_range)
        if not isinstance(layout, str | os.PathLike):
            raise InputError(f"layout must be a name, a file or the text of a board, not {layout!r:.80}.")
        seed = random_seed(name := os.fspath(layout))
        if seed is None:
            return Board(find_layout(name), self.quirks, self.sight_range)
        return Board.random(seed, self.quirks, self.sight_range) if seed else "RANDOM"

    @property
    def opponents(self) -> Sequence[tuple[Role, Agent]]:
        return ((TEAM, resolve(TEAM, self.opponent)),)

    @property
    def cases(self) -> Sequence[str]:
        return COLOURS if self.colour == "both" else ()

    def build_world(self) -> Record:
        world = super().build_world()
        fixed = self.layout.record if isinstance(self.layout, Board) else None
        world.generates = fixed is None
        world["board"] = bare_board(self.quirks, self.sight_range) if fixed is None else fixed
        world.first_colour = self.colour == "blue"
        return world

    def scene(self, frames: np.ndarray, start: Record) -> Scene:
        return drawing.draw(frames, Board.of(start.board), int(start.agent_team))

    def to_data(self) -> dict[str, Any]:
        return super().to_data() | {
            "layout": list(self.layout.rows) if isinstance(self.layout, Board) else "RANDOM"
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        rows = data.get("layout")
        if rows != "RANDOM" and not (isinstance(rows, list) and all(isinstance(row, str) for row in rows)):
            raise InputError('"layout" must be "RANDOM" or a list of rows.')
        return cls._from_stored(data, layout=rows if rows == "RANDOM" else Board(rows))
