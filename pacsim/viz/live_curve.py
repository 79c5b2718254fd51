"""A learning curve that grows while a search runs."""

import time
from typing import Any

import ipywidgets
from IPython import get_ipython
from IPython.display import display
from matplotlib.ticker import MaxNLocator

from pacsim.experiment.history import History
from pacsim.viz.plots import thousands
from pacsim.viz.stills import WithStill
from pacsim.viz.style import figure, png_of

_MOST_POINTS = 500
_REST_FACTOR = 4  # between drawings it waits this many times as long as one took


class LiveCurve(WithStill, ipywidgets.Image):
    """Give one to `search` or `tune` as `on_generation`.

    It appears under the running cell, unless `show` is false because you place it yourself.
    """

    def __init__(self, title: str = "", show: bool = True) -> None:
        super().__init__(layout={"align_self": "flex-start", "max_width": "100%"})
        self._title, self._show, self._due = title, show and get_ipython() is not None, 0.0
        self._output: Any = None

    def still_png(self) -> bytes:
        return bytes(self.value)

    def __call__(self, history: History[Any]) -> None:
        if not history.sizes or (time.monotonic() < self._due and not history.reason):
            return
        started = time.monotonic()
        self.value = self._picture(history)
        self._due = time.monotonic() + _REST_FACTOR * (time.monotonic() - started)
        if self._show and self._output is None:
            self._output = display(self, display_id=True)
        elif self._show and history.reason:
            self._output.update(self)  # so that the saved notebook holds the whole curve

    def _picture(self, history: History[Any]) -> bytes:
        curve = history.curve
        shown = curve.groupby(curve.index * _MOST_POINTS // max(len(curve), _MOST_POINTS))
        points = shown.agg({"generation": "last", "best": "max", "mean": "mean"})
        drawn, axes = figure(size=(7, 3))
        for name in ("best", "mean"):
            axes.plot(points["generation"], points[name], marker="." if len(points) < 60 else "", label=name)
        axes.set(xlabel="generation", ylabel="fitness")
        axes.set_title(self._title or f"{history.evaluations:,} evaluations", parse_math=False)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        thousands(axes.yaxis)
        axes.legend(loc="lower right")
        return png_of(drawn)
