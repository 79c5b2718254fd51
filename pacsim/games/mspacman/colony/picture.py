"""The colonies as an overlay: one ant's walk at each step, and at the last both kinds of pheromone."""

import numpy as np

from pacsim.core.overlay import Overlay
from pacsim.core.records import Record
from pacsim.games.mspacman.colony.nest import EXPLORER, INITIAL_PHEROMONE, KINDS
from pacsim.games.mspacman.drawing import corridor_nodes, node_pixels
from pacsim.games.mspacman.layout import STEPS
from pacsim.games.mspacman.safety import way_in
from pacsim.games.mspacman.state import NOWHERE, Move

_COLOURS = ("#ffb02e", "#3ad0ff")
_FOLLOWED, _DEATH = "#ffffff", "#ff4d6d"
_LANES = (8, 3)  # pixels from the middle of the corridor, to the right of the way that the trail leads
_FAINTEST = 1.05 * INITIAL_PHEROMONE


def explain(state: Record, maze: Record, nest: Record, step: int) -> Overlay:
    """`nest` has already launched this tick's ants."""
    overlay = Overlay(steps=int(len(KINDS) * nest.ants + 1))
    overlay.legend = {f"{kind}s": colour for kind, colour in zip(KINDS, _COLOURS, strict=True)}
    overlay.legend |= {"an explorer dies": _DEATH, "the ant she follows": _FOLLOWED}
    if 0 <= step < overlay.steps - 1:
        _show_ant(overlay, state, maze, nest, *divmod(step, int(nest.ants)))
    else:
        _show_outcome(overlay, state, maze, nest)
    return overlay


def _show_ant(overlay: Overlay, state: Record, maze: Record, nest: Record, kind: int, ant: int) -> None:
    walk = nest.colonies[kind].walks[ant]
    nodes = _walked(state, maze, walk)
    overlay.marks("disc", node_pixels(maze, nodes), _COLOURS[kind], 8, under=True)
    _mark_deaths(overlay, maze, nodes[-1:] if walk.died else [])
    fate = f"could be caught in {walk.steps} steps" if walk.died else f"has quality {walk.quality:.3g}"
    best = ", the best of its kind" if ant == nest.colonies[kind].best else ""
    overlay.caption = (
        f"{KINDS[kind].title()} {ant + 1} of {nest.ants} sets off {_first(walk)} and {fate}{best}."
    )


def _show_outcome(overlay: Overlay, state: Record, maze: Record, nest: Record) -> None:
    for kind in range(len(KINDS)):
        _paint_pheromone(overlay, maze, nest.colonies[kind].trails["pheromone"], kind)
    explorers, colony = nest.colonies[EXPLORER], nest.colonies[nest.followed]
    dead = [walk for walk in explorers.walks[: nest.ants] if walk["died"]]
    _mark_deaths(overlay, maze, sorted({_walked(state, maze, walk)[-1] for walk in dead}))
    best = colony.walks[colony.best]
    overlay.marks("disc", node_pixels(maze, _walked(state, maze, best)[1::2]), _FOLLOWED, 3)
    near = f"A hunter is {nest.nearest_hunter} steps away. " if nest.nearest_hunter <= nest.danger else ""
    overlay.caption = (
        f"{near}{len(dead)} of {nest.ants} explorers died. "
        f"She follows the best {KINDS[nest.followed]} {_first(best)}."
    )


def _paint_pheromone(overlay: Overlay, maze: Record, pheromone: np.ndarray, kind: int) -> None:
    """The more pheromone, the more opaque, on a log scale up to the colony's strongest trail."""
    nodes, moves = np.nonzero(maze.neighbour[: maze.lair] != NOWHERE)
    corridors = maze.corridors[nodes, moves]
    amounts = pheromone[way_in.py_func(corridors["end"], corridors["heading"])]  # type: ignore[attr-defined]
    shown = amounts > _FAINTEST
    if shown.any():
        ahead, strength = STEPS[moves[shown]], np.log(amounts[shown] / INITIAL_PHEROMONE)
        points = node_pixels(maze, nodes[shown]) + _LANES[kind] * ahead[:, ::-1] * (-1, 1)
        opacities = (40 + 215 * strength / strength.max()).astype(int)
        colours = [f"{_COLOURS[kind]}{opacity:02x}" for opacity in opacities]
        labels = [f"{KINDS[kind]} pheromone {amount:.3g}" for amount in amounts[shown]]
        overlay.marks("square", points, colours, 4, labels, under=True)


def _mark_deaths(overlay: Overlay, maze: Record, nodes: list[int]) -> None:
    overlay.marks("ring", node_pixels(maze, nodes), _DEATH, 16, ["an explorer dies"] * len(nodes))


def _walked(state: Record, maze: Record, walk: Record) -> list[int]:
    nodes = [state.pac]
    for move in walk["moves"][: walk["legs"]]:
        nodes += corridor_nodes(maze, nodes[-1], move)
    return nodes[: max(walk["steps"], 1) + 1]


def _first(walk: Record) -> str:
    return Move(walk["moves"][0]).name.lower()
