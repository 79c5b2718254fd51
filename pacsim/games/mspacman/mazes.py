"""Finds and loads mazes: pacsim's own, a user's text maps, or the competition's node files."""

from collections.abc import Iterable
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from pacsim.core.errors import InputError, file_error
from pacsim.core.files import FilePath, is_folder, read_text, text_files
from pacsim.games.mspacman.layout import Layout
from pacsim.games.mspacman.node_files import header_line, parse_node_file
from pacsim.games.mspacman.state import MAX_MAZES
from pacsim.games.mspacman.tile_maps import parse_tile_map

OWN_MAZES = Path(__file__).parent / "maps"
UNSEEN_MAZES = OWN_MAZES / "unseen"
"""Four more, on which nothing that pacsim ships was trained or chosen."""

MazesLike: TypeAlias = FilePath | Layout | Iterable[FilePath | Layout] | None


def load_mazes(mazes: MazesLike = None) -> tuple[Layout, ...]:
    """From a folder (its `.txt` files, in order of name), a file, or a list of these. None means our four."""
    if mazes is None:
        mazes = OWN_MAZES
    given = list(mazes) if isinstance(mazes, Iterable) and not isinstance(mazes, str) else [mazes]
    found = [each for item in given for each in _expanded(item)]
    if not 1 <= len(found) <= MAX_MAZES:
        raise InputError(f"A game needs from 1 to {MAX_MAZES} mazes, not {len(found)}.")
    return tuple(m if isinstance(m, Layout) else parse_maze(read_text(m), m.stem, str(m)) for m in found)


@lru_cache(maxsize=2 * MAX_MAZES)
def parse_maze(text: str, name: str = "maze", source: str = "the maze") -> Layout:
    """A maze from text in either format. Errors speak of `source`."""
    header = header_line(text)
    return parse_node_file(text, name, source, header) if header else parse_tile_map(text, name, source)


def _expanded(item: object) -> list[Path] | list[Layout]:
    if isinstance(item, Layout):
        return [item]
    if not isinstance(item, str | PathLike):
        raise InputError(f"mazes must be a folder, a file or a list of files, not {item!r:.80}.")
    if "\n" in str(item):
        return [parse_maze(str(item))]
    if not is_folder(item):
        return [Path(item)]
    if not (files := text_files(item)):
        raise file_error(item, None, "holds no .txt mazes")
    return files
