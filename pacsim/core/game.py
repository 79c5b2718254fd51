"""The contract of a game: its settings, four kernels, and how to draw it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from pacsim.core.agent import Agent, Role
from pacsim.core.errors import InputError
from pacsim.core.parameters import Configured
from pacsim.core.records import Record, blank, record
from pacsim.core.scene import Scene
from pacsim.core.seat import MAX_SEATS, SEAT

TABLE = record(seed=np.int64, case=np.int64, tick=np.int64, seats=(SEAT, MAX_SEATS))
"""Which game is being played, and by whom. Seat 0 is the agent; the opponents follow."""

Kernel = Callable[[Record, Record, Record], int]


class Engine(NamedTuple):
    """A game's record types and kernels. Every kernel returns an int; only that of `advance` is read."""

    match: np.dtype  # everything that changes in a game, its random stream included
    world: np.dtype  # settings and maps, shared between threads and never written to
    row: np.dtype  # a finished game's results: numbers only, `score` and `ticks` among them
    frame: np.dtype  # what drawing needs to know of one tick
    begin: Kernel  # (match, world, table): start afresh, whatever the match held before
    advance: Kernel  # (match, world, table): `ask` the seats, play one tick, return 1 unless the game ended
    summarise: Kernel  # (match, world, row)
    capture: Kernel  # (match, world, frame)


@dataclass(frozen=True, kw_only=True)
class Game(Configured, ABC):
    """The settings of a game, which never change. Maps are read and checked as it is made."""

    name: ClassVar[str]
    engine: ClassVar[Engine]
    role: ClassVar[Role]
    case_column: ClassVar[str] = "case"
    takes_turns: ClassVar[bool] = False  # whether the agent is asked only on every other tick
    revision: ClassVar[int] = 1
    """Rises when the same seed and moves would no longer give the same game."""

    def build_world(self) -> Record:
        """Fields named after a parameter get its value. A game with maps adds them."""
        world = blank(self.engine.world)
        self.fill(world)
        return world

    @abstractmethod
    def scene(self, frames: np.ndarray, start: Record) -> Scene:
        """Draw a run of frames. `start` is the match record as the game began."""

    def to_data(self) -> dict[str, Any]:
        """The parameters as JSON data, for a replay. A game with maps adds them, written out in full."""
        return {name: getattr(self, name) for name in self.parameters()}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        """The game that `to_data` described, against default opponents."""
        return cls._from_stored(data)

    @classmethod
    def _from_stored(cls, data: dict[str, Any], **maps: Any) -> Self:
        """With `maps` in place of their stored text. The rest must be parameters: a file may name no code."""
        if unknown := data.keys() - cls.parameters().keys() - maps.keys():
            raise InputError(f"A stored game has no setting {min(unknown)!r:.80}.")
        return cls(**data | maps)

    @property
    def opponents(self) -> Sequence[tuple[Role, Agent]]:
        """Who sits in seats 1 and up."""
        return ()

    @property
    def cases(self) -> Sequence[str]:
        """Names of the set-ups that each seed is played on, if several: a folder's levels, say."""
        return ()

    @cached_property
    def world(self) -> Record:
        return self.build_world()

    def __getstate__(self) -> dict[str, Any]:
        # A worker builds its own world, which is large and may hold addresses.
        return {name: value for name, value in vars(self).items() if name != "world"}
