"""What a plain Python agent sees of the platformer: the screen."""

from collections.abc import Collection
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from pacsim.core import view
from pacsim.core.errors import AgentError
from pacsim.core.parameters import Parameter, whole_number
from pacsim.core.records import Record, address_of
from pacsim.games.platformer import cells, senses, state
from pacsim.games.platformer.keys import Keys
from pacsim.games.platformer.observation import OBSERVATION_SIZE, observe
from pacsim.games.platformer.sprites import ZOOM
from pacsim.games.platformer.state import TILE

MODES = ("small", "large", "fire")
KINDS = (
    "hero",
    "blob",
    "snail",
    "wary snail",
    "urchin",
    "plant",
    "bullet",
    "shell",
    "fireball",
    "berry",
    "chilli",
)

_EVERY_MOVE = tuple(Keys(keys) for keys in range(state.ALL_KEYS + 1))
_KEYBOARD = {
    Keys.LEFT: {"arrowleft"},
    Keys.RIGHT: {"arrowright"},
    Keys.DOWN: {"arrowdown"},
    Keys.JUMP: {"arrowup", " ", "z"},
    Keys.SPEED: {"shift", "x"},
}
_TILE_NAMES = {
    cells.BRICK: "brick",
    cells.PRIZE_BLOCK: "prize block",
    cells.MUZZLE: "cannon",
    cells.GROUND: "ground",
    cells.SOLID: "wall",
    cells.LEDGE: "ledge",
    cells.COIN: "coin",
}
_PIXELS = Parameter(0.0, -1e6, 1e6)


class Body(NamedTuple):
    """An enemy, a shell, a fireball or an item. Its position is the middle of its feet."""

    kind: str
    x: float
    y: float
    facing: int
    winged: bool

    @property
    def can_be_stomped(self) -> bool:
        return self.kind in ("blob", "snail", "wary snail", "bullet", "shell")


class View(view.View):
    """The screen at one moment. Positions are pixels from the level's top left corner, and a tile is 16."""

    MOVES: ClassVar[tuple[Keys, ...]] = (
        *(
            way | jump | speed
            for way in (Keys.NONE, Keys.RIGHT, Keys.LEFT)
            for speed in (Keys.NONE, Keys.SPEED)
            for jump in (Keys.NONE, Keys.JUMP)
        ),
        Keys.DOWN,
        Keys.DOWN | Keys.JUMP,
    )
    """The combinations worth trying."""
    KEYS_HELP: ClassVar[str] = "← → move, ↓ duck, Space, Z or ↑ jump, Shift or X run, throw and carry"

    @property
    def legal_moves(self) -> tuple[Keys, ...]:
        """Any keys may be held together."""
        return _EVERY_MOVE

    def encode(self, answer: Any) -> int:
        if (
            isinstance(answer, int | np.integer)
            and not isinstance(answer, bool)
            and 0 <= answer <= state.ALL_KEYS
        ):
            return int(answer)
        raise AgentError(f"it answered {answer!r:.80}, but a move is Keys, such as Keys.RIGHT | Keys.JUMP")

    def move_for_keys(self, held: Collection[str]) -> Keys:
        """The move for the keyboard's held keys, by their browser names in lower case."""
        return Keys(sum(key for key, names in _KEYBOARD.items() if not names.isdisjoint(held)))

    @property
    def _state(self) -> Record:
        return self.sight["state"]

    @property
    def position(self) -> tuple[float, float]:
        """The middle of the hero's feet."""
        hero = self._state["hero"]
        return float(hero["x"]), float(hero["y"])

    @property
    def velocity(self) -> tuple[float, float]:
        """In pixels a tick. Upwards is negative."""
        hero = self._state["hero"]
        return float(hero["vx"]), float(hero["vy"])

    @property
    def on_ground(self) -> bool:
        return bool(self._state["hero"]["grounded"])

    @property
    def can_jump(self) -> bool:
        """Whether JUMP would start a jump now: it has been let go, and he is on the ground or a wall."""
        return bool(self._state["ready"] and (self.on_ground or self._state["sliding"]))

    @property
    def mode(self) -> str:
        """`small`, `large` or `fire`. A hit takes one step down, and kills a small hero."""
        return MODES[self._state["mode"]]

    @property
    def carrying(self) -> bool:
        return bool(self._state["carrying"])

    @property
    def hits(self) -> int:
        return int(self._state["hits"])

    @property
    def coins(self) -> int:
        return int(self._state["coins"])

    @property
    def tick(self) -> int:
        return int(self._state["ticks"])

    @property
    def ticks_left(self) -> int:
        return int(self._state["timer"])

    @property
    def won(self) -> bool:
        return bool(self._state["status"] == state.WON)

    @property
    def over(self) -> bool:
        return bool(self._state["status"] != state.RUNNING)

    @property
    def bodies(self) -> list[Body]:
        """Everything on the screen that moves, but the hero: nearest first."""
        listed = self._state["bodies"][: self._state["count"]]
        fields = (listed[name][~listed["dead"]].tolist() for name in Body._fields)
        bodies = [Body(KINDS[kind], *rest) for kind, *rest in zip(*fields, strict=True)]
        x, y = self.position
        return sorted(bodies, key=lambda body: (body.x - x) ** 2 + (body.y - y) ** 2)

    @property
    def enemies(self) -> list[Body]:
        """The bodies that can hurt, shells among them: nearest first."""
        return [body for body in self.bodies if KINDS.index(body.kind) <= state.SHELL]

    @property
    def enemy_ahead(self) -> Body | None:
        """The nearest enemy to the right."""
        return next((enemy for enemy in self.enemies if enemy.x >= self.position[0]), None)

    def tile_at(self, x: float, y: float) -> str:
        """`air`, `ground`, `wall`, `brick`, `prize block`, `cannon`, `ledge` or `coin`.

        Beyond the screen the answer is a guess: bare ground, as high as the last that shows.
        """
        column, row = (int(_PIXELS.checked(name, value) / TILE) for name, value in (("x", x), ("y", y)))
        cell = senses.cell_in_sight(address_of(self.sight), column, row)
        return next((name for flag, name in _TILE_NAMES.items() if cell & flag), "air")

    @property
    def gap_ahead(self) -> float:
        """Pixels to the next pit on the screen: 0 above one, and infinity if none shows."""
        return senses.distance_ahead(address_of(self.sight), False)

    @property
    def wall_ahead(self) -> float:
        """Pixels to the next thing on the screen that would stop him at his present height, or infinity."""
        return senses.distance_ahead(address_of(self.sight), True)

    def step(self, move: int, ticks: int = 1) -> Self:
        """Hold some keys for some ticks, on a copy. Nothing that is off the screen now will appear in it."""
        self._require_copy()
        senses.play(address_of(self.sight), self._planned(move), whole_number("ticks", ticks, 0, 100_000))
        return self

    def _pixels(self, places: Any) -> np.ndarray:
        return view.as_points(places) * ZOOM

    def observation(self) -> np.ndarray:
        """Two planes of 16 rows by the 21 columns around the hero, flattened, then twelve numbers about him.

        Tiles are 1 if solid, 0.5 for a ledge and -0.5 for a coin. Bodies are 1 if they cannot be stomped,
        0.5 if they can, and -1 for an item. The numbers are his place in his tile, y, vx, vy, mode, facing,
        jump thrust left, invulnerability, and whether he is on the ground, ready, sliding and carrying.
        """
        observed = np.zeros(OBSERVATION_SIZE, np.float32)
        observe(address_of(self.sight), observed)
        return observed
