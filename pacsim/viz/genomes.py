"""Pictures of what evolution makes: a decision tree, and a network's weights."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from pacsim.core.trees import Tree
from pacsim.games.mspacman.trees.simplify import question
from pacsim.viz.style import COLOURS

_YES, _NO = COLOURS[0], COLOURS[1]
_CHARACTER_PADDING = 5


def draw_tree(axes: Axes, tree: Tree, visits: np.ndarray | None = None) -> None:
    """Left to right, a row for each leaf, with yes straight on in blue and no below in orange.

    With `visits`, as from `TreeAgent.visits`, busier branches are thicker and each leaf shows its share.
    """
    rows, right = 0, 0.0

    def draw(part: Tree, start: int, x: float) -> None:
        nonlocal rows, right
        row, is_leaf = rows, not part.symbol.arguments
        share = "" if visits is None or not is_leaf else f"  {visits[start]:.1%}"
        text = f"{part}{share}" if is_leaf else f"{question(part)}?"
        box = {"boxstyle": "round,pad=0.25", "fc": "#fff3d1" if is_leaf else "white", "ec": "#999999"}
        axes.text(x, row, text, va="center", fontsize=8, bbox=box)
        right, rows = max(right, x + len(text)), rows + is_leaf
        if is_leaf:
            return
        yes, no = part.children[-2:]
        after = start + len(part) - len(no)
        for branch, at, colour in ((yes, after - len(yes), _YES), (no, after, _NO)):
            end = x + _CHARACTER_PADDING + (len(text) if branch is yes else 1)
            width = 1 if visits is None else 0.6 + 4 * np.sqrt(visits[at : at + len(branch)].sum())
            axes.plot([x + 1.5, x + 1.5, end], [row, rows, rows], color=colour, linewidth=width)
            draw(branch, at, end)

    draw(tree, 0, 0)
    axes.set(xlim=(-1, max(right + 1, 100)), ylim=(rows - 0.3, -0.7))
    axes.set_axis_off()


def draw_weights(axes: Axes, layers: Sequence[np.ndarray], inputs: Sequence[str], limit: float) -> Any:
    """A column for each node of the first layer and a row for each input, with the output layer beneath.

    Zeros are left grey, so the difference of two networks shows what a mutation touched.
    """
    first, *output = layers
    grid = np.full((first.shape[1] + 2 * len(output), len(first) + len(output)), np.nan)
    grid[: first.shape[1], : len(first)] = first.T
    names = [*inputs, "bias"]
    if output:
        grid[-1], names = output[0][0], [*names, "", "to output"]
    untouched = np.where(np.isnan(grid), np.nan, 0.06)
    axes.imshow(untouched, cmap="Greys", vmin=0, vmax=1)
    image = axes.imshow(np.where(grid == 0, np.nan, grid), cmap="coolwarm", vmin=-limit, vmax=limit)
    axes.set_yticks(range(len(names)), names, fontsize=8)
    axes.set(xticks=[], xlabel="hidden units" if output else "output")
    axes.grid(False)
    return image
