"""The pictures of Ms. Pac-Man: the maze, the pills, the ghosts and her."""

from functools import cache, lru_cache

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from pacsim.core.scene import smooth_drawing
from pacsim.core.sprites import disc
from pacsim.games.mspacman.layout import STEPS, Layout
from pacsim.games.mspacman.state import NEUTRAL, NOWHERE

PIXELS_PER_NODE = 4
MARGIN = 8
FLOOR, WALL = "#0b0e1f", "#1b2450"
EDGES = ("#5b8cff", "#3fc9b0", "#e58bd0", "#f0a35e")  # by maze
GHOST_COLOURS = ("#ff5040", "#ffa6d9", "#45dbe8", "#ffab3d")
EDIBLE, RECOVERING = "#3d56f5", "#e9ecff"
PILL_COLOUR, PAC_COLOUR = "#ffe3bd", "#ffd92e"
SPRITE = 24
_CORRIDOR_WIDTH = 27


def pixels(points: np.ndarray) -> np.ndarray:
    return np.asarray(points, int) * PIXELS_PER_NODE + MARGIN


@lru_cache(maxsize=32)
def maze_picture(layout: Layout, edge: str = EDGES[0]) -> Image.Image:
    """Corridors are stamped out and blurred; the blur's contour gives rounded, outlined walls."""
    points = pixels(layout.points)
    floor = Image.new("L", tuple((points.max(axis=0) + points.min(axis=0)).tolist()))  # equal borders
    pen, half = ImageDraw.Draw(floor), _CORRIDOR_WIDTH // 2
    for x, y in points[:-1].tolist():
        pen.rectangle([x - half, y - half, x + half - 1, y + half - 1], fill=255)
    picture = floor.filter(ImageFilter.GaussianBlur(3))
    stops = np.array([ImageColor.getrgb(colour) for colour in (WALL, WALL, edge, edge, FLOOR, FLOOR)])
    ramps = [np.interp(np.arange(256), [0, 40, 75, 115, 150, 255], channel) for channel in stops.T]
    picture.putpalette(np.column_stack(ramps).astype(np.uint8).tobytes())
    picture = picture.convert("RGBA")
    if (layout.points[-1] != layout.points[layout.exit]).any():
        x, y = lair_centre(layout).tolist()
        ImageDraw.Draw(picture).rounded_rectangle([x - 50, y - 18, x + 49, y + 17], 8, FLOOR, edge, 2)
    return picture


def lair_centre(layout: Layout) -> np.ndarray:
    """The competition's lair node is off centre, by a tile or less."""
    (x, y), exit_x = layout.points[-1], layout.points[layout.exit, 0]
    return pixels(np.array([exit_x if abs(x - exit_x) <= 4 else x, y]))


def dot(diameter: int) -> Image.Image:
    return disc(diameter, PILL_COLOUR)


@cache
def pac(heading: int, mouth: int) -> Image.Image:
    """`mouth` is half the opening, in degrees."""
    image = Image.new("RGBA", (SPRITE, SPRITE))
    with smooth_drawing(image) as pen:
        pen.pieslice([6, 6, 89, 89], mouth, 360 - mouth, PAC_COLOUR)
        pen.ellipse([42, 21, 53, 32], FLOOR)
        pen.polygon([(23, 19), (2, 20), (15, 39)], GHOST_COLOURS[0])
        pen.polygon([(23, 19), (25, 0), (42, 11)], GHOST_COLOURS[0])
    turns = {0: Image.Transpose.ROTATE_90, 2: Image.Transpose.TRANSPOSE, 3: Image.Transpose.FLIP_LEFT_RIGHT}
    return image.transpose(turns[heading]) if heading in turns else image


@cache
def ghost(colour: str, heading: int) -> Image.Image:
    """A heading of NOWHERE gives the frightened face."""
    image = Image.new("RGBA", (SPRITE, SPRITE))
    with smooth_drawing(image) as pen:
        pen.pieslice([6, 4, 89, 87], 180, 360, colour)
        hem = [(6 + 83 * k / 6, 77 if k % 2 else 92) for k in range(7)]
        pen.polygon([(89, 45), (6, 45), *hem], colour)
        if heading == NOWHERE:
            ink = EDIBLE if colour == RECOVERING else RECOVERING
            for x in (33, 62):
                pen.circle((x, 38), 6, ink)
            pen.line([(22 + 10.4 * k, 58 if k % 2 else 66) for k in range(6)], ink, 5)
        else:
            dx, dy = (0, 0) if heading == NEUTRAL else STEPS[heading].tolist()
            for x in (31, 64):
                pen.circle((x + 2 * dx, 40 + 2 * dy), 13, "white")
                pen.circle((x + 7 * dx, 40 + 7 * dy), 7, WALL)
    return image
