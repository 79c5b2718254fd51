"""The grid as an overlay: each cell coloured by its value and shaded by its strength."""

from functools import cache

import numpy as np
from PIL import ImageColor

from pacsim.core.overlay import Overlay
from pacsim.core.records import Record
from pacsim.games.mspacman import sprites
from pacsim.games.mspacman.automaton.table import EMPTY, MEANINGS, PAC, SYMBOLS
from pacsim.games.mspacman.drawing import node_pixels
from pacsim.games.mspacman.layout import STEPS
from pacsim.games.mspacman.state import DOWN, LEFT, NEUTRAL, NOWHERE, RIGHT, UP, Move

COLOURS = (sprites.FLOOR, "#1a9e77", "#e8590c", "#cc79d7", "#3aa6f0", sprites.FLOOR)
LEGEND = {f"{SYMBOLS[value]} {MEANINGS[value]}": COLOURS[value] for value in range(EMPTY + 1, PAC)}
_UP_AND_DOWN, _LEFT_AND_RIGHT = 1 << UP | 1 << DOWN, 1 << LEFT | 1 << RIGHT
_SHADES = 32
_BAND = 18  # how much of a corridor's width a cell covers


@cache
def _palette() -> np.ndarray:
    floor = np.array(ImageColor.getrgb(sprites.FLOOR))
    full = np.array([ImageColor.getrgb(colour) for colour in COLOURS])
    mixed = floor + (full - floor)[:, None] * np.linspace(0.25, 1, _SHADES)[:, None]
    return np.array([[f"#{r:02x}{g:02x}{b:02x}" for r, g, b in row] for row in mixed.astype(int)])


def cell_colours(cells: np.ndarray) -> list[str]:
    """Shaded by the square root of strength, which keeps weak cells visible."""
    shades = (np.sqrt(cells["strength"].clip(0, 1)) * (_SHADES - 1)).astype(int)
    return _palette()[cells["value"], shades].tolist()


def cell_labels(cells: np.ndarray) -> list[str]:
    return [
        f"{SYMBOLS[value]} ({MEANINGS[value]})"
        + (f", strength {strength:.4g}" if EMPTY < value < PAC else "")
        for value, strength in zip(cells["value"].tolist(), cells["strength"].tolist(), strict=True)
    ]


def paint_maze_cells(overlay: Overlay, cells: np.ndarray, maze: Record) -> None:
    """Along a corridor a cell is a stripe across it; at a corner or junction, a square."""
    nodes = np.arange(maze.lair)
    points, exits = node_pixels(maze, nodes), maze.exits[nodes]
    across = np.where((exits == _LEFT_AND_RIGHT)[:, None], [0, _BAND // 2], [_BAND // 2, 0])
    straight = np.isin(exits, [_UP_AND_DOWN, _LEFT_AND_RIGHT])
    stripes, squares = cells[nodes][straight], cells[nodes][~straight]
    ends = np.hstack([points - across, points + across])[straight]
    overlay.marks(
        "line", ends, cell_colours(stripes), sprites.PIXELS_PER_NODE, cell_labels(stripes), under=True
    )
    overlay.marks("square", points[~straight], cell_colours(squares), _BAND, cell_labels(squares), under=True)


def mark_choice(
    overlay: Overlay,
    cells: np.ndarray,
    neighbours: np.ndarray,
    centre: np.ndarray,
    move: int,
    offset: float = 22,
) -> None:
    """A badge beside her for each neighbouring cell, with a ring round the one that she takes."""
    moves = np.flatnonzero(neighbours != NOWHERE)
    seen, points = cells[neighbours[moves]], centre + offset * STEPS[moves]
    labels = [
        f"her neighbour {Move(way).name.lower()}: {text}"
        for way, text in zip(moves.tolist(), cell_labels(seen), strict=True)
    ]
    overlay.marks("disc", points, "#9aa0b5", 18)
    overlay.marks("disc", points, cell_colours(seen), 16, labels)
    overlay.marks("text", points, "#ffffff", 12, [SYMBOLS[value] for value in seen["value"]])
    if move != NEUTRAL:
        overlay.marks("ring", [centre + offset * STEPS[move]], "#ffffff", 24)


def describe_choice(cells: np.ndarray, neighbours: np.ndarray) -> str:
    def reading(cell: Record) -> str:
        return SYMBOLS[cell["value"]] + (f" {cell['strength']:.4g}" if cell["value"] != EMPTY else "")

    ways = [
        f"{Move(way).name.lower()} {reading(cells[node])}"
        for way, node in enumerate(neighbours)
        if node != NOWHERE
    ]
    return "She sees " + ", ".join(ways) + "."
