"""The champion's plan and her beliefs about the ghosts, as an overlay."""

from collections.abc import Iterator
from itertools import pairwise

from pacsim.core.overlay import Overlay
from pacsim.core.records import Record, clone
from pacsim.games.mspacman.drawing import node_pixels, view_maze
from pacsim.games.mspacman.lookahead.beam import PLAN_TICKS
from pacsim.games.mspacman.lookahead.habits import HABITS, foresee
from pacsim.games.mspacman.sprites import GHOST_COLOURS
from pacsim.games.mspacman.state import GHOST_NAMES

_ROUTE, _HUNT, _CATCH = "#ffe14d", "#4fd1ff", "#ffffff"
_GHOST_TICKS = 40  # any more of their paths would hide hers


def draw_plan(state: Record, world: Record, mind: Record) -> Overlay:
    maze, future = view_maze(state, world), [state, *_planned_states(state, world, mind)]
    points, ghosts = future[-1].score - state.score, future[-1].ghosts_eaten - state.ghosts_eaten
    overlay = Overlay(f"plans {points:,} points in {len(future) - 1} ticks; ghosts eaten: {ghosts}")
    overlay.legend = {"her route": _ROUTE, "while a ghost is edible": _HUNT, "a catch": _CATCH}
    colours = [_HUNT if moment["ghosts"]["edible_time"].any() else _ROUTE for moment in future[::2]]
    overlay.marks("disc", node_pixels(maze, [moment.pac for moment in future[::2]]), colours, 6, under=True)
    for number, colour in enumerate(GHOST_COLOURS):
        nodes = [moment["ghosts"]["node"][number] for moment in future[:_GHOST_TICKS:3]]
        overlay.marks("square", node_pixels(maze, [node for node in nodes if node != maze.lair]), colour, 4)
    catches = [after for before, after in pairwise(future) if after.ghosts_eaten > before.ghosts_eaten]
    labels = [f"in {moment.time - state.time} ticks" for moment in catches]
    overlay.marks("ring", node_pixels(maze, [moment.pac for moment in catches]), _CATCH, 24, labels)
    overlay.panel = list(_beliefs(state, mind["model"]))
    return overlay


def _planned_states(state: Record, world: Record, mind: Record) -> Iterator[Record]:
    """Until the plan ends, or the level does."""
    beam, level = mind["beam"], state.level
    for tick in range(state.time, beam["plan_end"]):
        state = clone(state)
        foresee(state, world, int(beam["plan"][tick % PLAN_TICKS]), mind["model"])
        if state.level != level:
            return
        yield state


def _beliefs(state: Record, model: Record) -> Iterator[tuple[str, bool]]:
    for name, ghost, beliefs in zip(GHOST_NAMES, state["ghosts"], model["beliefs"], strict=True):
        for edible, belief in enumerate(beliefs):
            habit, who = belief["habit"], f"{name}, edible," if edible else name
            evidence = f"{belief['hit_rates'][habit]:.0%}" if belief["turns"] else "a guess"
            yield f"{who} {HABITS[habit]} ({evidence})", bool(edible == (ghost["edible_time"] > 0))
