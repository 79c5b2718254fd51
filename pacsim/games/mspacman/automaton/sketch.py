"""Small positions drawn as text, a character to a cell, on which to step the automaton."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from pacsim.core.errors import file_error
from pacsim.core.overlay import Overlay
from pacsim.core.records import Record, blank
from pacsim.core.rng import FIRST_SEAT_STREAM, seed_stream
from pacsim.core.scene import Scene
from pacsim.games.mspacman import sprites
from pacsim.games.mspacman.agents.ca import Automaton
from pacsim.games.mspacman.automaton import picture
from pacsim.games.mspacman.automaton.table import EMPTY, PAC, SYMBOLS
from pacsim.games.mspacman.layout import Layout
from pacsim.games.mspacman.state import GHOSTS, NEUTRAL, NOWHERE, STATE
from pacsim.games.mspacman.tile_maps import link_tiles

MAX_SIDE = 30
_CELL = 36
_OPEN = "@GEpP. e"


@dataclass(frozen=True)
class Sketch:
    """`#` is a wall, `.` is empty, and the rest are the automaton's values: `@`, `G`, `E`, `p` and `P`."""

    tiles: np.ndarray
    layout: Layout
    state: Record

    @classmethod
    def parse(cls, text: str) -> "Sketch":
        tiles = _tiles(text)
        points, neighbours = link_tiles(tiles != "#", spacing=1, tunnels=False)
        symbols = tiles[tiles != "#"]
        pac, ghosts = np.flatnonzero(symbols == "@"), np.flatnonzero(np.isin(symbols, ["G", "E"]))
        if len(pac) != 1 or len(ghosts) > GHOSTS:
            raise file_error("The scene", None, f"needs exactly one @, and at most {GHOSTS} of G and E")
        pills, power_pills = np.flatnonzero(symbols == "p"), np.flatnonzero(symbols == "P")
        points, neighbours = np.vstack([points, [0, 0]]), np.vstack([neighbours, [NOWHERE] * 4])
        layout = Layout("sketch", text, points, neighbours, pills, power_pills, int(pac[0]), int(pac[0]))
        state = blank(STATE)
        state.pac, state.heading, state.pills_left = pac[0], NEUTRAL, len(pills)
        state.pill_bits = layout.maze.all_pill_bits
        state.ghosts["node"], state.ghosts["lair_time"] = layout.maze.lair, 1
        for number, node in enumerate(ghosts):
            state.ghosts[number] = (node, NEUTRAL, symbols[node] == "E", 0)
        return cls(tiles, layout, state)

    @property
    def centres(self) -> np.ndarray:
        return self.layout.points * _CELL + _CELL // 2

    def scene(self) -> Scene:
        rows, columns = self.tiles.shape
        board = Image.new("RGB", (max(columns * _CELL, 460), rows * _CELL), sprites.WALL)
        for x, y in (self.layout.points[:-1] * _CELL).tolist():
            ImageDraw.Draw(board).rectangle([x + 1, y + 1, x + _CELL - 2, y + _CELL - 2], sprites.FLOOR)
        scene = Scene(board.size, frames=1, ticks_per_second=1)
        scene.place(board, board.width // 2, board.height // 2)
        scene.end_backdrop()
        pieces = {"p": sprites.dot(8), "P": sprites.dot(18), "@": sprites.pac(NEUTRAL, 28)}
        pieces |= {"G": sprites.ghost("#ffffff", NEUTRAL), "E": sprites.ghost(sprites.EDIBLE, NOWHERE)}
        for symbol, piece in pieces.items():
            y, x = np.array(np.nonzero(self.tiles == symbol)) * _CELL + _CELL // 2
            scene.place(piece, x, y)
        return scene

    def explain(self, agent: Automaton, step: int = -1) -> Overlay:
        mind, maze, pac = agent.new_mind(), self.layout.maze, self.state.pac
        seed_stream(mind.rng, 0, FIRST_SEAT_STREAM)
        overlay, cells, move = agent.unfold(self.state, maze, mind, step)
        cells, centres = cells[: maze.lair], self.centres[:-1]
        overlay.marks(
            "square", centres, picture.cell_colours(cells), _CELL - 2, picture.cell_labels(cells), True
        )
        spread = (
            (cells["value"] != EMPTY)
            & (cells["value"] != PAC)
            & np.isin(self.tiles[self.tiles != "#"], list(". e"))
        )
        overlay.marks(
            "text", centres[spread], "#ffffff", 14, [SYMBOLS[value] for value in cells["value"][spread]]
        )
        neighbours = maze.neighbour[pac]
        overlay.marks("ring", centres[neighbours[neighbours != NOWHERE]], "#9aa0b5", _CELL - 8)
        if move != NEUTRAL:
            for size in (_CELL - 8, _CELL - 4):
                overlay.marks("ring", centres[neighbours[move]], "#ffffff", size)
        return overlay


def _tiles(text: str) -> np.ndarray:
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    width = max((len(line) for _, line in lines), default=0)
    if not 0 < max(width, len(lines)) <= MAX_SIDE:
        raise file_error("The scene", None, f"must be from 1 to {MAX_SIDE} cells each way")
    for number, line in lines:
        if unknown := set(line) - set(_OPEN + "#"):
            raise file_error("The scene", number, f"unknown symbol {min(unknown)!r}; use # . @ G E p P")
    return np.array([list(line.ljust(width, "#")) for _, line in lines])
