"""The automaton report's third extension (5.3): a look at future states may veto the automaton's move."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.pointers import record_at
from pacsim.core.records import Record, clone, record
from pacsim.core.seat import BARE_MIND, Controller, mind
from pacsim.games.mspacman.agents.ca import MIND_FIELDS, Automaton
from pacsim.games.mspacman.automaton import picture
from pacsim.games.mspacman.automaton.choice import choose
from pacsim.games.mspacman.automaton.escape import ESCAPE, MAX_HORIZON, survival
from pacsim.games.mspacman.automaton.grid import run
from pacsim.games.mspacman.drawing import node_pixels, view_maze
from pacsim.games.mspacman.paths import maze_of
from pacsim.games.mspacman.planning import GHOST_MODELS
from pacsim.games.mspacman.state import NEUTRAL, Move

_CHECK = record(move=np.int64, ticks=np.int64, trail_length=np.int64, trail=(np.int16, MAX_HORIZON))
_MIND = mind(**MIND_FIELDS, escape=ESCAPE, checks=(_CHECK, 4), checks_made=np.int64)
_SAFE, _FATAL = "#ffffff", "#ff3b6b"


@inline
def _check(state: Record, world: Record, move: int, mind: Record) -> int:
    """How long she can outlive a move. The finding is kept for the overlay."""
    check, escape = mind.checks[mind.checks_made], mind.escape
    check.move, check.ticks = move, survival(state, world, move, escape, record_at(mind, BARE_MIND))
    check.trail_length = escape.trail_length
    for tick in range(escape.trail_length):
        check.trail[tick] = escape.best_trail[tick]
    mind.checks_made += 1
    return check.ticks


@kernel
def follow_checked_automaton(state: Record, world: Record, mind: Record) -> int:
    """Her favourite among the moves that she can outlive, or else the one that she outlives longest."""
    maze = maze_of(state, world)
    run(mind.grid, state, maze, mind.updates, 1, mind.rng)
    untried, best, longest = maze.exits[state.pac] & 0b1111, NEUTRAL, -1
    mind.checks_made = 0
    while untried and longest < mind.escape.horizon:
        move = choose(mind.grid, state, maze, untried, mind.fallback, mind.rng)
        untried &= ~(1 << move)
        ticks = _check(state, world, move, mind) if mind.escape.horizon else 0
        if ticks > longest:
            best, longest = move, ticks
    return best


@dataclass(frozen=True, kw_only=True)
class LookaheadAutomaton(Automaton):
    """The automaton, but she takes a move only if some route from it escapes the imagined ghosts."""

    name = "ca-lookahead"
    controller = Controller(follow_checked_automaton, _MIND)
    horizon: int = parameter(100, 0, MAX_HORIZON, doc="ticks that a route must last; 0 plays as ca")
    model: str = parameter("aggressive", choices=GHOST_MODELS, doc="the team that she imagines")
    effort: int = parameter(2000, MAX_HORIZON, 100_000, doc="the most ticks imagined for one move")

    def prepare(self, mind: Record) -> None:
        super().prepare(mind)
        self.fill(mind.escape)
        mind.escape.ghost_model = GHOST_MODELS.index(self.model)

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        """The cells as for `ca`, and after the last update the best route found from each move it checked."""
        if 0 <= step < self.updates:
            return super().explain(sight, board, mind, step)
        maze, decided = view_maze(sight, board), clone(mind)
        move = follow_checked_automaton(sight, board, decided)
        overlay, cells, _ = self.unfold(sight, maze, mind, step)
        picture.paint_maze_cells(overlay, cells, maze)
        findings = [self._show(overlay, maze, check) for check in decided.checks[: decided.checks_made]]
        picture.mark_choice(overlay, cells, maze.neighbour[sight.pac], node_pixels(maze, sight.pac), move)
        seen = picture.describe_choice(cells, maze.neighbour[sight.pac])
        overlay.caption = " ".join([seen, *findings, f"She goes {Move(move).name.lower()}."])
        overlay.legend = overlay.legend | {"escape": _SAFE, "caught": _FATAL}
        return overlay

    def _show(self, overlay: Overlay, maze: Record, check: Record) -> str:
        way, safe = Move(check["move"]).name.capitalize(), check["ticks"] == self.horizon
        finding = f"{way} has an escape." if safe else f"{way} is caught after {check['ticks'] + 1} ticks."
        points = node_pixels(maze, check["trail"][: check["trail_length"]][::-2])
        overlay.marks("disc", points, _SAFE if safe else _FATAL, 5, [finding] * len(points))
        if not safe:
            overlay.marks("ring", points[:1], _FATAL, 18)
        return finding
