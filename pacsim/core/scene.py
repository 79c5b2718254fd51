"""A recorded game as pictures and where they stand when. The player, stills and GIFs all show this."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

PLACEMENT_COLUMNS = ("start", "stop", "image", "x", "y")


@dataclass
class Scene:
    """Frame 0 is the start, and frame t the state after t ticks. Later placements cover earlier ones."""

    size: tuple[int, int]  # of the window, in pixels
    frames: int
    ticks_per_second: float
    background: str = "#000000"
    camera: np.ndarray | None = None  # per frame, the x of the window's left edge
    status: dict[str, Sequence[Any] | np.ndarray] = field(default_factory=dict)  # a value per frame
    events: list[tuple[int, str]] = field(default_factory=list)  # frames worth jumping to, such as deaths
    images: list[Image.Image] = field(default_factory=list, init=False)
    backdrop_count: int = field(default=0, init=False)
    _placed: list[np.ndarray] = field(default_factory=list, init=False)
    _masks: dict[int, Image.Image | None] = field(default_factory=dict, init=False)

    def place(
        self,
        images: Image.Image | Sequence[Image.Image],
        x: ArrayLike,
        y: ArrayLike,
        start: ArrayLike = 0,
        stop: ArrayLike | None = None,
        which: ArrayLike = 0,
    ) -> None:
        """Centre `images[which]` on (x, y) from frame `start` until before `stop`. Arrays broadcast.

        Keep images in a cache: the player sends each distinct image object once.
        """
        choices = [images] if isinstance(images, Image.Image) else images
        numbers = np.array([self._number_of(image) for image in choices])[np.asarray(which, int)]
        columns = np.broadcast_arrays(start, self.frames if stop is None else stop, numbers, x, y)
        self._placed.append(np.rint(np.stack(columns, axis=-1)).astype(np.int32).reshape(-1, len(columns)))

    def animate(
        self, images: Image.Image | Sequence[Image.Image], x: ArrayLike, y: ArrayLike, which: ArrayLike = 0
    ) -> None:
        """Place one moving piece, given a position and a choice of image for every frame."""
        frames = np.arange(self.frames)
        self.place(images, x, y, frames, frames + 1, which)

    def end_backdrop(self) -> None:
        """What has been placed so far lies beneath every overlay."""
        self.backdrop_count = sum(len(rows) for rows in self._placed)

    @property
    def placements(self) -> np.ndarray:
        """A row of `PLACEMENT_COLUMNS` for everything placed."""
        if len(self._placed) != 1:  # stored by column, since every frame scans the starts and stops
            self._placed = [np.asfortranarray(np.concatenate(self._placed))]
        return self._placed[0]

    def mask(self, number: int) -> Image.Image | None:
        """What to paste an image through. An opaque one needs nothing, which is many times faster."""
        if number not in self._masks:
            image = self.images[number]
            is_opaque = image.mode != "RGBA" or np.asarray(image.getchannel("A")).min() == 255
            self._masks[number] = None if is_opaque else image
        return self._masks[number]

    def _number_of(self, image: Image.Image) -> int:
        for number, known in enumerate(self.images):
            if known is image:
                return number
        self.images.append(image)
        return len(self.images) - 1


OVERSAMPLING = 4


@contextmanager
def smooth_drawing(image: Image.Image) -> Iterator[ImageDraw.ImageDraw]:
    """A pen for an RGBA image that takes coordinates `OVERSAMPLING` times as large, for smooth edges."""
    large = Image.new("RGBA", (image.width * OVERSAMPLING, image.height * OVERSAMPLING))
    yield ImageDraw.Draw(large)
    image.alpha_composite(large.reduce(OVERSAMPLING))
