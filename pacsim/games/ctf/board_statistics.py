"""The shape of a board in numbers, for holding generated boards against the contest's."""

from pacsim.core.grid_view import Position
from pacsim.games.ctf.board import Board


def board_statistics(board: Board) -> dict[str, int]:
    floor, food = set(board.floor), set(board.food)
    exits = {cell: len(_neighbours(cell, floor)) for cell in floor}
    tips = {cell for cell in floor if exits[cell] == 1}
    dead_ends = _dead_ends(floor)
    middle = board.width // 2
    crossings = [(x, y) for x, y in floor if x == middle - 1 and (middle, y) in floor]
    return {
        "floor cells": len(floor),
        "junctions": sum(count >= 3 for count in exits.values()),
        "loops": sum(exits.values()) // 2 - len(floor) + 1,
        "dead-end tips": len(tips),
        "tips with food": len(tips & food),
        "dead-end cells": len(dead_ends),
        "food in dead ends": len(dead_ends & food),
        "crossings": len(crossings),
        "steps to a crossing": min((board.distance(board.starts[0], cell) for cell in crossings), default=0),
    }


def _neighbours(cell: Position, floor: set[Position]) -> set[Position]:
    x, y = cell
    return floor & {(x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)}


def _dead_ends(floor: set[Position]) -> set[Position]:
    """The cells that go when tips are removed again and again."""
    remaining, suspects = set(floor), list(floor)
    while suspects:
        cell = suspects.pop()
        if cell in remaining and len(beside := _neighbours(cell, remaining)) <= 1:
            remaining.remove(cell)
            suspects.extend(beside)
    return floor - remaining
