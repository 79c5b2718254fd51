"""What a Python agent or ghost team sees of Ms. Pac-Man. Places are node numbers."""

from collections.abc import Collection, Iterable
from typing import ClassVar, NamedTuple, Self

import numpy as np

from pacsim.core.errors import InputError, unknown_name
from pacsim.core.records import Record
from pacsim.core.view import View
from pacsim.games.mspacman import sprites
from pacsim.games.mspacman.atlas import NO_PATH, atlas_of
from pacsim.games.mspacman.drawing import node_pixels
from pacsim.games.mspacman.observation import OBSERVATION_SIZE, observe
from pacsim.games.mspacman.planning import GHOST_MODELS, imagine_step
from pacsim.games.mspacman.state import GHOST_NAMES, NEUTRAL, Move

_MOVES = tuple(Move)
_KEYS = {"arrowup": Move.UP, "arrowright": Move.RIGHT, "arrowdown": Move.DOWN, "arrowleft": Move.LEFT}
_KEYS |= {"w": Move.UP, "d": Move.RIGHT, "s": Move.DOWN, "a": Move.LEFT}


class Ghost(NamedTuple):
    name: str
    position: int
    heading: Move
    edible_time: int
    lair_time: int


class MazeView(View):
    """What both sides see, which is everything. A tile is four steps wide."""

    MARK_SIZE: ClassVar[float] = sprites.SPRITE + 4

    def __init__(self, sight: Record, board: Record, rng: np.random.Generator) -> None:
        super().__init__(sight, board, rng)
        self._read_state()

    def _read_state(self) -> None:
        self._atlas = atlas_of(self.sight, self.board)
        self.pacman = int(self.sight["pac"])
        """Where she is."""

    @property
    def maze(self) -> Record:
        return self._atlas.maze

    @property
    def position(self) -> int:
        """Where the one who must move is."""
        return self.pacman

    @property
    def heading(self) -> Move:
        return _MOVES[self.sight["heading"]]

    @property
    def score(self) -> int:
        return int(self.sight["score"])

    @property
    def lives(self) -> int:
        return int(self.sight["lives"])

    @property
    def level(self) -> int:
        return int(self.sight["level"])

    @property
    def tick(self) -> int:
        return int(self.sight["time"])

    @property
    def over(self) -> bool:
        return bool(self.sight["over"])

    @property
    def ghosts(self) -> list[Ghost]:
        """All four, those in the lair too."""
        rows = zip(GHOST_NAMES, self.sight["ghosts"].tolist(), strict=True)
        return [Ghost(name, node, _MOVES[way], edible, lair) for name, (node, way, edible, lair) in rows]

    @property
    def hunters(self) -> list[int]:
        """Positions of the ghosts that can kill her."""
        return [node for node, _, edible, lair in self.sight["ghosts"].tolist() if not edible and not lair]

    @property
    def prey(self) -> list[int]:
        """Positions of the ghosts that she can eat."""
        return [node for node, _, edible, _ in self.sight["ghosts"].tolist() if edible]

    @property
    def pills(self) -> list[int]:
        return self._pills_left(slice(self._atlas.pills))

    @property
    def power_pills(self) -> list[int]:
        return self._pills_left(slice(self._atlas.pills, None))

    def xy(self, node: int | None = None) -> tuple[int, int]:
        """Coordinates, with y growing downwards."""
        node = self._node(node)
        return int(self.maze["x"][node]), int(self.maze["y"][node])

    def neighbours(self, node: int | None = None) -> dict[Move, int]:
        """Where each open direction leads."""
        return dict(self._atlas.neighbours[self._node(node)])

    def distance(self, target: int | Iterable[int] | None, origin: int | None = None) -> float:
        """Steps to a node, or to the nearest of several. Infinite for none, and for the lair."""
        nearest = self.nearest(_several(target), origin)
        return np.inf if nearest is None else self._atlas.distances[self._node(origin)][nearest]

    def nearest(self, nodes: Iterable[int], origin: int | None = None) -> int | None:
        """The first of the nearest, or None if there is none to reach."""
        targets, steps = list(nodes), self._atlas.distances[self._node(origin)]
        if not targets:
            return None
        try:
            best = min(targets, key=steps.__getitem__)
        except (TypeError, IndexError, NotImplementedError):
            best = min(map(self._node, targets))  # raises, naming the one at fault
        self._node(min(targets))  # a negative one would have counted from the end
        return None if steps[best] == NO_PATH else best

    def towards(self, target: int | Iterable[int]) -> Move:
        """The legal move that ends nearest a node, or nearest the nearest of several."""
        return min(self.legal_moves, key=self._steps_after(target).__getitem__)

    def away_from(self, threat: int | Iterable[int]) -> Move:
        """The legal move that ends furthest from a node, or from the nearest of several."""
        return max(self.legal_moves, key=self._steps_after(threat).__getitem__)

    def _pixels(self, places: int | Iterable[int] | None) -> np.ndarray:
        return node_pixels(self.maze, [self._node(node) for node in _several(places)])

    def _steps_after(self, target: int | Iterable[int]) -> dict[Move, int]:
        nearest = self.nearest(_several(target))
        # With nothing to aim at, all moves tie.
        steps = self._atlas.distances[self.position if nearest is None else nearest]
        return {move: steps[node] for move, node in self._atlas.neighbours[self.position].items()}

    def _pills_left(self, kind: slice) -> list[int]:
        nodes = self._atlas.pill_nodes
        present = np.unpackbits(self.sight["pill_bits"].view(np.uint8), count=len(nodes), bitorder="little")
        return nodes[kind][present[kind].view(bool)].tolist()

    def _node(self, node: int | None) -> int:
        if node is None:
            return self.position
        if not isinstance(node, int | np.integer) or not 0 <= node < self._atlas.nodes:
            raise InputError(f"{node!r:.60} is not a node: places are numbers below {self._atlas.nodes}.")
        return int(node)


def _several(nodes: int | Iterable[int] | None) -> Iterable[int]:
    return () if nodes is None else nodes if isinstance(nodes, list | Iterable) else (nodes,)


class PacView(MazeView):
    """Ms. Pac-Man's view. Besides a legal move she may answer `Move.NEUTRAL`, to carry on as she is going."""

    MOVES: ClassVar[tuple[Move, ...]] = _MOVES
    KEYS_HELP: ClassVar[str] = "arrow keys or W A S D"
    KEYS_STICK: ClassVar[bool] = True
    _ghost_model = 0
    _luck: Record  # only a copy has any

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(self._atlas.neighbours[self.pacman])

    def encode(self, answer: object) -> int:
        return NEUTRAL if answer is Move.NEUTRAL else super().encode(answer)

    def copy(self, ghosts: str | None = None) -> Self:
        """A view to plan on, in which the ghosts play as `random`, `aggressive`, `legacy` or `legacy2`."""
        if ghosts is not None and ghosts not in GHOST_MODELS:
            raise unknown_name("ghost model", ghosts, GHOST_MODELS)
        future = super().copy()
        future._ghost_model = GHOST_MODELS.index(ghosts) if ghosts else self._ghost_model
        future._luck = self._imagination()
        return future

    def step(self, move: Move) -> Self:
        """Play one tick on a copy. A move that is not open carries her on, as in the game."""
        self._require_copy()
        if move not in _MOVES:
            raise InputError(f"{move!r:.60} is not a move.")
        if not self.over:
            imagine_step(self.sight, self.board, int(move), self._ghost_model, self._luck)
            self._read_state()
        return self

    def observation(self) -> np.ndarray:
        features = np.zeros(OBSERVATION_SIZE, np.float32)
        observe(self.sight, self.board, features)
        return features

    def move_for_keys(self, held: Collection[str]) -> Move:
        """The most recently pressed direction that is open."""
        wanted = [_KEYS[key] for key in held if key in _KEYS]
        return next((move for move in reversed(wanted) if move in self.legal_moves), Move.NEUTRAL)


class GhostView(MazeView):
    """A ghost team's view. It is asked about one ghost at a time, whenever that ghost has a choice."""

    @property
    def ghost(self) -> Ghost:
        """The ghost that must move."""
        return self.ghosts[self.sight["deciding"]]

    @property
    def position(self) -> int:
        return self.ghost.position

    @property
    def heading(self) -> Move:
        return self.ghost.heading

    @property
    def pacman_heading(self) -> Move:
        return super().heading

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        backwards = self.heading ^ 2
        return tuple(move for move in self._atlas.neighbours[self.position] if move != backwards)
