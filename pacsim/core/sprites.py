"""Pictures that more than one game uses."""

from functools import lru_cache

from PIL import Image

from pacsim.core.scene import OVERSAMPLING, smooth_drawing


@lru_cache(maxsize=256)
def disc(diameter: int, colour: str) -> Image.Image:
    image = Image.new("RGBA", (diameter, diameter))
    with smooth_drawing(image) as pen:
        pen.ellipse([0, 0, diameter * OVERSAMPLING - 1, diameter * OVERSAMPLING - 1], colour)
    return image
