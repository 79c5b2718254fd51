"""The ask/tell contract that every optimiser keeps. Higher scores are better."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

import numpy as np

from pacsim.core.parameters import whole_number
from pacsim.core.rng import MAX_SEED

Candidate = TypeVar("Candidate")

Notes: TypeAlias = Mapping[str, Sequence[Any]] | None
"""Extra columns for the log, each with a value for every candidate of the generation."""

MAX_BATCH = 1_000_000

_OPTIMIZER_STREAM = 0x0917


class Optimizer(ABC, Generic[Candidate]):
    """Proposes a generation of candidates, is told their scores, and proposes the next.

    What it proposes must follow from its arguments and the scores alone, with `self.rng` for all chance,
    because a search is resumed by telling a new optimiser the old scores. The log keeps each candidate,
    so one that has been proposed is never changed in place.
    """

    seeds: str = "generation"
    """How often `search` gives the fitness a new seed, unless it is told otherwise."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = whole_number("seed", seed, 0, MAX_SEED)

    @cached_property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng([self.seed, _OPTIMIZER_STREAM])

    @abstractmethod
    def ask(self) -> Sequence[Candidate]:
        """The next generation: one candidate or more, or none when there is nothing left to try."""

    @abstractmethod
    def tell(self, candidates: Sequence[Candidate], scores: Sequence[float]) -> Notes:
        """Learn the scores of the generation that was just proposed, in its order."""

    def favourites(self) -> Sequence[Candidate]:
        """What it would bet on now, best first, if it knows better than the log's highest scores do."""
        return ()


class Space(Protocol[Candidate]):
    """A kind of candidate: how to draw one, and how to vary one."""

    def sample(self, rng: np.random.Generator) -> Candidate: ...

    def mutate(self, candidate: Candidate, rng: np.random.Generator) -> Candidate: ...


def best_first(scores: Sequence[float]) -> list[int]:
    """The positions of the scores, from the highest down. Of equal scores the earlier comes first."""
    return sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
