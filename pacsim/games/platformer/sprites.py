"""The platformer's pictures, drawn in level pixels and magnified by ZOOM. Sprites face right."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from PIL import Image, ImageDraw, ImageOps

from pacsim.core.scene import OVERSAMPLING, smooth_drawing
from pacsim.games.platformer import state
from pacsim.games.platformer.state import TILE

ZOOM = 2
SPRITE_SIZE = 32  # a sprite is centred 12 px above its feet
SPRITE_LIFT = 12

SKY = "#cfe8f3"
INK, PAPER = "#26323f", "#ffffff"
EARTH, GRASS, STONE, GOLD = "#a9805b", "#69b35a", "#8d99a6", "#f5b82e"
MODE_COLOURS = ("#7f9cc0", "#2f6fd0", "#f0762b")


class Pen:
    """Draws in level pixels, about an origin."""

    def __init__(self, draw: ImageDraw.ImageDraw, origin: tuple[float, float]) -> None:
        self.draw, self.origin, self.scale = draw, origin, ZOOM * OVERSAMPLING

    def _at(self, numbers: Sequence[float]) -> list[float]:
        return [(number + self.origin[place % 2]) * self.scale for place, number in enumerate(numbers)]

    def box(self, colour: str, *corners: float, radius: float = 0) -> None:
        self.draw.rounded_rectangle(self._at(corners), radius * self.scale, colour)

    def oval(self, colour: str, *corners: float) -> None:
        self.draw.ellipse(self._at(corners), colour)

    def disc(self, colour: str, x: float, y: float, radius: float) -> None:
        self.oval(colour, x - radius, y - radius, x + radius, y + radius)

    def shape(self, colour: str, *points: float) -> None:
        self.draw.polygon(self._at(points), colour)

    def eye(self, x: float, y: float) -> None:
        self.disc(PAPER, x, y, 1.9)
        self.disc(INK, x + 0.6, y, 1)


@contextmanager
def _sketch(image: Image.Image, origin: tuple[float, float] = (0, 0)) -> Iterator[Pen]:
    with smooth_drawing(image) as draw:
        yield Pen(draw, origin)


def _sprite(paint: Callable[[Pen], None], facing: int) -> Image.Image:
    image = Image.new("RGBA", (SPRITE_SIZE * ZOOM,) * 2)
    with _sketch(image, (SPRITE_SIZE / 2, SPRITE_SIZE / 2 + SPRITE_LIFT + 1)) as pen:
        paint(pen)
    return ImageOps.mirror(image) if facing < 0 else image


@cache
def hero(mode: int, short: bool, facing: int, stride: int, faint: bool) -> Image.Image:
    """A small robot. `stride` is how far apart its feet are, 0 to 2."""

    def paint(pen: Pen) -> None:
        colour, top = MODE_COLOURS[mode], -14 if short else -24
        for side in (-1, 1):
            foot = side * (1.8 + 1.3 * stride)
            pen.box(INK, foot - 1.8, -4 if short else -6, foot + 1.8, 0, radius=1.2)
        pen.box(INK, -0.4, top - 2.5, 0.4, top)
        pen.disc(GOLD, 0, top - 3, 1.3)
        if not short:
            pen.box(colour, -5, -14, 5, -4, radius=2.5)
            pen.disc(PAPER, 1, -9.5, 1.5)
        pen.box(colour, -6, top, 6, top + (11 if short else 9.5), radius=3)
        pen.box(INK, -2.5, top + 2.5, 5.2, top + 7, radius=2)
        for x in (0, 3):
            pen.disc("#9ff3ff", x, top + 4.7, 1)

    image = _sprite(paint, facing)
    if faint:
        image.putalpha(image.getchannel("A").point(lambda alpha: alpha // 2))
    return image


def _shell(pen: Pen, colour: str, x: float, y: float, radius: float) -> None:
    for share, shade in ((1, colour), (0.68, "#fff3d6"), (0.5, colour), (0.2, "#fff3d6")):
        pen.disc(shade, x + radius * (1 - share) / 4, y, radius * share)


def _blob(pen: Pen) -> None:
    pen.oval("#8e5bb5", -7, -13, 7, 0)
    pen.box("#8e5bb5", -7.5, -6, 7.5, 0, radius=2)
    pen.eye(0, -8)
    pen.eye(4, -8)


def _snail(pen: Pen, colour: str) -> None:
    pen.box("#e3b964", -8, -4, 7, 0, radius=2)
    pen.box("#e3b964", 2.5, -22, 7.5, 0, radius=2.5)
    _shell(pen, colour, -2, -10, 7)
    pen.eye(5.5, -21)


def _urchin(pen: Pen) -> None:
    for x, y in ((-10, -3), (-9, -10), (-5, -15), (0, -16), (5, -15), (9, -10), (10, -3)):
        pen.shape("#c2334d", x, y, (y + 5) / 3.5, -5 - x / 3.5, -(y + 5) / 3.5, -5 + x / 3.5)
    pen.disc(INK, 0, -5.5, 5.5)
    pen.eye(2, -6)


def _plant(pen: Pen) -> None:
    pen.box("#2e8555", -1, -5, 1, 2)
    pen.oval("#2e8555", -6, -2, 6, 1)
    pen.disc("#d6457f", 0, -9, 6.5)
    pen.shape(PAPER, 0, -7, -4.5, -14, -1.5, -12.5, 0, -15.5, 1.5, -12.5, 4.5, -14)


def _bullet(pen: Pen) -> None:
    pen.shape("#c2334d", -9, -14, -2, -7, -9, 0)
    pen.box(INK, -7, -12, 8, -2, radius=5)
    pen.eye(3, -8)


def _fireball(pen: Pen) -> None:
    pen.disc("#f0762b", 0, -4, 4)
    pen.disc("#ffe27a", 0.8, -4, 2.2)


def _berry(pen: Pen) -> None:
    pen.disc("#2f6fd0", 0, -6, 6)
    pen.disc("#a9c8f5", -2, -8, 1.5)
    pen.oval("#2e8555", -1, -14, 5, -11)


def _chilli(pen: Pen) -> None:
    pen.shape("#e03c22", -4, -11, 4, -11, 3.5, -5, 0, -1, -6, 0, -3, -5)
    pen.box("#2e8555", -4, -13, 4, -10, radius=1.5)


_PAINTERS: dict[int, Callable[[Pen], None]] = {
    state.BLOB: _blob,
    state.SNAIL: lambda pen: _snail(pen, "#2e9c8a"),
    state.WARY_SNAIL: lambda pen: _snail(pen, "#d1603d"),
    state.URCHIN: _urchin,
    state.PLANT: _plant,
    state.BULLET: _bullet,
    state.SHELL: lambda pen: _shell(pen, "#2e9c8a", 0, -6.5, 6.5),
    state.FIREBALL: _fireball,
    state.BERRY: _berry,
    state.CHILLI: _chilli,
}


@cache
def body(kind: int, facing: int, winged: bool) -> Image.Image:
    def paint(pen: Pen) -> None:
        _PAINTERS[kind](pen)
        if winged:
            pen.shape(STONE, -2, -9.5, -14, -21, -13, -12, -8, -8)
            pen.shape(PAPER, -3, -10, -13.2, -19.5, -12.2, -12.4, -8, -8.8)

    return _sprite(paint, facing)


def _block(pen: Pen, face: str, rim: str) -> None:
    pen.box(rim, 0, 0, 16, 16, radius=2)
    pen.box(face, 1.2, 1.2, 14.8, 14.8, radius=1.4)


def _earth(pen: Pen, grassy: bool) -> None:
    pen.box(EARTH, 0, 0, 16, 16)
    pen.disc("#98714e", 4, 12, 1.2)
    pen.disc("#98714e", 12, 7.5, 0.9)
    if grassy:
        pen.box(GRASS, 0, 0, 16, 3)
        for x in (2, 6, 10, 14):
            pen.disc(GRASS, x, 3, 2)


def _pipe(pen: Pen, left: bool, top: bool) -> None:
    pen.box("#5b8aa6", 2 * left, 0, 14 + 2 * left, 16)
    pen.box("#83aec6" if left else "#4a748d", 6, 0, 10, 16)
    if top:
        pen.box("#3f657c", -4 * (not left), 0, 16 + 4 * left, 6, radius=1.5)


def _brick(pen: Pen) -> None:
    pen.box("#8f4a35", 0, 0, 16, 16)
    for corners in ((0.5, 0.5, 15.5, 7.5), (0, 8.5, 7.5, 15.5), (8.5, 8.5, 16, 15.5)):
        pen.box("#c9704f", *corners, radius=0.8)


def _prize_block(pen: Pen) -> None:
    _block(pen, GOLD, "#c48a12")
    pen.shape(PAPER, 8, 3, 9.4, 6.6, 13, 8, 9.4, 9.4, 8, 13, 6.6, 9.4, 3, 8, 6.6, 6.6)


def _muzzle(pen: Pen) -> None:
    pen.box("#5d6875", 4, 8, 12, 16)
    pen.box(INK, 0, 2, 16, 13, radius=2)
    pen.disc("#c2334d", 8, 7.5, 2.3)


def _ledge(pen: Pen) -> None:
    pen.box("#b9d9b4", 0, 0, 16, 16)
    pen.box("#4f9a55", 0, 0, 16, 4)


def _coin(pen: Pen) -> None:
    pen.oval("#c48a12", 3.5, 2.5, 12.5, 13.5)
    pen.oval("#ffd95a", 4.7, 3.7, 11.3, 12.3)


def _flag(pen: Pen) -> None:
    pen.box(INK, 0, 0, 1.5, 16)
    for column in range(4):
        for row in range(3):
            x, y = 1.5 + 3.5 * column, 3.5 * row
            pen.box(INK if (column + row) % 2 else PAPER, x, y, x + 3.5, y + 3.5)


TILES: dict[str, Callable[[Pen], None]] = {
    "earth": lambda pen: _earth(pen, grassy=False),
    "grass": lambda pen: _earth(pen, grassy=True),
    "stone": lambda pen: _block(pen, "#aab4bf", STONE),
    "used": lambda pen: _block(pen, "#b9a48c", "#8b7760"),
    "pipe left": lambda pen: _pipe(pen, left=True, top=False),
    "pipe right": lambda pen: _pipe(pen, left=False, top=False),
    "pipe left top": lambda pen: _pipe(pen, left=True, top=True),
    "pipe right top": lambda pen: _pipe(pen, left=False, top=True),
    "muzzle": _muzzle,
    "shaft": lambda pen: pen.box("#5d6875", 2.5, 0, 13.5, 16),
    "ledge": _ledge,
    "backdrop": lambda pen: pen.box("#b9d9b4", 0, 0, 16, 16),
    "brick": _brick,
    "prize block": _prize_block,
    "coin": _coin,
    "flag": _flag,
    "pole": lambda pen: pen.box(INK, 0, 0, 1.5, 16),
}


@cache
def tile(name: str) -> Image.Image:
    image = Image.new("RGBA", (TILE * ZOOM,) * 2)
    with _sketch(image) as pen:
        TILES[name](pen)
    return image


@cache
def cloud() -> Image.Image:
    image = Image.new("RGBA", (52 * ZOOM, 22 * ZOOM))
    with _sketch(image) as pen:
        pen.box("#f2f9fc", 0, 11, 52, 22, radius=5.5)
        pen.disc("#f2f9fc", 20, 10, 10)
        pen.disc("#f2f9fc", 33, 12, 7.5)
    return image
