"""The generational genetic algorithm that tunes Pac-mAnt (Martin et al., 2010)."""

from collections.abc import Sequence

import numpy as np

from pacsim.core.parameters import fraction, whole_number
from pacsim.optimize.base import MAX_BATCH, Optimizer, best_first
from pacsim.optimize.box import Box


class TournamentGenetic(Optimizer[np.ndarray]):
    """Each parent is the best of a `tournament` drawn at random. A child changes parent at each of `cuts`.

    Each gene then mutates with probability `mutation`, by the box's Gaussian step. The `elite` best pass
    on unchanged, and are scored again.
    """

    def __init__(
        self,
        box: Box,
        population: int = 30,
        tournament: int = 3,
        cuts: int = 2,
        mutation: float = 0.1,
        elite: int = 1,
        seed: int = 0,
    ) -> None:
        super().__init__(seed)
        self.box = box
        self.population = whole_number("population", population, 2, MAX_BATCH)
        self.tournament = whole_number("tournament", tournament, 1, self.population)
        self.cuts = whole_number("cuts", cuts, 0, len(box.span) - 1)
        self.mutation = fraction("mutation", mutation)
        self.elite = whole_number("elite", elite, 0, self.population - 1)
        self._ranked: list[np.ndarray] = []

    def ask(self) -> list[np.ndarray]:
        if not self._ranked:
            return [self.box.sample(self.rng) for _ in range(self.population)]
        children = [self._child(self._parent(), self._parent()) for _ in range(self.population - self.elite)]
        return self._ranked[: self.elite] + children

    def tell(self, candidates: Sequence[np.ndarray], scores: Sequence[float]) -> None:
        self._ranked = [candidates[index] for index in best_first(scores)]

    def favourites(self) -> list[np.ndarray]:
        return self._ranked

    def _parent(self) -> np.ndarray:
        return self._ranked[self.rng.choice(len(self._ranked), self.tournament, replace=False).min()]

    def _child(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        genes = np.arange(len(first))
        cuts = self.rng.choice(genes[1:], self.cuts, replace=False)
        crossed = np.where(np.isin(genes, cuts).cumsum() % 2, second, first)
        mutates = self.rng.random(len(genes)) < self.mutation
        return np.where(mutates, self.box.mutate(crossed, self.rng), crossed)
