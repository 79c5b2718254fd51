"""A policy as an overlay: the rules that fired, and the moves that each module left her."""

import math
import textwrap
from collections.abc import Sequence

import numpy as np

from pacsim.core.overlay import Overlay
from pacsim.core.records import Record
from pacsim.games.mspacman.drawing import corridor_nodes, node_pixels
from pacsim.games.mspacman.policies.interpreter import OFF
from pacsim.games.mspacman.policies.language import Rule
from pacsim.games.mspacman.policies.modules import MODULES
from pacsim.games.mspacman.policies.observations import CONSTANT, OBSERVATIONS
from pacsim.games.mspacman.state import NEUTRAL, Move

_TAKEN, _REFUSED = "#7bf1a8", "#ff6b6b"
_PANEL_COLUMNS = 56


def explain(state: Record, maze: Record, mind: Record, rules: Sequence[Rule], move: int) -> Overlay:
    active = [module for module in np.argsort(mind.switched_by) if mind.switched_by[module] != OFF]
    heard = [module for module in active if mind.offered[module]]
    said = [f"{MODULES[module]} keeps {_named(mind.kept[module])}." for module in heard] or [
        "No module is on."
    ]
    if len(heard) < len(active):
        said.append(f"Also on: {', '.join(MODULES[module] for module in active[len(heard) :])}.")
    by_lot = not heard or mind.kept[heard[-1]] != 1 << move
    said.append(f"She goes {Move(move).name.lower()}{', by lot' * bool(by_lot)}.")
    overlay = Overlay(" ".join(said), legend={"her way": _TAKEN, "ruled out by a module": _REFUSED})
    for number, rule in enumerate(rules):
        lines = textwrap.wrap(str(rule), _PANEL_COLUMNS, subsequent_indent="     ")
        overlay.panel += [(line, number in mind.fired) for line in lines]
    overlay.panel += [("", False)] + [
        (f"{name} {'absent' if value == math.inf else f'{value:.3g}'}", False)
        for index, (name, value) in enumerate(zip(OBSERVATIONS[:CONSTANT], mind.senses.values, strict=False))
        if mind.senses.known >> index & 1
    ]
    for module in heard:
        for refused in _members(mind.offered[module] & ~mind.kept[module]):
            _mark_way(overlay, maze, state.pac, refused, _REFUSED, f"ruled out by {MODULES[module]}")
    _mark_way(overlay, maze, state.pac, move, _TAKEN, "her way")
    return overlay


def _members(moves: int) -> list[int]:
    return [move for move in range(NEUTRAL) if moves >> move & 1]


def _named(moves: int) -> str:
    return " and ".join(Move(move).name.lower() for move in _members(moves))


def _mark_way(overlay: Overlay, maze: Record, node: int, move: int, colour: str, label: str) -> None:
    nodes = corridor_nodes(maze, node, move)
    overlay.marks("disc", node_pixels(maze, nodes), colour + "a0", 8, [label] * len(nodes), under=True)
