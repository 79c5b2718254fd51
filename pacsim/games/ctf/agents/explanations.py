"""Overlays that show why a team moved as it did."""

from collections.abc import Mapping, Sequence

import numpy as np

from pacsim.core.overlay import Overlay
from pacsim.core.records import Record
from pacsim.games.ctf.agents.defender import WAITING
from pacsim.games.ctf.agents.senses import is_attacker
from pacsim.games.ctf.drawing import TILE, cell_centres
from pacsim.games.ctf.state import Move

CHOSEN, PASSED_OVER, ALLEY, PATROL, TARGET = "#7cfc9a", "#c9cedb", "#ff6b81", "#ffd84d", "#d79bff"

_STRATEGIES = (
    "waiting",
    "patrolling the border",
    "checking where food vanished",
    "chasing an invader",
    "watching the last food",
)


def move_values(
    sight: Record, board: Record, values: Mapping[int, float], chosen: int, method: str
) -> Overlay:
    """The chosen move as a line, and beside the mover how far each other move falls short of it."""
    here = sight.players[sight.mover].cell
    role = "attacker" if is_attacker(sight.mover) else "defender"
    overlay = Overlay(f"The {role} goes {Move(chosen).name.lower()}: {method}.")
    overlay.panel = [
        (f"{Move(move).name.lower():5} {value:9,.1f}", move == chosen) for move, value in values.items()
    ]
    others = [move for move in values if move != chosen]
    origin, *ends = cell_centres(board, [here, *board.neighbour[here, [chosen, *others]]])
    overlay.marks("line", [*origin, *ends[0]], CHOSEN, TILE * 0.2, under=True)
    shortfalls = [f"{values[move] - values[chosen]:.0f}" for move in others]
    overlay.marks(
        "text", [origin + 1.2 * (end - origin) for end in ends[1:]], PASSED_OVER, TILE * 0.6, shortfalls
    )
    overlay.legend["move chosen"] = CHOSEN
    return overlay


def mood(judge: Record) -> str:
    if judge.must_go_home:
        return " It must get its food home."
    return " It is stuck, so it prizes crossing the border." if judge.is_stuck else ""


def mark_alleys(overlay: Overlay, sight: Record, board: Record, moves: Sequence[int]) -> None:
    if moves:
        mouths = board.neighbour[sight.players[sight.mover].cell, list(moves)]
        overlay.marks("text", cell_centres(board, mouths), ALLEY, TILE * 0.8, ["x"] * len(moves))
        overlay.panel += [(f"{Move(move).name.lower():5} empty alley", False) for move in moves]


def mark_endings(overlay: Overlay, board: Record, endings: np.ndarray) -> None:
    cells, counts = np.unique(endings, return_counts=True)
    colours = [f"{CHOSEN}{min(40 + 16 * count, 170):02x}" for count in counts]
    labels = [f"{count} of {len(endings)} playouts ended here" for count in counts]
    overlay.marks("square", cell_centres(board, cells), colours, TILE * 0.8, labels, under=True)
    overlay.legend["move chosen, and where its playouts ended"] = overlay.legend.pop("move chosen")


def add_defence(overlay: Overlay, board: Record, defender: Record) -> None:
    """Its strategy and target, and the chance of each patrol point in per cent."""
    overlay.caption = f"{overlay.caption} The defender is {_STRATEGIES[defender.strategy]}.".strip()
    if defender.patrol:
        posts, odds = defender.posts[: defender.post_count], defender.odds[: defender.post_count]
        overlay.marks(
            "text", cell_centres(board, posts), PATROL, TILE * 0.5, [f"{100 * p:.0f}" for p in odds]
        )
        overlay.legend["chance of each patrol point, %"] = PATROL
    if defender.strategy != WAITING:
        target = cell_centres(board, [defender.target])
        overlay.marks("ring", target, TARGET, TILE, [_STRATEGIES[defender.strategy]])
        overlay.legend["defender's target"] = TARGET
