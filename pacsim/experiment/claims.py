"""Published claims set beside our measurements, with verdicts that follow from the intervals."""

from collections.abc import Collection, Iterable
from typing import Any, Literal, NamedTuple, TypeAlias

import pandas as pd

from pacsim.experiment.statistics import Estimate

Verdict = Literal["holds", "does not hold", "undecided"]


class Claim(NamedTuple):
    published: str
    measured: str | Estimate
    verdict: Verdict


ClaimLike: TypeAlias = Claim | tuple[str, Any, str]


def claims_table(claims: Iterable[ClaimLike]) -> pd.DataFrame:
    rows = [(published, str(measured), verdict) for published, measured, verdict in claims]
    return pd.DataFrame(rows, columns=["Published claim", "Our measurement", "Verdict"])


def verdict(holds: bool, fails: bool) -> Verdict:
    return "holds" if holds else "does not hold" if fails else "undecided"


def above(estimate: Estimate, threshold: float = 0) -> Verdict:
    return verdict(estimate.low > threshold, estimate.high <= threshold)


def all_above(estimates: Collection[Estimate], threshold: float = 0) -> Verdict:
    verdicts = {above(estimate, threshold) for estimate in estimates}
    return verdict(verdicts == {"holds"}, "does not hold" in verdicts)


def below(estimate: Estimate, threshold: float = 0) -> Verdict:
    return verdict(estimate.high < threshold, estimate.low >= threshold)


def between(estimate: Estimate, low: float, high: float) -> Verdict:
    return verdict(low <= estimate.low and estimate.high <= high, estimate.high < low or estimate.low > high)


def near(estimate: Estimate, published: float, tolerance: float = 0.15) -> Verdict:
    """Whether the whole interval lies within a given fraction of the published value."""
    margin = abs(published) * tolerance
    return between(estimate, published - margin, published + margin)
