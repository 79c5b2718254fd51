"""Generational genetic programming, with the settings of Alhejali and Lucas (2010) as defaults."""

from collections.abc import Sequence

import numpy as np

from pacsim.core.errors import InputError
from pacsim.core.parameters import Parameter, whole_number
from pacsim.core.trees import Tree
from pacsim.optimize.base import MAX_BATCH, Notes, Optimizer
from pacsim.optimize.tree_space import TreeSpace

_SHARE = Parameter(0.0, 0, 1)


class GeneticProgramming(Optimizer[Tree]):
    """Each child comes from crossover, mutation or, with what probability is left, copying.

    Each parent is the best of `tournament` trees drawn at random. Nothing survives unscored, so no tree
    lives on an old lucky score. It adds `nodes` and `operator` to the log.
    """

    # Many trees behave alike. On shared seeds they would all be lucky at once, and sweep the rest away.
    seeds = "evaluation"

    def __init__(
        self,
        space: TreeSpace,
        population: int = 1000,
        crossover: float = 0.8,
        mutation: float = 0.2,
        tournament: int = 3,
        seed: int = 0,
    ) -> None:
        super().__init__(seed)
        self.space = space
        self.population = whole_number("population", population, 2, MAX_BATCH)
        self.tournament = whole_number("tournament", tournament, 1, 100)
        self.crossover = _SHARE.checked("crossover", crossover)
        self.mutation = _SHARE.checked("mutation", mutation)
        if self.crossover + self.mutation > 1 + 1e-9:
            raise InputError(
                f"crossover and mutation must add up to at most 1, not {crossover} + {mutation}."
            )
        self.ranked: list[Tree] = []
        self._operators = ["random"] * self.population

    def ask(self) -> list[Tree]:
        if not self.ranked:
            return [self.space.sample(self.rng) for _ in range(self.population)]
        entrants = self.rng.integers(len(self.ranked), size=(self.population, 2, self.tournament))
        winners = entrants.min(axis=2).tolist()
        children, self._operators = [], []
        for (mother, father), draw in zip(winners, self.rng.random(self.population).tolist(), strict=True):
            if draw < self.crossover:
                operator, child = (
                    "crossover",
                    self.space.cross(self.ranked[mother], self.ranked[father], self.rng),
                )
            elif draw < self.crossover + self.mutation:
                operator, child = "mutation", self.space.mutate(self.ranked[mother], self.rng)
            else:
                operator, child = "copy", self.ranked[mother]
            children.append(child)
            self._operators.append(operator)
        return children

    def tell(self, candidates: Sequence[Tree], scores: Sequence[float]) -> Notes:
        self.ranked = [candidates[i] for i in np.argsort(np.negative(scores), kind="stable").tolist()]
        return {"nodes": [len(tree) for tree in candidates], "operator": self._operators}
