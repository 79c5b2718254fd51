"""The (mu + lambda) evolution strategy, over any space."""

import math
from collections.abc import Sequence

from pacsim.core.errors import InputError
from pacsim.core.parameters import whole_number
from pacsim.optimize.base import MAX_BATCH, Candidate, Notes, Optimizer, Space, best_first


class PlusStrategy(Optimizer[Candidate]):
    """The parents take turns to have a mutated child, and the best of both ages are the next parents.

    Parents are scored again beside their children, or one lucky score would reign for ever. Where scores
    have no noise, `rescore=False` saves those evaluations. A child wins a tie, so plateaus can be crossed.
    The first parents are those in `start`, made up to their number with random ones.

    It adds two columns to the log: `parent_score`, which only children have, and `survived`.
    """

    def __init__(
        self,
        space: Space[Candidate],
        parents: int = 1,
        children: int = 1,
        rescore: bool = True,
        start: Sequence[Candidate] = (),
        seed: int = 0,
    ) -> None:
        super().__init__(seed)
        self.space, self.rescore, self.start = space, rescore, list(start)
        self.parent_count = whole_number("parents", parents, 1, MAX_BATCH)
        self.child_count = whole_number("children", children, 1, MAX_BATCH)
        if len(self.start) > self.parent_count:
            raise InputError(f"start holds {len(self.start)} candidates, but parents is {parents}.")
        self.parents: list[Candidate] = []
        self.parent_scores: list[float] = []

    def ask(self) -> list[Candidate]:
        if not self.parents:
            missing = self.parent_count - len(self.start)
            return self.start + [self.space.sample(self.rng) for _ in range(missing)]
        children = [
            self.space.mutate(self.parents[child % self.parent_count], self.rng)
            for child in range(self.child_count)
        ]
        return children + self.parents if self.rescore else children

    def tell(self, candidates: Sequence[Candidate], scores: Sequence[float]) -> Notes:
        pool, pool_scores = list(candidates), list(scores)
        if not self.rescore:
            pool, pool_scores = pool + self.parents, pool_scores + self.parent_scores
        born = self.child_count if self.parents else 0
        parent_score = [pool_scores[born + child % self.parent_count] for child in range(born)]
        ranked = best_first(pool_scores)[: self.parent_count]
        self.parents, self.parent_scores = [pool[i] for i in ranked], [pool_scores[i] for i in ranked]
        survivors = set(ranked)
        return {
            "parent_score": parent_score + [math.nan] * (len(candidates) - born),
            "survived": [i in survivors for i in range(len(candidates))],
        }

    def favourites(self) -> list[Candidate]:
        return self.parents
