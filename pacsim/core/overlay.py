"""An agent's explanation of one decision, as marks over the scene and a few lines of text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

Shape = Literal["square", "disc", "ring", "line", "text"]


@dataclass
class Overlay:
    """Positions are scene pixels. Colours are `#rrggbb` or `#rrggbbaa`."""

    caption: str = ""
    steps: int = 1  # how many steps the whole explanation has
    panel: list[tuple[str, bool]] = field(default_factory=list)  # lines beside the scene, and which are lit
    legend: dict[str, str] = field(default_factory=dict)  # the colour of each meaning
    layers: list[dict[str, Any]] = field(default_factory=list)

    def marks(
        self,
        shape: Shape,
        points: ArrayLike,
        colour: str | Sequence[str],
        size: float,
        labels: Sequence[str] | None = None,
        under: bool = False,
    ) -> None:
        """Add marks centred on (x, y) points; for lines the points are (x1, y1, x2, y2).

        `size` is a width in pixels. Labels show on hover, except those of "text", which are the marks.
        Marks that are `under` lie on the background, beneath the pieces.
        """
        rows = np.asarray(points, float).reshape(-1, 4 if shape == "line" else 2)
        colours = [colour] * len(rows) if isinstance(colour, str) else list(colour)
        self.layers.append(
            {
                "shape": shape,
                "points": np.nan_to_num(rows).round(1).tolist(),
                "colours": colours,
                "size": float(size),
                "labels": None if labels is None else [str(label) for label in labels],
                "under": under,
            }
        )
