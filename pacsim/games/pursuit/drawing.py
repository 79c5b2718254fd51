"""A chase as a scene: darts on a grid, each leaving a trail."""

import math
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from pacsim.core.records import Record
from pacsim.core.scene import OVERSAMPLING, Scene, smooth_drawing
from pacsim.core.sprites import disc

UNIT = 22  # pixels
SIDE = 21 * UNIT
_GRID_PIXELS = 2 * UNIT
GROUND, GRID, SPENT = "#0b0e1f", "#1b2450", "#6b7188"
EVADER, PURSUERS = "#ffd92e", ("#ff5040", "#45dbe8")
_POSES = 48
_DOTS_PER_TICK = 10


def positions(bodies: Record) -> np.ndarray:
    return np.stack([bodies["x"], bodies["y"]], axis=-1)


def pixels(points: ArrayLike, evader: Record) -> np.ndarray:
    """The picture follows the evader, which is always in the middle."""
    return (np.asarray(points, float) - positions(evader)) * UNIT + SIDE / 2


def draw(frames: np.ndarray, pursuers: int, reach: float) -> Scene:
    scene, evader = Scene((SIDE, SIDE), len(frames), ticks_per_second=3, background=GROUND), frames["evader"]
    x, y = (SIDE // 2 + (pixels([0, 0], evader) - SIDE // 2) % _GRID_PIXELS).T
    scene.animate(_ground(), x, y)
    scene.end_backdrop()
    scene.place(disc(max(round(2 * reach * UNIT), 1), EVADER + "40"), SIDE // 2, SIDE // 2)
    for number in range(pursuers):
        _place(scene, frames["pursuers"][:, number], evader, PURSUERS[number])
    _place(scene, evader, evader, EVADER)
    fate = np.where(frames["caught"], "caught", np.where(frames["over"], "escaped", "fleeing"))
    scene.status = {"evader": fate, "fastest pursuer": frames["pursuers"]["speed"].max(axis=1).round(2)}
    scene.events = [(len(frames) - 1, "caught")] if frames["caught"][-1] else []
    return scene


def _place(scene: Scene, bodies: np.ndarray, evader: np.ndarray, colour: str) -> None:
    ticks = np.arange(len(bodies))
    moments = np.arange(ticks[-1] * _DOTS_PER_TICK + 1) / _DOTS_PER_TICK
    trail = np.column_stack([np.interp(moments, ticks, axis) for axis in positions(bodies).T])
    frame, dot = np.nonzero(moments <= ticks[:, None])
    x, y = pixels(trail[dot], evader[frame]).T
    scene.place([disc(2, colour), disc(5, colour)], x, y, frame, frame + 1, moments[dot] % 1 == 0)
    poses = np.rint(bodies["heading"] / math.tau * _POSES).astype(int) % _POSES
    darts = [
        _dart(colour if speed else SPENT, pose) for speed, pose in zip(bodies["speed"], poses, strict=True)
    ]
    x, y = pixels(positions(bodies), evader).T
    scene.animate(darts, x, y, ticks)


@cache
def _ground() -> Image.Image:
    side = SIDE + 2 * _GRID_PIXELS
    picture = Image.new("RGB", (side, side), GROUND)
    for line in range(side // 2 % _GRID_PIXELS, side, _GRID_PIXELS):
        ImageDraw.Draw(picture).line([line, 0, line, side], GRID)
        ImageDraw.Draw(picture).line([0, line, side, line], GRID)
    return picture


@cache
def _dart(colour: str, pose: int) -> Image.Image:
    picture = Image.new("RGBA", (20, 20))
    corners = np.array([8, -6 + 5j, -3, -6 - 5j]) * np.exp(1j * math.tau * pose / _POSES) + 10 + 10j
    with smooth_drawing(picture) as pen:
        pen.polygon([(corner.real, corner.imag) for corner in corners * OVERSAMPLING], colour)
    return picture
