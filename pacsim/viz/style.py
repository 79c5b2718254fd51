"""The one figure style. Colours are Okabe and Ito's, which people with any colour vision can tell apart."""

import io
from typing import Any

import matplotlib
from cycler import cycler
from matplotlib.figure import Figure

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#8c8c8c")
PUBLISHED = "#444444"
"""Published numbers are always this grey, so that colour means our own measurement."""

STYLE: dict[Any, Any] = {
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.titlelocation": "left",
    "axes.titlesize": 10.5,
    "axes.titleweight": "bold",
    "grid.color": "#e8e8e8",
    "font.size": 10,
    "legend.frameon": False,
    "legend.fontsize": 9,
    "lines.linewidth": 1.8,
    "lines.markersize": 4.5,
    "image.cmap": "cividis",
    "figure.dpi": 100,
    "figure.constrained_layout.w_pad": 0.08,  # text is a little wider at some resolutions than at others
    "figure.constrained_layout.h_pad": 0.06,
    "pdf.fonttype": 42,
}


class NotebookFigure(Figure):
    """Shows itself as a cell's last value, with no need for pyplot's global state."""

    def _repr_png_(self) -> bytes:
        return png_of(self)


def use_style() -> None:
    """Give every figure from now on the style. Notebooks call this once."""
    matplotlib.rcParams.update(STYLE)


def figure(
    rows: int = 1, columns: int = 1, size: tuple[float, float] = (8, 3.8), **options: Any
) -> tuple[Figure, Any]:
    """A figure and its axes, as from `pyplot.subplots`. `size` is in inches."""
    made = NotebookFigure(size, layout="constrained")
    return made, made.subplots(rows, columns, **options)


def png_of(drawn: Figure) -> bytes:
    buffer = io.BytesIO()
    with matplotlib.rc_context(STYLE):
        drawn.savefig(buffer, format="png", metadata={"Software": None})
    return buffer.getvalue()
