"""The platformer's settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any, Self

import numpy as np

from pacsim.core import game
from pacsim.core.agent import Role
from pacsim.core.errors import InputError
from pacsim.core.files import FilePath
from pacsim.core.match import Match
from pacsim.core.parameters import parameter
from pacsim.core.records import Record, blank
from pacsim.core.scene import Scene
from pacsim.games.platformer import drawing
from pacsim.games.platformer.agents import AGENTS
from pacsim.games.platformer.agents.forward import Forward
from pacsim.games.platformer.engine import ENGINE, WORLD, is_legal
from pacsim.games.platformer.generator import MAX_DIFFICULTY, MIN_LENGTH
from pacsim.games.platformer.levels import MAX_LEVELS, Level, read_levels
from pacsim.games.platformer.state import BOARD, LEVEL, LEVEL_HEADER_BYTES, MAX_COLUMNS, MAX_ROWS, SIGHT
from pacsim.games.platformer.view import MODES, View

ROLE = Role("platformer", "agent", SIGHT, BOARD, View, AGENTS, allows=is_legal)


@dataclass(frozen=True, kw_only=True)
class Game(game.Game):
    """Run to the exit at the right, on a level generated from each seed, or on given levels.

    `level` is a text file, a folder of them, a built-in level's name, a `Level` or its text, or a list.
    The score is the distance gained in pixels, plus the ticks left if the exit is reached.
    """

    name = "platformer"
    engine = ENGINE
    role = ROLE
    case_column = "level"

    level: FilePath | Level | Sequence[FilePath | Level] | None = None
    difficulty: int = parameter(5, 0, MAX_DIFFICULTY, doc="of generated levels")
    max_difficulty: int = parameter(
        0, 0, MAX_DIFFICULTY, doc="if not 0, each seed draws a difficulty from `difficulty` up to this"
    )
    length: int = parameter(320, MIN_LENGTH, MAX_COLUMNS, doc="columns in a generated level")
    time_limit: int = parameter(
        0, 0, 5000, doc="game seconds, of 15 ticks; 0 allows 200, or one for every 5 columns if that is more"
    )
    mode: str = parameter("fire", choices=MODES, doc="how the hero starts")

    def __post_init__(self) -> None:
        super().__post_init__()
        if 0 < self.max_difficulty < self.difficulty:
            raise InputError(f"max_difficulty must be at least difficulty, {self.difficulty}.")
        if self.level is None:
            return
        for name in ("difficulty", "max_difficulty", "length"):
            if getattr(self, name) != self.parameters()[name].default:
                raise InputError(f"{name} is for generated levels, so it cannot be given with a level.")
        object.__setattr__(self, "level", _as_levels(self.level))

    @property
    def levels(self) -> tuple[Level, ...]:
        """The given levels: none, if they are generated."""
        return self.level or ()  # type: ignore[return-value]

    @property
    def cases(self) -> Sequence[str]:
        return [level.name for level in self.levels] if len(self.levels) > 1 else ()

    def level_of(self, seed: int = 0, case: int = 0) -> Level:
        """The level that a seed is played on."""
        match = Match(self, Forward())
        match.begin(seed, case)
        return (
            self.levels[case] if self.levels else Level.from_record(match.record.stage.level, f"seed {seed}")
        )

    def build_world(self) -> Record:
        # The levels follow the record in one buffer, which the record keeps alive.
        size = LEVEL_HEADER_BYTES + MAX_ROWS * max((level.width for level in self.levels), default=0)
        buffer = np.zeros(WORLD.itemsize + size * len(self.levels), np.uint8)
        world, stored = buffer[: WORLD.itemsize].view(WORLD)[0], buffer[WORLD.itemsize :].reshape(-1, size)
        for level, place in zip(self.levels, stored, strict=True):
            level.write_into(whole := blank(LEVEL))
            place[:] = np.frombuffer(whole.data, np.uint8, size)
        world.levels, world.level_bytes = stored.ctypes.data if self.levels else 0, size
        world.length, world.time_limit, world.mode = self.length, self.time_limit, MODES.index(self.mode)
        world.difficulty, world.max_difficulty = self.difficulty, max(self.difficulty, self.max_difficulty)
        return world

    def scene(self, frames: np.ndarray, start: Record) -> Scene:
        return drawing.draw(frames, Level.from_record(start["stage"]["level"], "level"))

    def to_data(self) -> dict[str, Any]:
        return super().to_data() | {"level": [{"name": each.name, "text": str(each)} for each in self.levels]}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        try:
            levels = [Level.parse(each["text"], str(each["name"])) for each in data.get("level") or ()]
        except (TypeError, KeyError, AttributeError):
            raise InputError('Each level must have a "name" and a "text".') from None
        return cls._from_stored(data, level=levels or None)


def _as_levels(given: Any) -> tuple[Level, ...]:
    levels: list[Level] = []
    for each in given if isinstance(given, list | tuple) else [given]:
        if isinstance(each, Level):
            levels.append(Level.parse(str(each), each.name))  # it may have been made without checks
        elif isinstance(each, str) and "\n" in each:
            levels.append(Level.parse(each))
        elif isinstance(each, str | PathLike):
            levels += read_levels(each)
        else:
            raise InputError(f"level must be a file, a folder, a Level or a list of them, not {each!r:.80}.")
    if not 0 < len(levels) <= MAX_LEVELS:
        raise InputError(f"Give 1 to {MAX_LEVELS:,} levels, not {len(levels):,}.")
    return tuple(levels)
