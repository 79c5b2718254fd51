"""A small picture of each notebook, for the README."""

from pathlib import Path

from PIL import Image, ImageOps

from pacsim.core.files import replacing

SIZE = (400, 170)
FIGURES = {
    "00": "death",
    "01": "deaths",
    "02": "champion",
    "03": "designs",
    "04": "landscape",
    "05": "level",
    "06": "depth_and_playouts",
    "07": "rule",
    "08": "policies",
    "09": "cross_generation",
    "10": "league",
}


def write_thumbnail(report: Path, number: str) -> None:
    if number in FIGURES:
        with Image.open(report / "figures" / number / f"{FIGURES[number]}.png") as figure:
            small = ImageOps.pad(figure.convert("RGB"), SIZE, Image.Resampling.LANCZOS, "white")
        with replacing(report / "figures" / "thumbnails" / f"{number}.png") as scratch:
            small.quantize(128, Image.Quantize.FASTOCTREE).save(scratch, optimize=True)
