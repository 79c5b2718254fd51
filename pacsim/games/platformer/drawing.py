"""A recorded game as a scrolling scene, and a whole level as one picture."""

from functools import lru_cache

import numpy as np
from PIL import Image

from pacsim.core.scene import Scene
from pacsim.games.platformer import sprites
from pacsim.games.platformer.cells import CELL_OF_SYMBOL, SPAWN_SHIFT, WINGS
from pacsim.games.platformer.levels import Level
from pacsim.games.platformer.sprites import SPRITE_LIFT, ZOOM
from pacsim.games.platformer.state import (
    CHILLI,
    FELL,
    KILLED,
    MAX_BODIES,
    MAX_ROWS,
    PLANT,
    SCREEN_WIDTH,
    TICKS_PER_GAME_SECOND,
    TILE,
    TIMED_OUT,
    WON,
)

TICKS_PER_SECOND = 24
_ENDINGS = {WON: "reached the exit", KILLED: "killed", FELL: "fell", TIMED_OUT: "out of time"}
_FIXED = {"#": "stone", "D": "used", "B": "muzzle", "b": "shaft", "%": "ledge", "|": "backdrop"}
_CHANGING = {"coin": b"o", "brick": b"SCU", "prize block": b"Q?"}
_LEFT_AS_USED = b"CUQ?2"
_CLOUD_SPACING = 190


def draw(frames: np.ndarray, level: Level) -> Scene:
    scene = Scene(
        (SCREEN_WIDTH * ZOOM, len(level.rows) * TILE * ZOOM),
        len(frames),
        TICKS_PER_SECOND,
        background=sprites.SKY,
        camera=np.rint(frames["camera"] * ZOOM).astype(int),
        status={
            "x": frames["x"].astype(int),
            "hits": frames["hits"],
            "coins": frames["coins"],
            "time": frames["timer"] // TICKS_PER_GAME_SECOND,
        },
        events=_events(frames),
    )
    columns = range(
        int(frames["camera"].min()) // TILE, int(frames["camera"].max() + SCREEN_WIDTH) // TILE + 1
    )
    clouds = np.arange(
        max(columns.start * TILE // _CLOUD_SPACING, 0), columns.stop * TILE // _CLOUD_SPACING + 2
    )
    scene.place(sprites.cloud(), ZOOM * _CLOUD_SPACING * clouds, ZOOM * (24 + clouds * 37 % 56))
    _place_bodies(scene, frames, plants=True)  # they rise from inside their pipes
    for name, cells in _fixed_tiles(level).items():
        _place_tiles(scene, name, cells, columns)
    _place_changing_tiles(scene, frames, level, columns)
    scene.end_backdrop()
    _place_bodies(scene, frames, plants=False)
    _place_hero(scene, frames)
    return scene


def picture(level: Level, start: int = 0, stop: int | None = None) -> Image.Image:
    """Some columns of a level, with each enemy where it spawns."""
    image = Image.new("RGBA", (level.width * TILE * ZOOM, len(level.rows) * TILE * ZOOM), sprites.SKY)
    changing = {name: np.isin(level.grid, list(symbols)) for name, symbols in _CHANGING.items()}
    for name, cells in {**_fixed_tiles(level), **changing}.items():
        for row, column in np.argwhere(cells).tolist():
            image.alpha_composite(sprites.tile(name), (column * TILE * ZOOM, row * TILE * ZOOM))
    meanings = CELL_OF_SYMBOL[level.grid]
    for row, column in np.argwhere(meanings >> SPAWN_SHIFT).tolist():
        sprite = sprites.body(
            int(meanings[row, column]) >> SPAWN_SHIFT, -1, bool(meanings[row, column] & WINGS)
        )
        image.alpha_composite(sprite, ((column * TILE - 8) * ZOOM, (row * TILE - 13) * ZOOM))
    return image.crop((start * TILE * ZOOM, 0, (stop or level.width) * TILE * ZOOM, image.height))


def _events(frames: np.ndarray) -> list[tuple[int, str]]:
    events = {int(frame) + 1: "hit" for frame in np.flatnonzero(np.diff(frames["hits"]))}
    if ending := _ENDINGS.get(int(frames["status"][-1])):
        events[len(frames) - 1] = ending
    return list(events.items())


@lru_cache(maxsize=8)
def _fixed_tiles(level: Level) -> dict[str, np.ndarray]:
    """Where each picture goes, back to front, as masks over the grid."""
    grid = level.grid
    tiles = {name: grid == ord(symbol) for symbol, name in _FIXED.items()}
    spawns = CELL_OF_SYMBOL[grid] >> SPAWN_SHIFT != 0
    tiles["backdrop"] |= spawns & _above(tiles["backdrop"] | tiles["ledge"])
    earth, pipe = grid == ord("X"), np.isin(grid, list(b"tT"))
    tiles |= {"earth": earth & _above(earth), "grass": earth & ~_above(earth)}
    pipe_cells_so_far = np.cumsum(pipe, axis=1)
    left = (pipe_cells_so_far - np.maximum.accumulate(pipe_cells_so_far * ~pipe, axis=1)) % 2 == 1
    for side, half in (("left", left), ("right", pipe & ~left)):
        tiles |= {f"pipe {side}": half & _above(pipe), f"pipe {side} top": half & ~_above(pipe)}
    tiles |= {"pole": np.zeros_like(earth), "flag": np.zeros_like(earth)}
    open_rows = np.flatnonzero(CELL_OF_SYMBOL[grid[:, level.exit_column]] == 0)[-4:]
    tiles["flag"][open_rows[:1], level.exit_column] = tiles["pole"][open_rows[1:], level.exit_column] = True
    return tiles


def _above(mask: np.ndarray) -> np.ndarray:
    """Whether the cell above each is in the mask."""
    return np.vstack([np.zeros_like(mask[:1]), mask[:-1]])


def _place_tiles(scene: Scene, name: str, cells: np.ndarray, shown: range, **period: np.ndarray) -> None:
    rows, columns = np.nonzero(cells[:, shown.start : shown.stop])
    columns += shown.start
    if len(rows):
        times = {end: frames[rows, columns] for end, frames in period.items()}
        scene.place(sprites.tile(name), (columns + 0.5) * TILE * ZOOM, (rows + 0.5) * TILE * ZOOM, **times)


def _place_changing_tiles(scene: Scene, frames: np.ndarray, level: Level, columns: range) -> None:
    used_at = np.full(level.grid.shape, len(frames))
    for frame, slot in np.argwhere(frames["changed"])[::-1]:
        rows = np.flatnonzero(frames["changed"][frame, slot] >> np.arange(MAX_ROWS) & 1)
        used_at[rows, frames["first_column"][frame] + slot] = frame
    for name, symbols in _CHANGING.items():
        _place_tiles(scene, name, np.isin(level.grid, list(symbols)) & (used_at > 0), columns, stop=used_at)
    used = np.isin(level.grid, list(_LEFT_AS_USED)) & (used_at < len(frames))
    _place_tiles(scene, "used", used, columns, start=used_at)


def _place_bodies(scene: Scene, frames: np.ndarray, plants: bool) -> None:
    present = np.arange(MAX_BODIES) < frames["count"][:, None]
    when, place = np.nonzero(present & ((frames["figures"]["kind"] == PLANT) == plants))
    if len(when):
        figures = frames["figures"][when, place]
        shape = (CHILLI + 1, 2, 2)
        looks = np.ravel_multi_index((figures["kind"], figures["facing"] >= 0, figures["winged"]), shape)
        distinct, which = np.unique(looks, return_inverse=True)
        kinds = np.transpose(np.unravel_index(distinct, shape)).tolist()
        images = [sprites.body(kind, 1 if right else -1, bool(winged)) for kind, right, winged in kinds]
        scene.place(images, figures["x"] * ZOOM, (figures["y"] - SPRITE_LIFT) * ZOOM, when, when + 1, which)


def _place_hero(scene: Scene, frames: np.ndarray) -> None:
    running = np.where(frames["vx"] != 0, frames["x"] // 10 % 2, 0)
    short = frames["ducking"] | (frames["mode"] == 0)
    stride = np.where(frames["grounded"], running, 2)
    poses = np.column_stack([frames["mode"], short, frames["facing"], stride, frames["invulnerable"] > 1])
    distinct, which = np.unique(poses.astype(int), axis=0, return_inverse=True)
    images = [sprites.hero(*pose) for pose in distinct.tolist()]
    scene.animate(images, frames["x"] * ZOOM, (frames["y"] - SPRITE_LIFT) * ZOOM, which.ravel())
