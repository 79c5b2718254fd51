"""Paints a frame of a scene with Pillow, for stills, GIFs and Gymnasium. `viz/painter.js` is its twin."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pacsim.core.overlay import Overlay
from pacsim.core.scene import Scene


def render(scene: Scene, frame: int, overlay: Overlay | None = None) -> Image.Image:
    picture = Image.new("RGB", scene.size, scene.background)
    left = 0 if scene.camera is None else round(float(scene.camera[frame]))
    rows = scene.placements
    shown = np.flatnonzero((rows[:, 0] <= frame) & (frame < rows[:, 1]))
    layers = overlay.layers if overlay else []
    _paste(picture, scene, rows[shown[shown < scene.backdrop_count]], left)
    _mark(picture, (layer for layer in layers if layer["under"]), left)
    _paste(picture, scene, rows[shown[shown >= scene.backdrop_count]], left)
    _mark(picture, (layer for layer in layers if not layer["under"]), left)
    return picture


@cache
def font(size: int) -> Any:
    return ImageFont.load_default(size)


def _paste(picture: Image.Image, scene: Scene, rows: np.ndarray, left: int) -> None:
    numbers, sizes = rows[:, 2], np.array([image.size for image in scene.images])[rows[:, 2]]
    corners = rows[:, 3:] - sizes // 2 - (left, 0)
    in_view = ((-sizes < corners) & (corners < picture.size)).all(axis=1)
    for number, box in zip(
        numbers[in_view].tolist(), np.hstack([corners, corners + sizes])[in_view].tolist(), strict=True
    ):
        picture.paste(scene.images[number], box, scene.mask(number))


def _mark(picture: Image.Image, layers: Iterable[dict[str, Any]], left: int) -> None:
    pen = ImageDraw.Draw(picture, "RGBA")
    for layer in layers:
        shape, size = layer["shape"], layer["size"]
        for index, (point, colour) in enumerate(zip(layer["points"], layer["colours"], strict=True)):
            x, y, half = point[0] - left, point[1], max(size / 2, 0.5)
            box = [x - half, y - half, x + half - 1, y + half - 1]
            if shape == "square":
                pen.rectangle(box, colour)
            elif shape == "disc":
                pen.ellipse(box, colour)
            elif shape == "ring":
                pen.ellipse(box, outline=colour, width=2)
            elif shape == "line":
                pen.line([x, y, point[2] - left, point[3]], colour, max(round(size), 1))
            else:
                pen.text((x, y), layer["labels"][index], colour, font(round(size)), anchor="mm")
