"""Pictures of the diamond maze: block textures, three sprites, and a mission as a scene."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from pacsim.core.scene import OVERSAMPLING, Scene, smooth_drawing
from pacsim.games.minepac import rules
from pacsim.games.minepac.maze import OFFSETS, Maze
from pacsim.games.minepac.maze_text import DIAMOND, LAVA, STONE, ZOMBIE
from pacsim.games.minepac.state import ALIVE, CAUGHT, EAST, FELL, MOVE_COUNT, NOWHERE, TICKS_PER_SECOND

TILE = 16
_TEXELS = 4  # to a side of a tile
_LAVA, _EMBER, _STONE, _FLOOR = (104, 30, 16), (150, 56, 18), (112, 112, 118), (232, 214, 164)
_INK = "#1c1410"
_DEATHS = {CAUGHT: "caught by a zombie", FELL: "fell into the lava"}


def pixels(positions: ArrayLike) -> np.ndarray:
    """The centres of cells, given as (x, y), in a picture that has a border of lava."""
    return (np.asarray(positions) + 1.5) * TILE


@lru_cache(maxsize=16)
def backdrop(maze: Maze) -> Image.Image:
    grid = np.pad(maze.grid, 1, constant_values=LAVA).repeat(_TEXELS, 0).repeat(_TEXELS, 1)[..., None]
    is_ember = (grid == LAVA) & (np.random.default_rng(0).random(grid.shape) < 0.03)
    colours = np.select([is_ember, grid == LAVA, grid == STONE], [_EMBER, _LAVA, _STONE], _FLOOR)
    image = Image.fromarray(colours.astype(np.uint8)).convert("RGBA")
    return image.resize([side * TILE // _TEXELS for side in image.size], Image.Resampling.NEAREST)


@cache
def _diamond() -> Image.Image:
    image = Image.new("RGBA", (TILE, TILE))
    outline = np.array([(4, 2), (12, 2), (15.5, 6.5), (8, 15.5), (0.5, 6.5)]) * OVERSAMPLING
    facet = np.array([(5, 6.5), (8, 3), (11, 6.5), (8, 13)]) * OVERSAMPLING
    with smooth_drawing(image) as pen:
        pen.polygon(outline.ravel().tolist(), "#19b9d8", _INK, OVERSAMPLING)
        pen.polygon(facet.ravel().tolist(), "#c4f6ff")
    return image


@cache
def _zombie(eyes: str) -> Image.Image:
    image = Image.new("RGBA", (TILE, TILE))
    pen = ImageDraw.Draw(image)
    pen.rectangle((1, 1, 14, 14), "#4c9a3f", _INK)
    pen.rectangle((3, 5, 6, 7), eyes)
    pen.rectangle((9, 5, 12, 7), eyes)
    pen.rectangle((5, 10, 10, 11), "#23501d")
    return image


@cache
def _agent(heading: int, colour: str) -> Image.Image:
    image, side = Image.new("RGBA", (TILE, TILE)), TILE * OVERSAMPLING
    dx, dy = OFFSETS[heading]
    facing = np.degrees(np.arctan2(dy, dx))
    with smooth_drawing(image) as pen:
        pen.pieslice((0, 0, side - 1, side - 1), facing + 35, facing - 35, colour, _INK, OVERSAMPLING)
    return image


def draw(frames: np.ndarray, maze: Maze) -> Scene:
    floor, centres = backdrop(maze), pixels(maze.positions)
    status = {
        "score": [rules.score(frame) for frame in frames],
        "diamonds": frames["diamonds"],
        "seconds": (frames["ticks"] / TICKS_PER_SECOND).round(1),
    }
    deaths = [(int(at), _DEATHS[frames["fate"][at]]) for at in np.flatnonzero(frames["fate"] != ALIVE)[:1]]
    scene = Scene(floor.size, len(frames), TICKS_PER_SECOND, events=deaths)
    scene.status.update(status)
    scene.place(floor, floor.width / 2, floor.height / 2)
    scene.end_backdrop()

    diamonds = maze.cells_with(DIAMOND)
    x, y = centres[diamonds].T
    scene.place(_diamond(), x, y, stop=np.sum(frames["taken"][:, : len(diamonds)] == 0, axis=0))

    for zombie in frames["zombies"].T[: len(maze.cells_with(ZOMBIE))]:
        present = np.flatnonzero(zombie["cell"] != NOWHERE)
        x, y = centres[zombie["cell"][present]].T
        scene.place(
            [_zombie(_INK), _zombie("#ff2a1a")], x, y, present, present + 1, zombie["chasing"][present]
        )

    agents = [_agent(heading, colour) for colour in ("#3f6fe8", "#b9b9c4") for heading in range(MOVE_COUNT)]
    heading = np.where(frames["heading"] == NOWHERE, EAST, frames["heading"])
    x, y = centres[frames["cell"]].T
    scene.animate(agents, x, y, heading + MOVE_COUNT * (frames["fate"] != ALIVE))
    return scene
