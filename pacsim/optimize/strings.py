"""Strings as candidates, and what the five string searches of Liu, Menter and Xu (2017) have in common."""

import itertools
from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
import pandas as pd

from pacsim.core.errors import InputError
from pacsim.core.parameters import Configured, Parameter, parameter
from pacsim.optimize.base import Optimizer

Reading: TypeAlias = Literal["report", "code"]
"""Which to follow where the MinePac report and the code behind its figures differ."""

MAX_LENGTH = 2000  # a neighbourhood's memory grows with the square
_READING = Parameter("report", choices=("report", "code"))


@dataclass(frozen=True, kw_only=True)
class StringSpace(Configured):
    """All strings of some letters, between two lengths."""

    letters: str = parameter(
        "TA", doc="two or more different characters, in the order brute force tries them"
    )
    min_length: int = parameter(1, 1, MAX_LENGTH)
    max_length: int = parameter(100, 1, MAX_LENGTH)
    mean_length: float = parameter(8.0, 1, MAX_LENGTH, doc="of a random string")
    length_sd: float = parameter(1.0, 0, MAX_LENGTH)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 2 <= len(set(self.letters)) == len(self.letters):
            raise InputError(f"letters must be two or more different characters, not {self.letters!r:.80}.")
        if self.min_length > self.max_length:
            raise InputError(f"min_length ({self.min_length}) is above max_length ({self.max_length}).")

    def __contains__(self, string: object) -> bool:
        fits = isinstance(string, str) and self.min_length <= len(string) <= self.max_length
        return fits and not str(string).strip(self.letters)

    def sample(self, rng: np.random.Generator, length: int | None = None) -> str:
        """Uniform letters. Unless given, the length is a normal draw cut to a whole number."""
        if length is None:
            length = int(rng.normal(self.mean_length, self.length_sd))
            length = min(max(length, self.min_length), self.max_length)
        letters, count = self.letters, len(self.letters)
        return "".join([letters[int(draw * count)] for draw in rng.random(length).tolist()])

    def mutate(self, candidate: str, rng: np.random.Generator) -> str:
        neighbours = self.neighbours(candidate)
        return neighbours[rng.integers(len(neighbours))]

    def neighbours(self, string: str) -> tuple[str, ...]:
        """The different strings that are one deletion, substitution or insertion away."""
        letters = self.letters
        may_shrink, may_grow = len(string) > self.min_length, len(string) < self.max_length
        splits = [(string[:place], string[place:]) for place in range(len(string) + 1)]
        deleted = [head + tail[1:] for head, tail in splits[:-1] if may_shrink]
        changed = [head + new + tail[1:] for head, tail in splits[:-1] for new in letters if new != tail[0]]
        inserted = [head + new + tail for head, tail in splits for new in letters if may_grow]
        return tuple(dict.fromkeys(deleted + changed + inserted))

    def __iter__(self) -> Iterator[str]:
        """Every string: the shortest first, and those of one length in the order of the letters."""
        for length in range(self.min_length, self.max_length + 1):
            yield from map("".join, itertools.product(self.letters, repeat=length))


class StringSearch(Optimizer[str]):
    """Keeps the report's two logs: level 1 has every score, and level 0 those that the search acted on."""

    def __init__(self, space: StringSpace, reading: Reading = "report", seed: int = 0) -> None:
        super().__init__(seed)
        if not isinstance(space, StringSpace):
            raise InputError(f'The space must be like StringSpace(letters="TA"), not {space!r:.80}.')
        self.space, self.reading = space, _READING.checked("reading", reading)
        self._strings: list[str] = []
        self._scores: list[float] = []
        self._level_0: list[tuple[int, str, float]] = []
        self._favourites: list[tuple[int, str]] = []

    @abstractmethod
    def learn(self, strings: Sequence[str], scores: Sequence[float]) -> None:
        """The search's own part of `tell`."""

    def tell(self, candidates: Sequence[str], scores: Sequence[float]) -> None:
        if len(candidates) != len(scores) or not len(scores):
            raise InputError(f"Give each string one score, not {len(scores)} for {len(candidates)}.")
        self._strings.extend(candidates)
        self._scores.extend(scores)
        self.learn(candidates, scores)

    def note(self, string: str, score: float) -> None:
        """Log a string at level 0."""
        self._level_0.append((len(self._scores), string, score))

    def prefer(self, string: str) -> None:
        """Make this the search's answer from now on."""
        self._favourites.append((len(self._scores), string))

    def favourites(self) -> list[str]:
        return [string for _, string in self._favourites[-1:]]

    def favourite_after(self, evaluations: int) -> str | None:
        """Its answer had it been stopped there, so that searches can be compared on one exact budget."""
        known = bisect_right(self._favourites, evaluations, key=lambda entry: entry[0])
        return self._favourites[known - 1][1] if known else None

    @property
    def log(self) -> pd.DataFrame:
        """Rows of `level`, `evaluation` (how many had been made by then), `string` and `score`."""
        level_1 = zip(itertools.count(1), self._strings, self._scores)
        rows = [(1, *entry) for entry in level_1] + [(0, *entry) for entry in self._level_0]
        table = pd.DataFrame(rows, columns=["level", "evaluation", "string", "score"])
        return table.sort_values("evaluation", kind="stable", ignore_index=True)
