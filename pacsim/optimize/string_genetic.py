"""The genetic algorithm of the MinePac report."""

from collections.abc import Sequence

import numpy as np

from pacsim.core.parameters import fraction, whole_number
from pacsim.optimize.base import MAX_BATCH, best_first
from pacsim.optimize.strings import Reading, StringSearch, StringSpace

_PARENTS = {"report": 5, "code": 6}


class StringGenetic(StringSearch):
    """Each generation is bred from the last one's best few, by one-point crossover and mutation.

    No string survives unchanged by right. The parents are logged at level 0.

    The report has five parents, joins one's tail to the other's head, and mutates to another letter.
    Its code has six and whatever ties with them, joins a head to a tail, and may redraw the same letter.
    """

    def __init__(
        self,
        space: StringSpace,
        population: int = 20,
        parents: int | None = None,
        mutation: float = 0.05,
        reading: Reading = "report",
        seed: int = 0,
    ) -> None:
        super().__init__(space, reading, seed)
        self.population = whole_number("population", population, 2, MAX_BATCH)
        parents = min(_PARENTS[self.reading], self.population) if parents is None else parents
        self.parents = whole_number("parents", parents, 1, self.population)
        self.mutation = fraction("mutation", mutation)
        self.fittest: list[str] = []

    def ask(self) -> list[str]:
        if not self.fittest:
            return [self.space.sample(self.rng) for _ in range(self.population)]
        pairs = self.rng.integers(len(self.fittest), size=(self.population, 2)).tolist()
        cuts = self.rng.random(self.population).tolist()
        children = [
            self._cross(self.fittest[first], self.fittest[second], cut)
            for (first, second), cut in zip(pairs, cuts, strict=True)
        ]
        return self._mutated(children)

    def learn(self, strings: Sequence[str], scores: Sequence[float]) -> None:
        ranked = best_first(scores)
        chosen = ranked[: self.parents]
        if self.reading == "code":
            chosen = [index for index in ranked if scores[index] >= scores[chosen[-1]]]
        self.fittest = [strings[index] for index in chosen]
        for index in chosen:
            self.note(strings[index], scores[index])
        self.prefer(self.fittest[0])

    def _cross(self, first: str, second: str, share: float) -> str:
        """Either way, the child's length lies between its parents'."""
        if self.reading == "code":
            return first[: int(share * (len(first) - 1))] + second[int(share * (len(second) - 1)) :]
        cut = int(share * min(len(first), len(second)))
        return first[cut:] + second[:cut]

    def _mutated(self, children: list[str]) -> list[str]:
        letters, least_shift = self.space.letters, int(self.reading == "report")
        hits = np.argwhere(self.rng.random((len(children), max(map(len, children)))) < self.mutation)
        shifts = self.rng.integers(least_shift, len(letters), len(hits))
        for (index, place), shift in zip(hits.tolist(), shifts.tolist(), strict=True):
            if place < len(child := children[index]):
                new = letters[(letters.index(child[place]) + shift) % len(letters)]
                children[index] = child[:place] + new + child[place + 1 :]
        return children
