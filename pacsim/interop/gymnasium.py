"""The single-player games as Gymnasium environments. Importing this registers `pacsim/<game>-v0`."""

from dataclasses import dataclass
from typing import Any

import gymnasium
import numpy as np

from pacsim.core.agent import Agent, Role
from pacsim.core.errors import InputError, unknown_name
from pacsim.core.game import Game
from pacsim.core.match import Match
from pacsim.core.records import clone, copy_at, view_at
from pacsim.core.render import render
from pacsim.core.rng import MAX_SEED
from pacsim.core.seat import Player, callback_player
from pacsim.games import NAMES, game_class

SINGLE_PLAYER = tuple(name for name in NAMES if name != "ctf")


@dataclass(frozen=True, kw_only=True)
class _Remote(Agent):
    """Answers with whatever the environment's caller chose."""

    name = "remote"
    choice: list[int]

    def player(self, role: Role, match: Match, seat_number: int) -> Player:
        return callback_player(role, lambda sight, board: self.choice[0])


class Environment(gymnasium.Env[np.ndarray, Any]):
    """`reset(seed=s)` starts the game that `evaluate` plays on seed s. The reward is the change in score.

    Action n is `moves[n]`. `view` is the present moment as a Python agent would see it.
    """

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"]}  # noqa: RUF012 - Gymnasium declares it so

    def __init__(self, game: Game | str, render_mode: str | None = None, **settings: Any) -> None:
        self.game = (game_class(game)() if isinstance(game, str) else game).with_settings(settings)
        if self.game.name not in SINGLE_PLAYER:
            raise unknown_name("single-player game", self.game.name, SINGLE_PLAYER)
        if render_mode not in (None, "rgb_array"):
            raise unknown_name("render_mode", render_mode, self.metadata["render_modes"])
        self.render_mode = render_mode
        self.moves = self.game.role.view.MOVES
        self._choice = [0]
        self._match = Match(self.game, _Remote(choice=self._choice))
        self._info: dict[str, Any] = {}
        self._boards: dict[int, Any] = {}
        self._rng: Any = None
        self._begin(0, 0)
        self.metadata = self.metadata | {"render_fps": self._scene().ticks_per_second}
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))
        self.observation_space = gymnasium.spaces.Box(-1, 1, self._observe().shape, np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[np.ndarray, dict]:
        """The only option is `case`, such as which of a folder's levels to play. By default it is drawn."""
        super().reset(seed=seed)
        for name in set(options or ()) - {"case"}:
            raise unknown_name("option", name, ["case"])
        seed = int(self.np_random.integers(2**32, MAX_SEED)) if seed is None else seed
        drawn = self.np_random.integers(len(self.game.cases)) if self.game.cases else 0
        self._begin(seed, (options or {}).get("case", drawn))
        return self._observe(), self._info

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, dict[str, Any]]:
        """A game's own time limit is one of its rules, so it terminates the episode; nothing truncates."""
        if not 0 <= action < len(self.moves):
            raise InputError(f"The action must be from 0 to {len(self.moves) - 1}, not {action!r}.")
        self._choice[0], before = int(self.moves[action]), self._info["score"]
        self._match.advance()
        self._info = self._match.results()
        return (
            self._observe(),
            float(self._info["score"] - before),
            not self._match.playing,
            False,
            self._info,
        )

    @property
    def view(self) -> Any:
        """Its random stream, made only if needed, is its own, so planning changes no later game."""
        self._view.rng = self._rng = self._rng or np.random.default_rng([self._seed, 1])
        return self._view

    def render(self) -> Any:
        return np.array(render(self._scene(), 0)) if self.render_mode else None

    def _begin(self, seed: int, case: int) -> None:
        self._seed, self._rng = seed, None
        self._match.begin(seed, case)
        self._start, self._info = clone(self._match.record), self._match.results()

    def _scene(self) -> Any:
        return self.game.scene(self._match.frame(), self._start)

    def _observe(self) -> np.ndarray:
        self._match.peek(self._look)
        return self._view.observation()

    def _look(self, sight: int, board: int) -> None:
        role = self.game.role
        if board not in self._boards:
            self._boards[board] = view_at(board, role.board, (self.game.world, self._match.record))
        self._view = role.view(copy_at(sight, role.sight), self._boards[board], self._rng)


for _name in SINGLE_PLAYER:
    gymnasium.register(f"pacsim/{_name}-v0", f"{__name__}:Environment", kwargs={"game": _name})
