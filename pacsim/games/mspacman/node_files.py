"""Reads the competition's maze files: a header, then a line of nine numbers for each node."""

import re

import numpy as np

from pacsim.core.errors import file_error
from pacsim.games.mspacman.layout import Layout, check_playable, check_size
from pacsim.games.mspacman.state import NOWHERE

MAX_COORDINATE = 511
_SEPARATOR = r"[\s,;]+"
_HEADER = re.compile(rf"(?:{_SEPARATOR}-?\d{{1,9}}){{7}}[\s,;]*$")


def header_line(text: str) -> int | None:
    """The number of the line that ends in a header's seven numbers, if one of the first few does."""
    lines = text.splitlines()[:50]
    return next((n for n, line in enumerate(lines, 1) if _HEADER.search(" ".join(_fields(line)[-8:]))), None)


def parse_node_file(text: str, name: str, source: str, header: int) -> Layout:
    lines = [
        (n, _fields(line)) for n, line in enumerate(text.splitlines(), 1) if n >= header and _fields(line)
    ]
    if len(lines[0][1]) == 9 and lines[0][1][0].isdigit():
        raise file_error(source, header, "the header is missing: name, start, lair, exit and four counts")
    start, lair, exit_, nodes, pills, power_pills, _ = map(int, lines[0][1][-7:])
    check_size(source, header, max(nodes, len(lines) - 1), pills + power_pills)
    numbers = [number for number, _ in lines[1:]]
    table = np.array([_node_row(source, number, fields) for number, fields in lines[1:]]).reshape(-1, 9)
    if len(table) != nodes:
        raise file_error(source, header, f"the header counts {nodes} nodes, but {len(table)} follow")
    if lair != nodes - 1:
        raise file_error(source, header, f"the lair must be the last node, {nodes - 1}, not {lair}")
    for node, meaning in ((start, "start"), (exit_, "ghost exit")):
        if not 0 <= node < lair:
            raise file_error(source, header, f"no {meaning}: {node} is not a node of the maze")
    _check_nodes(source, numbers, table)
    found = [
        _numbered(source, header, table[:, 7], pills),
        _numbered(source, header, table[:, 8], power_pills),
    ]
    layout = Layout(name, text, table[:, 1:3], table[:, 3:7], found[0], found[1], start, exit_)
    check_playable(layout, source, [(number, f"node {node}") for node, number in enumerate(numbers)])
    return layout


def _fields(line: str) -> list[str]:
    return [field.strip('"') for field in re.split(_SEPARATOR, line) if field]


def _node_row(source: str, line: int, fields: list[str]) -> list[int]:
    if len(fields) != 9:
        raise file_error(source, line, f"ragged row: {len(fields)} fields, but a node has 9")
    for field in fields:
        if not re.fullmatch(r"-?\d{1,9}", field):
            raise file_error(source, line, f"{field!r:.40} is not a whole number")
    return [int(field) for field in fields]


def _check_nodes(source: str, lines: list[int], table: np.ndarray) -> None:
    def refuse(faulty: np.ndarray | np.bool_, cause: str) -> None:
        if faulty.any():
            raise file_error(source, lines[np.argwhere(faulty)[0, 0]], cause)

    nodes, points, neighbours = np.arange(len(table)), table[:, 1:3], table[:, 3:7]
    refuse(table[:, 0] != nodes, "nodes must be numbered 0, 1, 2, ... in order")
    refuse((points < 0) | (points > MAX_COORDINATE), f"x and y must be from 0 to {MAX_COORDINATE}")
    refuse((neighbours < NOWHERE) | (neighbours >= nodes[-1]), "a neighbour is not a node of the maze")
    way_back = neighbours[neighbours, np.arange(4) ^ 2]
    refuse((neighbours != NOWHERE) & (way_back != nodes[:, None]), "a neighbour does not link back")
    refuse((table[:, 7:] >= 0).all(axis=1), "a node holds both a pill and a power pill")


def _numbered(source: str, header: int, column: np.ndarray, count: int) -> np.ndarray:
    """The nodes that hold pills 0, 1, 2, ... of one kind."""
    nodes = np.flatnonzero(column != NOWHERE)
    nodes = nodes[column[nodes].argsort()]
    if len(nodes) != count or (column[nodes] != np.arange(count)).any():
        raise file_error(
            source, header, f"the header counts {count} pills of a kind, but they are not 0 to {count - 1}"
        )
    return nodes
