"""The diamond maze as a string problem: a fitness for the searches."""

import threading
from collections.abc import Mapping
from typing import Any

import numpy as np

from pacsim.core.errors import InputError
from pacsim.core.match import Match
from pacsim.core.parameters import whole_number
from pacsim.core.rng import MAX_SEED
from pacsim.games.minepac.agents.heuristics import MAX_LETTERS
from pacsim.games.minepac.agents.string import ExtendedString, Heuristic, StringAgent
from pacsim.games.minepac.game import Game

MAX_MISSIONS = 2**16  # the seeds that a search sets aside for one evaluation


class Missions:
    """A string's mean score over `count` missions: `Missions(game)("TTA", seed=0)`.

    A mission is over sooner than an agent is made, so this rewrites the letters of one seated agent.
    """

    def __init__(self, game: Game, count: int = 1, heuristics: Mapping[str, Heuristic] | None = None) -> None:
        if not isinstance(game, Game):
            raise InputError(f"Missions needs a minepac.Game, not {game!r:.80}.")
        self.game, self.count = game, whole_number("count", count, 1, MAX_MISSIONS)
        self.agent = ExtendedString(heuristics=heuristics) if heuristics else StringAgent()
        self.runs_python = self.agent.runs_python
        self._seats = _Seat(game, self.agent)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game, self.count, getattr(self.agent, "heuristics", None))

    def __call__(self, moves: str, seed: int = 0) -> float:
        return sum(self.rows(moves, seed)["score"].tolist()) / self.count

    def rows(self, moves: str, seed: int = 0) -> np.ndarray:
        """The result of each mission, on the seeds `seed`, `seed + 1`, ..."""
        if type(seed) is not int or not 0 <= seed <= MAX_SEED:  # the full check costs as much as a mission
            seed = whole_number("seed", seed, 0, MAX_SEED)
        seat, letters = self._seats, self.agent.checked_moves(moves).encode()
        seat.letters[:] = letters.ljust(MAX_LETTERS + 1, b"\0")
        return seat.match.play(seed, self.count)


class _Seat(threading.local):
    """Each thread gets a match of its own."""

    def __init__(self, game: Game, agent: StringAgent) -> None:
        self.match = Match(game, agent)
        self.match.rewritten = ("moves",)
        self.letters = self.match.players[0].fresh_mind["letters"].data
