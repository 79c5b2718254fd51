"""The champion's belief and plan, drawn over the board."""

import numpy as np

from pacsim.core.overlay import Overlay
from pacsim.core.records import Record
from pacsim.games.ctf.agents.explanations import ALLEY, CHOSEN, PATROL, TARGET
from pacsim.games.ctf.drawing import TILE, cell_centres
from pacsim.games.ctf.sets import MOVES_IN
from pacsim.games.ctf.state import NOWHERE, PLAYERS, Move

_TASKS = (
    "going for food",
    "taking its food home",
    "going for a capsule",
    "trying another gate",
    "keeping clear",
    "guarding the border",
    "hunting an invader",
)
_FAINTEST = 0.005


def draw_thoughts(sight: Record, board: Record, mind: Record, chosen: int) -> Overlay:
    """`mind` has just decided on `chosen`."""
    index = int(sight.mover)
    task = _TASKS[mind.plans[index >> 1].task]
    overlay = Overlay(f"Player {index} goes {Move(chosen).name.lower()}: {task}.")
    for member in range(index & 1, PLAYERS, 2):
        plan = mind.plans[member >> 1]
        overlay.panel.append((f"player {member}: {_TASKS[plan.task]}", member == index))
        if plan.goal != NOWHERE:
            overlay.marks("ring", cell_centres(board, [plan.goal]), TARGET, TILE, [_TASKS[plan.task]])
    overlay.legend["goals"] = TARGET
    for rival, colour in zip(range(1 - (index & 1), PLAYERS, 2), (ALLEY, PATROL), strict=True):
        if sight.players[rival].cell == NOWHERE:
            _draw_belief(overlay, board, mind.tracker.tracks[rival >> 1].odds, rival, colour)
        overlay.legend[f"where player {rival} may be"] = colour
    _draw_route(overlay, board, mind.race, mind.plans[index >> 1].goal)
    safest = ", ".join(Move(move).name.lower() for move in MOVES_IN[mind.race.safe_moves])
    overlay.panel.append((f"safest: {safest}", False))
    return overlay


def _draw_belief(overlay: Overlay, board: Record, odds: np.ndarray, rival: int, colour: str) -> None:
    cells = np.flatnonzero(odds >= _FAINTEST)
    shades = [f"{colour}{int(40 + 180 * share):02x}" for share in odds[cells] / odds.max()]
    labels = [f"player {rival}: {chance:.0%}" for chance in odds[cells]]
    overlay.marks("square", cell_centres(board, cells), shades, TILE * 0.8, labels, under=True)


def _draw_route(overlay: Overlay, board: Record, race: Record, goal: int) -> None:
    overlay.legend["route"] = CHOSEN
    if goal != NOWHERE:
        cells = [goal]
        for _ in range(race.arrival[goal]):
            cells.append(race.came_from[cells[-1]])
        points = cell_centres(board, cells)
        overlay.marks("line", np.hstack([points[:-1], points[1:]]), CHOSEN, TILE * 0.2, under=True)
