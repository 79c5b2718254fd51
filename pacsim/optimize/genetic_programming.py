"""Generational genetic programming, with the settings of Alhejali and Lucas (2010) as defaults."""

from collections.abc import Sequence

from pacsim.core.errors import InputError
from pacsim.core.parameters import fraction, whole_number
from pacsim.core.trees import Tree
from pacsim.optimize.base import MAX_BATCH, Notes, Optimizer, best_first
from pacsim.optimize.tree_space import TreeSpace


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
        self.crossover = fraction("crossover", crossover)
        self.mutation = fraction("mutation", mutation)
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
        draws = self.rng.random(self.population).tolist()
        bred = [
            self._breed(self.ranked[mother], self.ranked[father], draw)
            for (mother, father), draw in zip(winners, draws, strict=True)
        ]
        self._operators = [operator for operator, _ in bred]
        return [child for _, child in bred]

    def _breed(self, mother: Tree, father: Tree, draw: float) -> tuple[str, Tree]:
        if draw < self.crossover:
            return "crossover", self.space.cross(mother, father, self.rng)
        if draw < self.crossover + self.mutation:
            return "mutation", self.space.mutate(mother, self.rng)
        return "copy", mother

    def tell(self, candidates: Sequence[Tree], scores: Sequence[float]) -> Notes:
        self.ranked = [candidates[i] for i in best_first(scores)]
        return {"nodes": [len(tree) for tree in candidates], "operator": self._operators}
