"""What a search has tried so far, as lists while it runs and as tables for analysis."""

import math
from collections.abc import Sequence
from typing import Any, Generic

import numpy as np
import pandas as pd

from pacsim.experiment.checkpoint import Outcome
from pacsim.optimize.base import Candidate, Notes, Optimizer, best_first


class History(Generic[Candidate]):
    """`candidates`, `scores`, `seeds` and `outcomes` have an entry for every evaluation, in order."""

    def __init__(self, optimizer: Optimizer[Candidate]) -> None:
        self.optimizer = optimizer
        self.candidates: list[Candidate] = []
        self.scores: list[float] = []
        self.seeds: list[int] = []
        self.outcomes: list[Outcome] = []
        self.sizes: list[int] = []
        """The number of evaluations in each generation."""
        self.ticks = 0
        self.reason = ""
        """Why it stopped: "generations", "evaluations", "ticks", "until" or "exhausted". Empty until then."""
        self._notes: list[Notes] = []

    def add(
        self,
        candidates: Sequence[Candidate],
        seeds: Sequence[int],
        outcomes: Sequence[Outcome],
        scores: Sequence[float],
        notes: Notes,
    ) -> None:
        self.candidates.extend(candidates)
        self.seeds.extend(seeds)
        self.outcomes.extend(outcomes)
        self.scores.extend(scores)
        self.sizes.append(len(scores))
        self._notes.append(notes)
        for outcome in outcomes:
            self.ticks += outcome.get("ticks", 0)

    @property
    def generations(self) -> int:
        return len(self.sizes)

    @property
    def evaluations(self) -> int:
        return len(self.scores)

    @property
    def best(self) -> Candidate:
        """The candidate with the highest score. Under noise that is partly luck: see `playoff`."""
        return self.candidates[int(np.argmax(self.scores))]

    @property
    def best_score(self) -> float:
        return max(self.scores)

    def top(self, count: int, generations: int | None = None) -> list[Candidate]:
        """The distinct candidates with the highest scores, of the last `generations` or of all."""
        first = sum(self.sizes[:-generations]) if generations else 0
        return distinct((self.candidates[first + index] for index in best_first(self.scores[first:])), count)

    @property
    def log(self) -> pd.DataFrame:
        """A row for every evaluation, with the fitness's extras and the optimiser's notes."""
        columns: dict[str, Any] = {
            "generation": np.repeat(np.arange(self.generations), self.sizes),
            "evaluation": np.arange(1, self.evaluations + 1),
            "seed": self.seeds,
            "candidate": pd.Series(self.candidates, dtype=object),
            "score": self.scores,
        }
        for name in dict.fromkeys(name for outcome in self.outcomes for name in outcome):
            columns.setdefault(name, [outcome.get(name, math.nan) for outcome in self.outcomes])
        for name in dict.fromkeys(name for notes in self._notes for name in notes or ()):
            parts = [
                notes[name] if notes and name in notes else [math.nan] * size
                for notes, size in zip(self._notes, self.sizes, strict=True)
            ]
            columns.setdefault(name, [value for part in parts for value in part])
        return pd.DataFrame(columns)

    @property
    def curve(self) -> pd.DataFrame:
        """A row for every generation: its `best` and `mean` score, and the budget spent by its end."""
        scores, ends = np.array(self.scores), np.cumsum(self.sizes, dtype=int)
        starts = ends - np.array(self.sizes, int)
        ticks = np.cumsum([outcome.get("ticks", 0) for outcome in self.outcomes])
        return pd.DataFrame(
            {
                "generation": np.arange(self.generations),
                "evaluations": ends,
                "ticks": ticks[ends - 1],
                "best": np.maximum.reduceat(scores, starts),
                "mean": np.add.reduceat(scores, starts) / self.sizes,
            }
        )

    def __repr__(self) -> str:
        best = f", best score {self.best_score:,.6g}" if self.scores else ""
        return f"<History: {self.generations:,} generations, {self.evaluations:,} evaluations{best}>"


def distinct(candidates: Any, count: int) -> list[Any]:
    """The first `count` candidates that differ from all before them."""
    kept: list[Any] = []
    for candidate in candidates:
        if len(kept) == count:
            break
        if not any(_equal(candidate, other) for other in kept):
            kept.append(candidate)
    return kept


def _equal(first: Any, second: Any) -> bool:
    try:
        return first is second or bool(first == second)
    except ValueError:  # arrays, or things that hold them
        return isinstance(first, np.ndarray) and np.array_equal(first, second)
