"""The fitness landscape of a string problem: its local optima and their basins."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from pacsim.optimize.strings import StringSpace


def landscape(values: Mapping[str, float] | pd.Series, space: StringSpace) -> pd.DataFrame:
    """Where exact steepest ascent leads from each string, among those that have a value.

    A row per string, with its `value`, the `peak` it ends on and the `steps` it takes. A local optimum
    has no better neighbour, so it is its own peak; the strings that share a peak are its basin.
    """
    table = pd.Series(values, dtype=float).rename_axis("string").to_frame("value")
    value = table["value"].to_dict()
    ends: dict[str, tuple[str, int]] = {}
    for string in table.index[np.argsort(-table["value"].to_numpy(), kind="stable")]:  # uphill ones first
        known = [neighbour for neighbour in space.neighbours(string) if neighbour in value]
        uphill = max([string, *known], key=value.__getitem__)
        ends[string] = (string, 0) if uphill == string else (ends[uphill][0], ends[uphill][1] + 1)
    return table.join(pd.DataFrame(list(ends.values()), list(ends), ["peak", "steps"]))
