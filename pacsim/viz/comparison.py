"""`pacsim.compare`: a comparison that shows its tables and its plot in a notebook."""

import base64
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from pacsim.experiment.compare import Comparison
from pacsim.viz.plots import intervals
from pacsim.viz.style import STYLE, figure, png_of


class PlottedComparison(Comparison):
    def plot(self) -> Figure:
        """Each agent's mean with its interval. Save it with `.savefig("name.pdf")`."""
        with matplotlib.rc_context(STYLE):
            drawn, axes = figure(size=(7, 1 + 0.35 * len(self.summary)))
            intervals(axes, self.summary, f"mean {self.metric} of {self.summary['count'].iloc[0]:,} games")
        return drawn

    def _ipython_display_(self) -> None:
        from IPython.display import display

        picture: Any = {"image/png": base64.b64encode(png_of(self.plot())).decode(), "text/plain": "<plot>"}
        display(picture, raw=True)
        display(*self.tables())


compare = PlottedComparison.of
