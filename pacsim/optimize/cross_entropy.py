"""The cross-entropy method over a row of slots, as Szita and Lőrincz (2007) use it to choose rules."""

import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from pacsim.core.parameters import fraction, whole_number
from pacsim.optimize.base import MAX_BATCH, Notes, Optimizer, best_first

Slots: TypeAlias = tuple[int | None, ...]
"""For each slot, the number of its choice, or None if it is empty."""

_MAX_CELLS = 10**7


class CrossEntropy(Optimizer[Slots]):
    """Draws a population from independent odds, then moves the odds a `step` towards those of its `elite`.

    Slot i is filled with probability `filled[i]`, and then holds choice j with probability `odds[i, j]`.
    Each generation multiplies `filled` by `decay`, so a slot that does not earn its place empties.

    It adds two columns to the log: `filled`, the number of filled slots, and `elite`.
    """

    def __init__(
        self,
        slots: int,
        choices: int,
        population: int = 1000,
        elite: float = 0.05,
        step: float = 0.6,
        decay: float = 0.98,
        seed: int = 0,
    ) -> None:
        super().__init__(seed)
        slots = whole_number("slots", slots, 1, 10_000)
        choices = whole_number("choices", choices, 1, _MAX_CELLS // slots)
        self.population = whole_number("population", population, 1, min(MAX_BATCH, _MAX_CELLS // slots))
        self.elite_count = max(math.ceil(round(fraction("elite", elite) * self.population, 9)), 1)
        self.step, self.decay = fraction("step", step), fraction("decay", decay)
        self.filled = np.full(slots, 0.5)
        self.odds = np.full((slots, choices), 1 / choices)
        self._elite: list[Slots] = []

    def ask(self) -> list[Slots]:
        drawn = np.column_stack([self.rng.choice(len(odds), self.population, p=odds) for odds in self.odds])
        is_filled = self.rng.random(drawn.shape) < self.filled
        return list(map(tuple, np.where(is_filled, drawn, np.array(None)).tolist()))

    def tell(self, candidates: Sequence[Slots], scores: Sequence[float]) -> Notes:
        ranked = best_first(scores)[: self.elite_count]
        self._elite = [candidates[index] for index in ranked]
        for slot, held in enumerate(zip(*self._elite, strict=True)):
            chosen = [choice for choice in held if choice is not None]
            self.filled[slot] += self.step * (len(chosen) / len(held) - self.filled[slot])
            if chosen:
                shares = np.bincount(chosen, minlength=self.odds.shape[1]) / len(chosen)
                self.odds[slot] += self.step * (shares - self.odds[slot])
        self.filled *= self.decay
        return {
            "filled": [len(slots) - slots.count(None) for slots in candidates],
            "elite": np.isin(np.arange(len(candidates)), ranked).tolist(),
        }

    def favourites(self) -> list[Slots]:
        """The likeliest candidate, then the last elite."""
        likeliest = np.where(self.filled >= 0.5, self.odds.argmax(axis=1), np.array(None))
        return [tuple(likeliest.tolist()), *self._elite]
