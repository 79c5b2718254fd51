"""Reads mazes that are drawn as text, a character to a tile."""

from itertools import dropwhile

import numpy as np

from pacsim.core.errors import file_error
from pacsim.games.mspacman.layout import STEPS, Layout, check_playable, check_size
from pacsim.games.mspacman.state import NODES_PER_TILE, NOWHERE

WALL, PILL, POWER_PILL, BARE, START, EXIT, LAIR = SYMBOLS = "#.O-SGL"
MAX_TILES_ACROSS = 128


def parse_tile_map(text: str, name: str, source: str) -> Layout:
    lines, tiles = _grid(text, source)
    is_open = ~np.isin(tiles, [WALL, LAIR])
    points, neighbours = link_tiles(is_open, NODES_PER_TILE)
    check_size(source, lines[0], len(points) + 1, int(np.isin(tiles, [PILL, POWER_PILL]).sum()))
    node_at = {point: node for node, point in enumerate(map(tuple, points.tolist()))}

    def centres(symbol: str) -> np.ndarray:
        return np.argwhere(tiles == symbol)[:, ::-1] * NODES_PER_TILE

    def spot(symbol: str, meaning: str) -> int:
        """One tile, or the point between two that touch."""
        marked = centres(symbol)
        if not len(marked):
            raise file_error(source, lines[0], f"the maze has no {meaning}: mark it with {symbol}")
        if len(marked) > 2 or np.ptp(marked, axis=0).sum() > NODES_PER_TILE:
            raise file_error(source, lines[marked[-1, 1] // NODES_PER_TILE], f"a second {meaning} ({symbol})")
        return node_at[tuple(marked.sum(axis=0) // len(marked))]

    start, exit_ = spot(START, "start"), spot(EXIT, "ghost exit")
    lair = centres(LAIR).mean(axis=0).round().astype(int) if LAIR in tiles else points[exit_]
    pills, power_pills = (np.array([node_at[x, y] for x, y in centres(s)], int) for s in (PILL, POWER_PILL))
    points, neighbours = np.vstack([points, lair]), np.vstack([neighbours, [NOWHERE] * 4])
    layout = Layout(name, text, points, neighbours, pills, power_pills, start, exit_)
    places = [(lines[row], f"column {column + 1}") for column, row in (points // NODES_PER_TILE).tolist()]
    check_playable(layout, source, places)
    return layout


def link_tiles(is_open: np.ndarray, spacing: int, tunnels: bool = True) -> tuple[np.ndarray, np.ndarray]:
    """Each node's (x, y) and four neighbours, in reading order, with tile centres `spacing` apart."""
    rows, columns = is_open.shape
    has_node = np.zeros(((rows - 1) * spacing + 1, (columns - 1) * spacing + 1), bool)
    has_node[::spacing, ::spacing] = is_open
    for offset in range(1, spacing):
        has_node[::spacing, offset::spacing] = is_open[:, :-1] & is_open[:, 1:]
        has_node[offset::spacing, ::spacing] = is_open[:-1] & is_open[1:]
    numbers = np.where(has_node, has_node.cumsum().reshape(has_node.shape) - 1, NOWHERE)
    y, x = np.nonzero(has_node)
    padded = np.pad(numbers, 1, "wrap") if tunnels else np.pad(numbers, 1, constant_values=NOWHERE)
    neighbours = np.column_stack([padded[y + 1 + dy, x + 1 + dx] for dx, dy in STEPS])
    if tunnels:  # they join tile centres only
        neighbours[x % spacing != 0, 0::2] = neighbours[y % spacing != 0, 1::2] = NOWHERE
    return np.column_stack([x, y]), neighbours


def _grid(text: str, source: str) -> tuple[list[int], np.ndarray]:
    """Each row's line number, and the tiles. Lines above the top wall are a title."""
    written = ((number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip())
    lines = dict(dropwhile(lambda numbered: not _is_top_wall(numbered[1]), written))
    if not lines:
        raise file_error(source, 1, f"no maze here: expected a top wall of {WALL}, or a table of nodes")
    top = min(lines)
    indent, width = len(lines[top]) - len(lines[top].lstrip()), len(lines[top].strip())
    if max(width, len(lines)) > MAX_TILES_ACROSS:
        raise file_error(source, top, f"too large: the limit is {MAX_TILES_ACROSS} tiles each way")
    if min(width, len(lines)) < 3:
        raise file_error(source, top, "too small: a maze needs at least 3 tiles each way")
    return list(lines), np.array(
        [_row(source, number, line, indent, width) for number, line in lines.items()]
    )


def _row(source: str, number: int, line: str, indent: int, width: int) -> list[str]:
    row = line[indent : indent + width] + line[indent + width :].rstrip()
    if line[:indent].strip() or len(row) != width:
        raise file_error(source, number, f"ragged row: {len(line.strip())} tiles, but the top has {width}")
    for column, symbol in enumerate(row, 1):
        if symbol not in SYMBOLS + SYMBOLS.lower() + " ":
            raise file_error(
                source, number, f"unknown symbol {symbol!r} at column {column}; use # . o - S G L"
            )
    return list(row.upper().replace(" ", BARE))


def _is_top_wall(line: str) -> bool:
    return line.count(WALL) > len(line.strip()) / 2
