"""Stills and GIFs of a scene."""

import io
import math
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from PIL import Image, ImageDraw

from pacsim.core.files import FilePath, replacing
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import whole_number
from pacsim.core.render import font, render
from pacsim.core.scene import Scene

MAX_GIF_FRAMES = 750
_LINE, _INK, _PAPER = 18, "#e8eaf2", "#14161f"
_PANEL_WIDTH = 380
_GIF_FRAME_SECONDS = 0.08
_UNCHANGED = 255  # the index that a GIF's palette leaves free


def still(
    scene: Scene, frame: int, overlay: Overlay | None = None, title: str = "", captions: int = 0
) -> Image.Image:
    """A frame under its status line, with the overlay's caption (in `captions` lines, if given) and panel."""
    frame = min(frame, scene.frames - 1)
    panel = overlay.panel if overlay and not captions else []
    width = scene.size[0] + (_PANEL_WIDTH if panel else 0)
    status = [f"{name} {_shown(values[frame])}" for name, values in scene.status.items()]
    above = textwrap.wrap("   ".join(filter(None, [title, *status])), width // 6)
    below = textwrap.wrap(overlay.caption, width * 2 // 13) if overlay else []
    top = _LINE * len(above) + 4
    height = top + max(scene.size[1], _LINE * len(panel))
    picture = Image.new("RGB", (width, height + _LINE * (captions or len(below)) + 4), _PAPER)
    picture.paste(render(scene, frame, overlay), (0, top))
    pen = ImageDraw.Draw(picture)
    for y, lines in ((3, above), (height + 3, below)):
        for number, line in enumerate(lines):
            pen.text((6, y + _LINE * number), line, _INK, font(12))
    for number, (line, lit) in enumerate(panel):
        pen.text((scene.size[0] + 8, top + _LINE * number), line, "#ffd92e" if lit else "#9aa0b5", font(12))
    return picture


def _shown(value: object) -> str:
    try:
        return format(value, ",.6g")
    except ValueError:
        return str(value)


def side_by_side(pictures: Sequence[Image.Image], gap: int = 8) -> Image.Image:
    if len(pictures) == 1:
        return pictures[0]
    width = sum(picture.width + gap for picture in pictures) - gap
    sheet, left = Image.new("RGB", (width, max(picture.height for picture in pictures)), "white"), 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + gap
    return sheet


def png_bytes(picture: Image.Image) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def save_gif(
    path: FilePath,
    picture_of: Callable[[int], Image.Image],
    scene: Scene,
    start: int = 0,
    stop: int | None = None,
) -> None:
    """Ticks `start` to `stop` at their true speed, or sped up to fit in `MAX_GIF_FRAMES` frames."""
    last = scene.frames - 1
    start = whole_number("start", start, 0, last)
    stop = last if stop is None else min(whole_number("stop", stop, start), last)
    natural = max(1, round(scene.ticks_per_second * _GIF_FRAME_SECONDS))
    ticks = [*range(start, stop, max(natural, math.ceil((stop - start) / MAX_GIF_FRAMES))), stop]
    # One palette for all frames is several times faster, and colours do not shimmer.
    samples = side_by_side([picture_of(tick) for tick in ticks[:: max(1, len(ticks) // 12)]])
    palette = samples.quantize(_UNCHANGED, Image.Quantize.FASTOCTREE)
    frames = (picture_of(tick).quantize(palette=palette, dither=Image.Dither.NONE) for tick in ticks)
    first, *rest = _changes(frames) if scene.camera is None else frames  # scrolling leaves little unchanged
    durations = [round(1000 * natural / scene.ticks_per_second, -1)] * len(rest) + [1500]
    options = {"duration": durations, "loop": 0, "optimize": False, "transparency": _UNCHANGED, "disposal": 1}
    with replacing(path) as scratch:
        first.save(scratch, "GIF", save_all=True, append_images=rest, **options)


def _changes(frames: Iterable[Image.Image]) -> Iterator[Image.Image]:
    """Each frame, transparent where the one before shows through. Pillow's `optimize` is slower at this."""
    before = None
    for frame in frames:
        pixels = np.asarray(frame)
        changes = Image.fromarray(
            pixels if before is None else np.where(pixels == before, _UNCHANGED, pixels)
        )
        changes.putpalette(bytes(frame.getpalette() or ()).ljust(3 * 256, b"\0"))
        yield changes
        before = pixels
