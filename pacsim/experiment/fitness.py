"""Fitness: what a search maximises.

A fitness is any function of a candidate, or of a candidate and a `seed` for its chance events. It returns a
number, or a dict of `score` and any extras for the log. An extra named `ticks` counts against a tick budget.
"""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.errors import unknown_name
from pacsim.core.game import Game
from pacsim.core.match import Match
from pacsim.core.parameters import whole_number
from pacsim.core.specs import AgentLike, resolve
from pacsim.experiment.checkpoint import Outcome
from pacsim.experiment.evaluate import checked_game, runs_python

Fitness: TypeAlias = Callable[..., float | Mapping[str, Any]]

SEEDS_PER_EVALUATION = 2**16
"""A fitness that is given `seed` may use that many consecutive seeds, which no other generation gets."""


class GameFitness:
    """The mean result of an agent over `games` seeds, each played on all of the game's cases.

    `build` makes the agent from a candidate; without it the candidates are agents. `measure` is a column of
    the game's results, or a function from their record array to the score. The means of the `extras`
    columns are logged too, as is the total of `ticks`.
    """

    def __init__(
        self,
        game: Game,
        build: Callable[[Any], AgentLike] | None = None,
        games: int = 1,
        measure: str | Callable[[np.ndarray], float] = "score",
        extras: Sequence[str] = (),
    ) -> None:
        self.game, self.build, self.measure, self.extras = checked_game(game), build, measure, tuple(extras)
        self.games = whole_number("games", games, 1, SEEDS_PER_EVALUATION)
        columns = game.engine.row.names or ()
        for name in [*self.extras, *([measure] if isinstance(measure, str) else [])]:
            if name not in columns:
                raise unknown_name(f"{game.name} result", name, columns)
        self._threads = threading.local()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_threads"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _threads=threading.local())

    def agent(self, candidate: Any) -> Agent:
        agent = candidate if self.build is None else self.build(candidate)
        return resolve(self.game.role, agent)

    def runs_python(self, candidate: Any) -> bool:
        return runs_python(self.game, self.agent(candidate))

    def play(self, candidate: Any, seed: int) -> np.ndarray:
        """The engine's row for each game."""
        agent, match = self.agent(candidate), getattr(self._threads, "match", None)
        if match is None:
            match = self._threads.match = Match(self.game, agent)
        else:
            match.seat(agent)
        cases = len(self.game.cases)
        if cases <= 1:
            return match.play(seed, self.games)
        return np.concatenate([match.play(seed, self.games, case) for case in range(cases)])

    def __call__(self, candidate: Any, seed: int) -> Outcome:
        rows = self.play(candidate, seed)
        outcome = {name: _mean(rows[name]) for name in self.extras}
        outcome["score"] = _mean(rows[self.measure]) if isinstance(self.measure, str) else self.measure(rows)
        outcome["ticks"] = sum(rows["ticks"].tolist())
        return outcome


def _mean(values: np.ndarray) -> float:
    return sum(values.tolist()) / len(values)  # for a few values, many times faster than `values.mean()`
