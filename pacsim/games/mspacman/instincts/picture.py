"""What `reflex` attends to, and the sum behind her move, as an overlay."""

import numpy as np

from pacsim.core.overlay import Overlay
from pacsim.core.records import Record
from pacsim.games.mspacman.drawing import node_pixels, view_maze
from pacsim.games.mspacman.instincts.attention import SITUATIONS
from pacsim.games.mspacman.instincts.features import FEATURES
from pacsim.games.mspacman.state import NOWHERE, Move

_RINGS = {  # colour and width, which differ so that rings on one ghost both show
    "nearest pill": ("#7ddc6f", 16),
    "nearest power pill": ("#ffc43c", 26),
    "stray": ("#ff5a5a", 36),
    "quarry": ("#4fd1ff", 28),
}


def draw_choice(state: Record, world: Record, mind: Record) -> Overlay:
    attention, values, maze = mind["attention"], mind["values"], view_maze(state, world)
    ways = np.flatnonzero(np.isfinite(values)).tolist()
    sums = ", ".join(f"{Move(way).name.lower()} {values[way]:.1f}" for way in ways)
    overlay = Overlay(f"{SITUATIONS[attention['situation']]}: {sums}")
    terms = mind["weights"][attention["situation"]] * mind["features"][values.argmax()]
    overlay.panel = [
        (f"{term + 0:+5.1f} {name}", bool(term)) for name, term in zip(FEATURES, terms, strict=True)
    ]
    ghosts = attention["stray"], attention["quarry"]
    nodes = [attention["pill"], attention["power_pill"]]
    nodes += [NOWHERE if number == NOWHERE else state["ghosts"]["node"][number] for number in ghosts]
    for (thing, (colour, width)), node in zip(_RINGS.items(), nodes, strict=True):
        if node != NOWHERE:
            overlay.legend[thing] = colour
            overlay.marks("ring", node_pixels(maze, [node]), colour, width)
    return overlay
