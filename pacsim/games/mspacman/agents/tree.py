"""The decision trees of Alhejali and Lucas (2010, 2011), written by hand or bred by genetic programming.

Their functions and terminals are in `trees/language.py`, and their training camp in `trees/camp.py`.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.errors import InputError
from pacsim.core.game import Game
from pacsim.core.match import Match
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import fraction, parameter, whole_number
from pacsim.core.records import Record, address_of, clone, view_at
from pacsim.core.seat import Controller
from pacsim.core.trees import MAX_NODES, Tree
from pacsim.games.mspacman.drawing import corridor_nodes, node_pixels, view_maze
from pacsim.games.mspacman.safety import MAX_ROUTE_DEPTH
from pacsim.games.mspacman.state import NEUTRAL, STATE, WORLD
from pacsim.games.mspacman.trees import language, simplify
from pacsim.games.mspacman.trees.interpreter import TREE_MIND, follow_tree, is_runnable, leaves_reached, load
from pacsim.games.mspacman.trees.language import LANGUAGE, MAX_DISTANCE, SUB_AGENT_NAMES

HAND_CODED = (
    "(IsInDanger (IsToEnergizerSafe ToEnergizer ToSafety) (IfLessEq DISEdibleGhost 60 ToEdibleGhost ToPill))"
)
_PROGRAMS = ("program", *(name.lower() for name in SUB_AGENT_NAMES))
_SUB_AGENT_CODES = range(language.FIRST_SUB_AGENT, language.ZERO)
_FILM_TICKS = 4096
_parse = lru_cache(maxsize=64)(LANGUAGE.parse)


@dataclass(frozen=True, kw_only=True)
class TreeAgent(Agent):
    """Follows a decision tree, by default a hand-coded one. Each tree is text or a `Tree`."""

    name = "tree"
    controller = Controller(follow_tree, TREE_MIND)
    program: Any = parameter(HAND_CODED, doc="the tree, as in (IsInDanger ToSafety ToPill)")
    clear: Any = parameter("ToPill", doc="the tree that the action Clear runs")
    escape: Any = parameter("ToSafety", doc="the tree that the action Escape runs")
    chase: Any = parameter("ToEdibleGhost", doc="the tree that the action Chase runs")
    danger: int = parameter(20, 0, MAX_DISTANCE, doc="IsInDanger holds with a hunting ghost this near")
    lookahead: int = parameter(2, 1, MAX_ROUTE_DEPTH, doc="how many corridors ahead ToSafety looks")

    def __post_init__(self) -> None:
        # Trees stay trees, since writing and parsing each one would slow evolution down.
        for name, description in _PARAMETERS.items():
            value = getattr(self, name)
            checked = _checked_tree(name, value) if name in _PROGRAMS else description.checked(name, value)
            object.__setattr__(self, name, checked)

    def settings(self) -> dict[str, Any]:
        return super().settings() | {name: str(getattr(self, name)) for name in _PROGRAMS}

    @property
    def trees(self) -> list[Tree]:
        return [getattr(self, name) for name in _PROGRAMS]

    def prepare(self, mind: Record) -> None:
        mind["danger"], mind["lookahead"] = self.danger, self.lookahead
        load(mind, b"".join(tree.code for tree in self.trees), LANGUAGE.arities)

    def simplified(self) -> Self:
        """An agent that always makes the same moves, without the tests that cannot matter."""
        return self._with_trees([simplify.simplified(tree, self.danger) for tree in self.trees])

    def visits(self, game: Game, games: int = 20, seed: int = 0) -> list[np.ndarray]:
        """For each of its `trees`, the share of ticks on which each node was the leaf reached."""
        if game.engine.frame != STATE:
            raise InputError(f"A tree plays mspacman, not {game.name}.")
        match, mind, ends = Match(game, self), self.new_mind(), np.cumsum([len(tree) for tree in self.trees])
        counts, world = np.zeros(ends[-1]), view_at(address_of(game.world), WORLD)  # a drill's has more
        for number in range(whole_number("games", games, 1)):
            match.begin(seed + number)
            while match.playing:
                before = np.concatenate([match.frame(), match.film(_FILM_TICKS)], dtype=STATE)[:-1]
                main, last = leaves_reached(before, world, mind).T
                counts += np.bincount(np.concatenate([main, last[last != main]]), minlength=len(counts))
        return np.split(counts / counts[: ends[0]].sum(), ends[:-1])

    def pruned(self, game: Game, games: int = 100, seed: int = 0, share: float = 0.0) -> Self:
        """Simplified, and without the branches taken on no more than `share` of the ticks of some games.

        It may play differently in other games, and with a `share` above 0 in these too.
        """
        agent, least = self.simplified(), fraction("share", share) + 1e-12
        counted = zip(agent.trees, agent.visits(game, games, seed), strict=True)
        trees = [simplify.pruned(tree, visits, least) for tree, visits in counted]
        return self._with_trees(trees).simplified()

    def _with_trees(self, trees: list[Tree]) -> Self:
        return replace(self, **dict(zip(_PROGRAMS, trees, strict=True)))  # type: ignore[arg-type]

    def _lines(self) -> list[simplify.Line]:
        lines, start = simplify.rule_lines(self.program), len(self.program)
        for name, code, tree in zip(SUB_AGENT_NAMES, _SUB_AGENT_CODES, self.trees[1:], strict=True):
            if code in self.program.code:
                heading = simplify.Line(f"{name}:", range(start, start + len(tree)))
                lines += [heading, *simplify.rule_lines(tree, start, "  ")]
            start += len(tree)
        return lines

    def rules(self) -> str:
        """Its tree, and those of the sub-agents it uses, as if/elif/else."""
        return "\n".join(line.text for line in self._lines())

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        mind, maze = clone(mind), view_maze(sight, board)
        leaves = leaves_reached(np.array([sight], STATE), board, mind)[0].tolist()
        actions = dict.fromkeys(LANGUAGE.symbols[mind.code[leaf]].name for leaf in leaves)
        readings = [f"{data.name} {mind.values[LANGUAGE.code_of(data.name)]}" for data in language.DATA]
        overlay = Overlay(f"{' -> '.join(actions)}. {', '.join(readings)}")
        overlay.panel = [(line.text, any(leaf in line.nodes for leaf in leaves)) for line in self._lines()]
        if (move := follow_tree(sight, board, mind)) != NEUTRAL:
            overlay.legend = {"the corridor she takes": "#7bf1a8"}
            overlay.marks(
                "disc", node_pixels(maze, corridor_nodes(maze, sight.pac, move)), "#7bf1a8a0", 6, under=True
            )
        return overlay


_PARAMETERS = TreeAgent.parameters()


def _checked_tree(name: str, given: Any) -> Tree:
    try:
        tree = _parse(given) if isinstance(given, str) else given
    except InputError as error:
        raise InputError(f"In {name}: {error}") from None
    if not isinstance(tree, Tree) or tree.language != LANGUAGE:
        raise InputError(f"{name} must be a tree such as (IsInDanger ToSafety ToPill), not {given!r:.80}.")
    if not is_runnable(tree.code):
        raise InputError(f"{name} is not one whole tree of actions with at most {MAX_NODES} nodes.")
    if name != "program" and any(code in tree.code for code in _SUB_AGENT_CODES):
        raise InputError(f"{name} is a sub-agent, so it cannot use {', '.join(SUB_AGENT_NAMES)} itself.")
    return tree
