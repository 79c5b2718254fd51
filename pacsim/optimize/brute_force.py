"""Brute force over strings: the MinePac report's baseline."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from pacsim.core.parameters import whole_number
from pacsim.optimize.base import MAX_BATCH
from pacsim.optimize.strings import Reading, StringSearch, StringSpace


class BruteForce(StringSearch):
    """Scores every string of the space once, shortest first, at most `batch` at a time.

    At level 0 the report logs the best of each length, and its code each new record.
    """

    def __init__(
        self, space: StringSpace, batch: int = 20, reading: Reading = "report", seed: int = 0
    ) -> None:
        super().__init__(space, reading, seed)
        self.batch = whole_number("batch", batch, 1, MAX_BATCH)
        self._untried: Iterator[str] | None = None  # made late, since a checkpoint cannot describe one
        self._record: float | None = None
        self._best_of_length = "", -math.inf

    def ask(self) -> list[str]:
        self._untried = self._untried or iter(self.space)
        return list(islice(self._untried, self.batch))

    def tell(self, candidates: Sequence[str], scores: Sequence[float]) -> None:
        for string, score in zip(candidates, scores, strict=True):  # singly, for the logs' sake
            super().tell([string], [score])

    def learn(self, strings: Sequence[str], scores: Sequence[float]) -> None:
        string, score = strings[0], scores[0]
        if self._record is None or score > self._record:
            self._record = score
            self.prefer(string)
            if self.reading == "code":
                self.note(string, score)
        if len(string) > len(self._best_of_length[0]) or score > self._best_of_length[1]:
            self._best_of_length = string, score
        is_last_of_length = not string.strip(self.space.letters[-1])
        if is_last_of_length and self.reading == "report":
            self.note(*self._best_of_length)
