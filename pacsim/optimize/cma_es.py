"""CMA-ES (Hansen and Ostermeier, 2001), through the `cma` package."""

import math
import warnings
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pacsim.core.errors import InputError
from pacsim.core.parameters import Parameter, whole_number
from pacsim.optimize.base import MAX_BATCH, Optimizer, best_first
from pacsim.optimize.box import Box


class CMAES(Optimizer[np.ndarray]):
    """Samples from a Gaussian whose mean, size and shape follow the better samples.

    The first Gaussian is centred on `start` (by default the middle of the box), with a standard deviation
    of `step` times each range. Candidates stay in the box, unless `bounded` is false: then the box only sets
    the scale. `population` defaults to 4 + 3 ln(dimensions). It ends early only if it shrinks to a point.
    """

    def __init__(
        self,
        box: Box,
        start: ArrayLike | None = None,
        step: float = 0.25,
        population: int | None = None,
        bounded: bool = True,
        seed: int = 0,
    ) -> None:
        super().__init__(seed)
        self.box, self.bounded = box, bounded
        self.step = Parameter(0.25, 1e-9, 1000).checked("step", step)
        usual = 4 + int(3 * math.log(len(box.span)))
        self.population = whole_number(
            "population", usual if population is None else population, 3, MAX_BATCH
        )
        self.start = box.low + box.span / 2 if start is None else np.array(start, float)
        if self.start.shape != box.span.shape or not np.isfinite(self.start).all():
            raise InputError(f"start must be {len(box.span)} numbers, one for each dimension of the box.")
        if bounded and ((self.start < box.low) | (self.start > box.high)).any():
            raise InputError("start must lie inside the box.")

    @cached_property
    def _strategy(self) -> Any:
        import cma  # slow to import

        options = {
            "popsize": self.population,
            "randn": lambda *shape: self.rng.standard_normal(shape),
            "seed": math.nan,  # leaves NumPy's global generator alone
            "AdaptSigma": cma.sigma_adaptation.CMAAdaptSigmaCSA,  # the other rule draws from that generator
            "CMA_mirrors": 0,
            "verbose": -10,  # prints, writes and reads nothing
        }
        if self.bounded:
            options["bounds"] = [0, 1]
        mean = (self.start - self.box.low) / self.box.span
        # The package does not support one dimension, so it gets a second that nothing depends on.
        return cma.CMAEvolutionStrategy(np.resize(mean, max(len(mean), 2)), self.step, options)

    def _in_box(self, unit: np.ndarray) -> np.ndarray:
        point = self.box.low + self.box.span * unit[: len(self.box.span)]
        return point.clip(self.box.low, self.box.high) if self.bounded else point

    def ask(self) -> list[np.ndarray]:
        if self._strategy.stds[: len(self.box.span)].max() < 1e-11:
            return []
        self._asked = self._strategy.ask()
        return [self._in_box(unit) for unit in self._asked]

    def tell(self, candidates: Sequence[np.ndarray], scores: Sequence[float]) -> None:
        # Only their order matters to it, and ranks are finite whatever the scores are.
        ranks = np.argsort(best_first(scores))
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="cma")
            self._strategy.tell(self._asked, ranks.astype(float).tolist())

    def favourites(self) -> list[np.ndarray]:
        """The mean of the Gaussian, which under noise is better than any sample."""
        return [self._in_box(self._strategy.to_phenotype(self._strategy.mean))]
