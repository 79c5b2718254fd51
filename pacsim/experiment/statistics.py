"""Estimates with their intervals. Every interval is 95% unless it says otherwise."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import special  # the same quantiles as scipy.stats, which takes half a second to import

from pacsim.core.errors import InputError

LEVEL = 0.95
POWER = 0.8


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __format__(self, style: str) -> str:
        """`12,340 [11,900, 12,780]`, or each number in a given style such as `.1%`."""
        if not style:
            spread = self.high - self.low
            scale = spread if 0 < spread < math.inf else abs(self.value)
            decimals = 1 - math.floor(math.log10(scale)) if 0 < scale < math.inf else 0
            style = f",.{max(decimals, 0)}f"
        if math.isnan(self.low):
            return f"{self.value:{style}}"
        return f"{self.value:{style}} [{self.low:{style}}, {self.high:{style}}]"

    def __str__(self) -> str:
        return format(self)


def mean_interval(values: ArrayLike, level: float = LEVEL) -> Estimate:
    """The mean with Student's t interval. One value has no interval."""
    sample = np.asarray(values, float)
    if len(sample) < 2:
        return Estimate(float(sample[0]) if len(sample) else math.nan, math.nan, math.nan)
    return interval_from_summary(sample.mean(), sample.std(ddof=1), len(sample), level)


def interval_from_summary(mean: float, sd: float, count: int, level: float = LEVEL) -> Estimate:
    """The t interval of a mean that is known only by its summary, as published ones are."""
    margin = special.stdtrit(count - 1, (1 + level) / 2) * sd / math.sqrt(count)
    return Estimate(float(mean), float(mean - margin), float(mean + margin))


def proportion_interval(outcomes: ArrayLike, level: float = LEVEL) -> Estimate:
    """The share of true outcomes with Wilson's interval, which stays honest at 0% and 100%."""
    sample, z = np.asarray(outcomes, float), float(special.ndtri((1 + level) / 2))
    if not np.isin(sample, (0, 1)).all():
        raise InputError("A proportion needs outcomes that are each true or false, or 1 or 0.")
    if not len(sample):
        return Estimate(math.nan, math.nan, math.nan)
    count, hits = len(sample), int(sample.sum())
    centre, margin = hits + z**2 / 2, z * math.sqrt(hits * (count - hits) / count + z**2 / 4)
    low, high = (centre - margin) / (count + z**2), (centre + margin) / (count + z**2)
    return Estimate(hits / count, low if hits else 0.0, high if hits < count else 1.0)


def paired_difference(first: ArrayLike, second: ArrayLike, level: float = LEVEL) -> Estimate:
    """The mean of first minus second, where they played the same seeds in the same order."""
    return mean_interval(np.asarray(first, float) - np.asarray(second, float), level)


def unpaired_difference(first: ArrayLike, second: ArrayLike, level: float = LEVEL) -> Estimate:
    """The difference of two independent samples' means, with Welch's interval."""
    from scipy import stats

    first, second = np.asarray(first, float), np.asarray(second, float)
    interval = stats.ttest_ind(first, second, equal_var=False).confidence_interval(level)
    return Estimate(float(first.mean() - second.mean()), float(interval.low), float(interval.high))


def bootstrap_interval(
    statistic: Callable[..., float], *samples: ArrayLike, paired: bool = False, level: float = LEVEL
) -> Estimate:
    """Any statistic of one or more samples, with a percentile interval from 2,000 seeded resamples."""
    from scipy import stats

    data = [np.asarray(sample, float) for sample in samples]
    options = {"n_resamples": 2000, "method": "percentile", "rng": np.random.default_rng(0)}
    interval = stats.bootstrap(
        data, statistic, paired=paired, confidence_level=level, **options
    ).confidence_interval
    return Estimate(float(statistic(*data)), float(interval.low), float(interval.high))


def simultaneous_level(comparisons: int) -> float:
    """The level at which this many intervals all hold together 95% of the time (Bonferroni)."""
    return 1 - (1 - LEVEL) / max(comparisons, 1)


def games_to_settle(differences: ArrayLike, level: float = LEVEL) -> float:
    """How many paired games in all would show this difference four times in five, were it the true one."""
    sample = np.asarray(differences, float)
    if len(sample) < 2 or sample.mean() == 0:
        return math.inf
    standard_errors = special.ndtri((1 + level) / 2) + special.ndtri(POWER)
    return float(math.ceil((standard_errors * sample.std(ddof=1) / sample.mean()) ** 2))


def summarise(
    table: pd.DataFrame,
    by: str | Sequence[str],
    column: str = "score",
    estimator: Callable[[ArrayLike], Estimate] = mean_interval,
) -> pd.DataFrame:
    """A row per group, in order of appearance: mean, low, high, sd, min, max and count."""
    groups = table.groupby(by if isinstance(by, str) else list(by), sort=False, observed=True)[column]
    spread = groups.agg(sd="std", min="min", max="max", count="size")
    estimates = pd.DataFrame(
        [estimator(values) for _, values in groups], spread.index, ["mean", "low", "high"]
    )
    return estimates.join(spread)
