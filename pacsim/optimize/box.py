"""Vectors of real numbers between bounds."""

import numpy as np
from numpy.typing import ArrayLike

from pacsim.core.errors import InputError
from pacsim.core.parameters import fraction


class Box:
    """`Box([0, 0], [1, 5])`, or `Box(-1, 1, dimensions=8)`.

    A mutation adds Gaussian noise whose standard deviation is `step` times each range.
    """

    def __init__(
        self, low: ArrayLike, high: ArrayLike, dimensions: int | None = None, step: float = 0.1
    ) -> None:
        try:
            ones = np.ones(1 if dimensions is None else dimensions)
            bounds = np.broadcast_arrays(np.asarray(low, float), np.asarray(high, float), ones)
        except (ValueError, TypeError):
            raise InputError("A box needs a low and a high number for each of its dimensions.") from None
        self.low, self.high = bounds[0].copy(), bounds[1].copy()
        self.span = self.high - self.low
        if self.span.ndim != 1 or not len(self.span) or not (np.isfinite(self.span) & (self.span > 0)).all():
            raise InputError(f"A box needs finite bounds, each low below its high, not {low!r} and {high!r}.")
        self.step = fraction("step", step)

    def sample(self, rng: np.random.Generator) -> np.ndarray:
        return self.low + self.span * rng.random(len(self.span))

    def mutate(self, candidate: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        moved = candidate + self.step * self.span * rng.standard_normal(len(self.span))
        return moved.clip(self.low, self.high)
