"""The weights of a small feed-forward network as a genome, mutated as by Lucas (2005)."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from pacsim.core.errors import InputError, unknown_name
from pacsim.core.parameters import Parameter, fraction, whole_number
from pacsim.optimize.box import Box

PUBLISHED_MIX = {"all": 0.10, "layer": 0.27, "node": 0.27, "weight": 0.36}
"""The chance that a mutation touches all weights, one layer's, those into one node, or a single weight."""

_ADAPTATION_RATE = 0.3
_NOISE_RANGE = (1e-3, 1e2)


@dataclass(frozen=True, eq=False)
class Network:
    """Weights run layer by layer and node by node: a node's weight for each of its inputs, then its bias."""

    weights: np.ndarray
    noise: float = 1.0  # its mutations' standard deviation, in units of 1/sqrt(fan-in)
    mutation: str = ""  # the kind that made it


class NetworkSpace:
    """Networks with one output, and one hidden layer unless `hidden` is 0.

    First weights and mutation noise are Gaussian with a standard deviation of 1/sqrt(fan-in), counting the
    bias as an input. `noise` scales the mutations. If `self_adapt`, each child first multiplies its parent's
    noise by a log-normal factor, then is mutated with it and passes it on (Schwefel, 1981).
    """

    def __init__(
        self,
        inputs: int,
        hidden: int = 0,
        mix: Mapping[str, float] | str = PUBLISHED_MIX,
        noise: float = 1.0,
        self_adapt: bool = False,
    ) -> None:
        inputs, hidden = whole_number("inputs", inputs, 1, 1000), whole_number("hidden", hidden, 0, 1000)
        self.shapes = [(hidden, inputs + 1), (1, hidden + 1)] if hidden else [(1, inputs + 1)]
        """For each layer, its nodes and the fan-in of each."""
        self.mix = _checked_mix({mix: 1.0} if isinstance(mix, str) else mix)
        self.noise, self.self_adapt = Parameter(1.0, *_NOISE_RANGE).checked("noise", noise), self_adapt
        fan_ins = [fan_in for nodes, fan_in in self.shapes for _ in range(nodes)]
        self.deviations = np.repeat(1 / np.sqrt(fan_ins), fan_ins)
        self._thresholds = np.cumsum(list(self.mix.values()))[:-1]
        self._borders = {  # every scope is a run of neighbouring weights
            "all": np.array([0, sum(fan_ins)]),
            "layer": np.cumsum([0, *(nodes * fan_in for nodes, fan_in in self.shapes)]),
            "node": np.cumsum([0, *fan_ins]),
            "weight": np.arange(sum(fan_ins) + 1),
        }

    @property
    def box(self) -> Box:
        """Each range is one standard deviation wide, for `CMAES(space.box, step=1, bounded=False)`."""
        return Box(-self.deviations / 2, self.deviations / 2)

    def layers(self, weights: np.ndarray) -> list[np.ndarray]:
        """A matrix for each layer, with a row for each node."""
        parts = np.split(np.asarray(weights), self._borders["layer"][1:-1])
        return [part.reshape(shape) for part, shape in zip(parts, self.shapes, strict=True)]

    def sample(self, rng: np.random.Generator) -> Network:
        return Network(self.deviations * rng.standard_normal(len(self.deviations)), self.noise)

    def mutate(self, candidate: Network, rng: np.random.Generator) -> Network:
        kind = list(self.mix)[self._thresholds.searchsorted(rng.random(), "right")]
        part = rng.integers(len(self._borders[kind]) - 1)
        start, end = self._borders[kind][part : part + 2]
        noise = candidate.noise
        if self.self_adapt:
            noise *= math.exp(_ADAPTATION_RATE * rng.standard_normal())
            noise = min(max(noise, _NOISE_RANGE[0]), _NOISE_RANGE[1])
        weights = candidate.weights.copy()
        weights[start:end] += noise * self.deviations[start:end] * rng.standard_normal(end - start)
        return Network(weights, noise, kind)


def _checked_mix(mix: Mapping[str, float]) -> dict[str, float]:
    for kind in mix:
        if kind not in PUBLISHED_MIX:
            raise unknown_name("mutation", kind, PUBLISHED_MIX)
    shares = {kind: fraction(f"The share of {kind!r}", mix[kind]) for kind in mix}
    if not math.isclose(sum(shares.values()), 1, abs_tol=1e-6):
        raise InputError(f"The shares of the mutations must add up to 1, not {sum(shares.values()):g}.")
    return shares
