"""The two ways that estimates are drawn. Both take a table from `statistics.summarise`."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import StrMethodFormatter


def intervals(axes: Axes, summary: pd.DataFrame, label: str = "mean score", **style: Any) -> None:
    """A named row for each group, with a dot at its mean and a bar across its interval.

    Called again on the same axes, it adds rows below.
    """
    names = [tick.get_text() for tick in axes.get_yticklabels()] if axes.containers else []
    rows = len(names) + np.arange(len(summary))
    errors = [summary["mean"] - summary["low"], summary["high"] - summary["mean"]]
    style = {"fmt": "o", "capsize": 3, **style}
    axes.errorbar(summary["mean"], rows, xerr=np.maximum(errors, 0), **style)
    names += [", ".join(map(str, name)) if isinstance(name, tuple) else str(name) for name in summary.index]
    axes.set_yticks(range(len(names)), names, parse_math=False)
    axes.set(ylim=(len(names) - 0.5, -0.5), xlabel=f"{label} (95% interval)")
    thousands(axes.xaxis)


def curve(axes: Axes, summary: pd.DataFrame, label: str | None = None, **style: Any) -> None:
    """The mean against the table's index, in a band that is its interval."""
    ordered = summary.sort_index()
    (line,) = axes.plot(ordered.index, ordered["mean"], label=label, **style)
    axes.fill_between(
        ordered.index, ordered["low"], ordered["high"], color=line.get_color(), alpha=0.2, linewidth=0
    )
    thousands(axes.yaxis)


def thousands(axis: Axis) -> None:
    axis.set_major_formatter(StrMethodFormatter("{x:,.10g}"))
