"""The genetic algorithm of the A* report, after Russell and Norvig (2003)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from pacsim.core.errors import InputError
from pacsim.core.parameters import fraction, whole_number
from pacsim.optimize.base import MAX_BATCH, Notes, Optimizer
from pacsim.optimize.box import Box


class VectorGenetic(Optimizer[np.ndarray]):
    """A population that only grows. Generation 0 is the `founders`: so many random vectors, or given ones.

    Each later generation is a few `children`. Two parents are drawn in proportion to their scores (counted
    from the lowest, if that is negative) and crossed at one point. Each gene is then redrawn with
    probability `mutation`. A child joins unless a member has both its score and its genes; the log's
    `admitted` column says which did.
    """

    def __init__(
        self,
        box: Box,
        founders: int | ArrayLike = 10,
        children: int = 5,
        mutation: float = 0.01,
        seed: int = 0,
    ) -> None:
        super().__init__(seed)
        self.box = box
        self.children = whole_number("children", children, 1, MAX_BATCH)
        self.mutation = fraction("mutation", mutation)
        self.founders = self._checked_founders(founders)
        self.population: list[np.ndarray] = []
        self._scores = np.empty(0)
        self._members: set[tuple[float, bytes]] = set()

    def _checked_founders(self, founders: int | ArrayLike) -> int | np.ndarray:
        if np.isscalar(founders):
            return whole_number("founders", founders, 1, MAX_BATCH)
        try:
            given = np.array(founders, float)
        except (ValueError, TypeError):
            given = np.empty(0)
        fits = given.ndim == 2 and given.shape[1] == len(self.box.span) and len(given)
        if not fits or not ((self.box.low <= given) & (given <= self.box.high)).all():
            raise InputError(f"founders must be a count, or vectors of {len(self.box.span)} inside the box.")
        return given

    def ask(self) -> list[np.ndarray]:
        if self.population:
            pairs = self.rng.choice(len(self.population), (self.children, 2), p=self._chances())
            return [self._child(self.population[first], self.population[second]) for first, second in pairs]
        if isinstance(self.founders, int):
            return [self.box.sample(self.rng) for _ in range(self.founders)]
        return list(self.founders)

    def tell(self, candidates: Sequence[np.ndarray], scores: Sequence[float]) -> Notes:
        admitted = []
        for genes, score in zip(candidates, scores, strict=True):
            admitted.append((member := (score, genes.tobytes())) not in self._members)
            if admitted[-1]:
                self._members.add(member)
                self.population.append(genes)
        self._scores = np.append(self._scores, np.compress(admitted, scores))
        return {"admitted": admitted}

    def _chances(self) -> np.ndarray | None:
        finite = np.isfinite(self._scores)
        shares = np.where(finite, self._scores - self._scores.min(where=finite, initial=0), 0)
        if np.isposinf(self._scores).any():
            shares = np.isposinf(self._scores).astype(float)
        return shares / shares.sum() if shares.any() else None

    def _child(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        cut = self.rng.integers(1, max(len(first), 2))
        crossed = np.concatenate([first[:cut], second[cut:]])
        return np.where(self.rng.random(len(crossed)) < self.mutation, self.box.sample(self.rng), crossed)
