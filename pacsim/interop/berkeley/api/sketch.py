"""What a team draws to debug itself, kept only while someone watches."""

from contextlib import suppress
from typing import Any

from pacsim.games.ctf.drawing import PLAYER_COLOURS

Squares = dict[tuple[float, float], str]


class Sketch:
    """A drawing call must never lose a game, so what makes no sense is left undrawn."""

    def __init__(self) -> None:
        self.is_watched = False
        self.squares: Squares = {}
        self.beliefs: Squares = {}

    def paint(self, cells: list[Any], colour: Any) -> None:
        """The colour is red, green and blue, each from 0 to 1."""
        if self.is_watched:
            with suppress(TypeError, ValueError, OverflowError):
                red, green, blue = map(_hex, colour)
                self.squares.update({(float(x), float(y)): f"#{red}{green}{blue}99" for x, y in cells})

    def show_beliefs(self, distributions: Any) -> None:
        """For each player, None or the chance of its being on each cell."""
        self.beliefs = {}
        if self.is_watched:
            with suppress(TypeError, ValueError, OverflowError, AttributeError):
                for colour, chances in zip(PLAYER_COLOURS, distributions, strict=False):
                    for (x, y), chance in (chances or {}).items():
                        if chance > 0.001:
                            self.beliefs[float(x), float(y)] = colour + _hex(0.9 * chance**0.4)


def _hex(share: float) -> str:
    return f"{round(255 * min(max(share, 0), 1)):02x}"


SKETCH = Sketch()
