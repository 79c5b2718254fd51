"""Figures and widgets, all in one style."""

from pacsim.viz.explore import explore
from pacsim.viz.live_curve import LiveCurve
from pacsim.viz.plots import curve, intervals
from pacsim.viz.style import COLOURS, PUBLISHED, figure, use_style

__all__ = ["COLOURS", "PUBLISHED", "LiveCurve", "curve", "explore", "figure", "intervals", "use_style"]
