"""Draws a game as the evaluated team knows it: lit where it can see, with hidden opponents faint."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from pacsim.core.records import Record
from pacsim.core.scene import OVERSAMPLING, Scene, smooth_drawing
from pacsim.games.ctf.board import Board
from pacsim.games.ctf.state import BLUE, COLOURS, DX, DY, MOVE_COUNT, PLAYERS, RED

TILE = 22

_FOG, _LIT = "#07090f", "#232b3d"
_WALL = ("#6e2f36", "#2b4a7d")
_FOOD = ("#ffb3a7", "#a9d1ff")
PLAYER_COLOURS = ("#ff5347", "#3fa0ff", "#ff9a3d", "#3fdcd6")
_SCARED = "#e9ecf5"
_MOUTH_ANGLE = (270, 90, 0, 180, 0)
_GHOST, _SCARED_GHOST, _PACMAN = range(3)


def centres(positions: ArrayLike, height: int) -> np.ndarray:
    """Scene pixels of (x, y) positions."""
    return (np.asarray(positions, float).reshape(-1, 2) * (1, -1) + (0.5, height - 0.5)) * TILE


def draw(frames: np.ndarray, board: Board, team: int) -> Scene:
    states = frames["state"]
    size = (board.width * TILE, board.height * TILE)
    scene = Scene(size, len(frames), 40, _FOG, status=_status(states), events=_events(frames))
    places = np.array(board.floor)[states["players"]["cell"]]  # by frame, player and axis
    if board.sight_range < board.width + board.height:
        for index in (team, team + 2):
            scene.animate(_lamp(board.sight_range), *centres(places[:, index], board.height).T)
    else:
        scene.background = _LIT
    scene.place(_walls(board.rows), size[0] / 2, size[1] / 2)
    scene.end_backdrop()
    _place_while_present(scene, board, states["food"]["words"], 0.3)
    _place_while_present(scene, board, states["capsules"]["words"], 0.62)
    for index in range(PLAYERS):
        gaps = np.abs(places[:, team::2] - places[:, [index]]).sum(axis=2).min(axis=1)
        player = states["players"][:, index]
        form = np.where(player["is_pacman"], _PACMAN, player["scared"] > 0)
        look = ((gaps > board.sight_range) * 3 + form) * MOVE_COUNT + player["heading"]
        x, y = centres(places[:, index], board.height).T
        scene.animate(_looks(index), x, y, look)
    return scene


def _status(states: np.ndarray) -> dict[str, Any]:
    carried = states["players"]["carrying"]
    return {
        "red's lead": states["score"],
        "red carries": carried[:, RED::2].sum(axis=1),
        "blue carries": carried[:, BLUE::2].sum(axis=1),
        "moves left": states["moves_left"],
    }


def _events(frames: np.ndarray) -> list[tuple[int, str]]:
    players = frames["state"]["players"]
    events: list[tuple[Any, str]] = []
    for index in range(PLAYERS):
        name = f"{COLOURS[index & 1]} player {index}"
        banked, scared = np.diff(players["returned"][:, index]), np.diff(players["scared"][:, index])
        events += [(frame, f"{name} is eaten") for frame in np.flatnonzero(frames["casualties"] >> index & 1)]
        events += [(frame + 1, f"{name} banks {banked[frame]}") for frame in np.flatnonzero(banked)]
        if index < 2:
            events += [(frame + 1, f"{COLOURS[index]} is scared") for frame in np.flatnonzero(scared > 0)]
    if (forfeiter := frames["forfeiter"][-1]) >= 0:
        events.append((len(frames) - 1, f"{COLOURS[forfeiter]} forfeits"))
    return sorted((int(frame), text) for frame, text in events)


def _place_while_present(scene: Scene, board: Board, words: np.ndarray, width: float) -> None:
    """Place a dot for each unbroken stay of a cell in a set. Dropped food can come and go many times."""
    changes = np.flatnonzero(np.r_[True, (words[1:] != words[:-1]).any(axis=1)])
    present = np.unpackbits(words[changes].view(np.uint8), axis=1, bitorder="little").T.astype(np.int8)
    edges, times = np.diff(present, prepend=0, append=0), np.r_[changes, len(words)]
    (cells, arrivals), (_, departures) = np.nonzero(edges > 0), np.nonzero(edges < 0)
    x, y = centres(np.array(board.floor)[cells], board.height).T
    dots = [_dot(colour, width) for colour in _FOOD]
    scene.place(dots, x, y, times[arrivals], times[departures], cells >= board.record.first_blue_cell)


@cache
def _lamp(reach: int) -> Image.Image:
    offsets = np.abs(np.arange(-reach, reach + 1))
    lit = Image.fromarray((offsets[:, None] + offsets <= reach).astype(np.uint8) * 255)
    image = Image.new("RGBA", lit.size, _LIT)
    image.putalpha(lit)
    return image.resize((lit.width * TILE, lit.height * TILE), Image.Resampling.NEAREST)


@lru_cache(maxsize=8)
def _walls(rows: tuple[str, ...]) -> Image.Image:
    width, height = len(rows[0]), len(rows)
    image = Image.new("RGBA", (width * TILE, height * TILE))
    pen, margin = ImageDraw.Draw(image), TILE // 4
    walls = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "%"}
    for x, y in sorted(walls):
        for right, down in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)):
            if walls >= {(right, y), (x, down), (right, down)}:
                corners = (x * TILE + margin, y * TILE + margin)
                corners_end = ((right + 1) * TILE - margin - 1, (down + 1) * TILE - margin - 1)
                pen.rounded_rectangle((*corners, *corners_end), 3, _WALL[2 * x >= width])
    middle = (width + 1) // 2 * TILE
    for y in range(TILE, (height - 1) * TILE, 8):
        pen.line((middle, y, middle, y + 2), "#59627a")
    return image


@cache
def _dot(colour: str, width: float) -> Image.Image:
    image = Image.new("RGBA", (TILE, TILE))
    with smooth_drawing(image) as pen:
        pen.circle((TILE * OVERSAMPLING / 2,) * 2, width * TILE * OVERSAMPLING / 2, colour)
    return image


@cache
def _looks(index: int) -> list[Image.Image]:
    """Every picture of a player: by whether it is hidden, then by form, then by heading."""
    forms = (_GHOST, _SCARED_GHOST, _PACMAN)
    seen = [_sprite(PLAYER_COLOURS[index], form, heading) for form in forms for heading in range(MOVE_COUNT)]
    return seen + [_faded(image) for image in seen]


def _faded(image: Image.Image) -> Image.Image:
    faint = image.copy()
    faint.putalpha(image.getchannel("A").point(lambda alpha: alpha * 0.33))
    return faint


def _sprite(colour: str, form: int, heading: int) -> Image.Image:
    image, unit = Image.new("RGBA", (TILE, TILE)), TILE * OVERSAMPLING / 20
    with smooth_drawing(image) as pen:
        box = (unit, unit, 19 * unit, 19 * unit)
        if form == _PACMAN:
            pen.pieslice(box, _MOUTH_ANGLE[heading] + 35, _MOUTH_ANGLE[heading] - 35, colour)
            return image
        body, eyes = (_SCARED, colour) if form == _SCARED_GHOST else (colour, "white")
        pen.pieslice(box, 180, 360, body)
        skirt = [(19, 10), (19, 19), (16, 16), (13, 19), (10, 16), (7, 19), (4, 16), (1, 19), (1, 10)]
        pen.polygon([(x * unit, y * unit) for x, y in skirt], body)
        for x in (6.5, 13.5):
            pen.circle((x * unit, 8.5 * unit), 2.8 * unit, eyes)
            pen.circle(((x + 1.2 * DX[heading]) * unit, (8.5 - 1.2 * DY[heading]) * unit), 1.4 * unit, _FOG)
    return image


def cell_centres(board: Record, cells: ArrayLike) -> np.ndarray:
    """Scene pixels of cell numbers."""
    numbers = np.asarray(cells, int)
    return centres(np.stack([board.x[numbers], board.y[numbers]], axis=-1), board.height)
