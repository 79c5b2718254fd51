"""The MinePac report's two hill-climbers and its simulated annealing.

The report's climbers remember their string's score and only move uphill from it. Those of its code score
the string again in every scan, and always end a scan on its winner.
"""

from collections.abc import Sequence

from pacsim.core.errors import InputError
from pacsim.core.parameters import fraction
from pacsim.optimize.strings import Reading, StringSearch, StringSpace


class _Climber(StringSearch):
    def __init__(
        self, space: StringSpace, start: str | None = None, reading: Reading = "report", seed: int = 0
    ) -> None:
        """Without a `start`, it begins on a random one of the shortest strings."""
        super().__init__(space, reading, seed)
        if start is not None and start not in space:
            raise InputError(f"start must be a string of {space}, not {start!r:.80}.")
        self.current = start or ""
        self.score: float | None = None

    def _scan(self) -> list[str]:
        """The strings to try next, in a random order."""
        self.current = self.current or self.space.sample(self.rng, self.space.min_length)
        if self.score is None and self.reading == "report":
            return [self.current]
        strings = [*self.space.neighbours(self.current), *[self.current] * (self.reading == "code")]
        self.rng.shuffle(strings)
        return strings

    def _is_uphill(self, score: float) -> bool:
        return self.score is None or score > self.score

    def _move(self, string: str, score: float) -> None:
        self.current, self.score = string, score
        self.note(string, score)
        self.prefer(string)


class SteepClimbing(_Climber):
    """Scores every neighbour, then moves to the best. Where each scan leaves it is logged at level 0."""

    def ask(self) -> list[str]:
        return self._scan()

    def learn(self, strings: Sequence[str], scores: Sequence[float]) -> None:
        best = max(range(len(scores)), key=scores.__getitem__)
        if self.score is None or self.reading == "code" or self._is_uphill(scores[best]):
            self._move(strings[best], scores[best])
        else:
            self.note(self.current, self.score)


class GreedyClimbing(_Climber):
    """Moves to the first neighbour that scores higher. Every move is logged at level 0."""

    def __init__(
        self, space: StringSpace, start: str | None = None, reading: Reading = "report", seed: int = 0
    ) -> None:
        super().__init__(space, start, reading, seed)
        self._waiting: list[str] = []
        self._failed: list[tuple[str, float]] = []

    def ask(self) -> list[str]:
        if not self._waiting:
            self._waiting, self._failed = self._scan(), []
        return [self._waiting.pop()]

    def learn(self, strings: Sequence[str], scores: Sequence[float]) -> None:
        if self._is_uphill(scores[0]):
            self._move(strings[0], scores[0])
            self._waiting = []
        elif self.reading == "code":
            self._failed.append((strings[0], scores[0]))
            if not self._waiting:
                self._move(*max(self._failed, key=lambda failure: failure[1]))


class SimulatedAnnealing(SteepClimbing):
    """Steep climbing that may jump to a random neighbour in place of a scan.

    The chance starts at `heat` and is multiplied by `cooling` at each step. Unlike Metropolis's rule, it
    does not depend on how much worse the neighbour is. Jumps are logged at level 0 too.
    """

    def __init__(
        self,
        space: StringSpace,
        heat: float = 1.0,
        cooling: float = 0.5,
        start: str | None = None,
        reading: Reading = "report",
        seed: int = 0,
    ) -> None:
        super().__init__(space, start, reading, seed)
        self.heat, self.cooling = fraction("heat", heat), fraction("cooling", cooling)
        self._jumping = False

    def ask(self) -> list[str]:
        if self.score is None and self.reading == "report":
            return self._scan()
        self._jumping = self.rng.random() < self.heat
        self.heat *= self.cooling
        return self._scan()[:1] if self._jumping else self._scan()

    def learn(self, strings: Sequence[str], scores: Sequence[float]) -> None:
        if self._jumping:
            self._move(strings[0], scores[0])
        else:
            super().learn(strings, scores)
