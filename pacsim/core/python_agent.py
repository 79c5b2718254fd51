"""Plain Python functions and classes as agents. The compiled loop calls back into them."""

import copy
import inspect
import weakref
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar, Self, cast

import numpy as np

from pacsim.core.agent import Agent, Role
from pacsim.core.errors import unknown_name
from pacsim.core.match import Match
from pacsim.core.parameters import Parameter
from pacsim.core.records import Record, copy_at, view_at
from pacsim.core.seat import Player, callback_player
from pacsim.core.view import View


@dataclass(frozen=True, kw_only=True)
class PythonAgent(Agent):
    """A function of the view, or a class or object that is called with it.

    A class is instantiated, and an object copied, for each game, so no memory passes between games.
    Keyword arguments of the function or constructor are the agent's parameters.
    """

    runs_python: ClassVar[bool] = True
    source: Callable[..., Any]
    arguments: Mapping[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:  # type: ignore[override]
        named = self.source.func if isinstance(self.source, partial) else self.source
        return getattr(named, "__name__", type(named).__name__)

    @property
    def label(self) -> str:
        return ":".join(filter(None, [self.name, ",".join(f"{k}={v}" for k, v in self.arguments.items())]))

    def settings(self) -> dict[str, Any]:
        declared = list(inspect.signature(self.source).parameters.values())
        keywords = declared if inspect.isclass(self.source) else declared[1:]
        named = [each for each in keywords if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
        return {each.name: self.arguments.get(each.name, each.default) for each in named}

    def with_settings(self, changes: Mapping[str, Any]) -> Self:
        known, arguments = self.settings(), dict(self.arguments)
        for name, value in changes.items():
            if name not in known:
                raise unknown_name(f"{self.name} parameter", name, known)
            arguments[name] = _parsed(name, value, known[name]) if isinstance(value, str) else value
        return replace(self, arguments=arguments)

    def for_new_game(self) -> Callable[[View], Any]:
        if inspect.isfunction(self.source) and not self.arguments:
            return self.source  # nothing to copy, which counts in games of a few ticks
        if inspect.isclass(self.source):
            return cast(Any, self.source)(**copy.deepcopy(self.arguments))
        return partial(copy.deepcopy(self.source), **copy.deepcopy(self.arguments))

    def player(self, role: Role, match: Match, seat_number: int) -> Player:
        return callback_player(role, _Conversation(self, role, match, seat_number))


def _parsed(name: str, text: str, default: Any) -> Any:
    """Command-line text in the type of the default. `radius=2.5` is fine though the default be 20."""
    if type(default) is int and not text.lstrip("+-").isdigit():
        default = float(default)
    return Parameter(default).checked(name, text) if type(default) in (bool, int, float) else text


class _Conversation:
    """Shows a Python agent each moment as a view, and checks what it answers."""

    def __init__(self, agent: PythonAgent, role: Role, match: Match, seat_number: int) -> None:
        self.agent, self.role, self.seat_number = agent, role, seat_number
        self.match = weakref.proxy(match)
        self.boards: dict[int, Record] = {}

    def __call__(self, sight: int, board: int) -> int:
        try:
            return self._answer(sight, board)
        except (Exception, SystemExit) as error:
            raise self.match.failure(f"{self.role.noun} {self.agent.name}", error) from error

    def _answer(self, sight: int, board: int) -> int:
        mind = self.match.minds[self.seat_number]
        if not mind["has_played"]:
            mind["has_played"] = True
            self.rng = np.random.default_rng(int(mind["rng"]["state"]))
            self.decide = self.agent.for_new_game()
        if board not in self.boards:
            owners = self.match.game.world, self.match.record  # a view may outlive its game
            self.boards[board] = view_at(board, self.role.board, owners)
        view = self.role.view(copy_at(sight, self.role.sight), self.boards[board], self.rng)
        answer = view.encode(self.decide(view))
        if "overlay" in vars(view) and self.match.overlays is not None:
            self.match.overlays[self.seat_number, self.match.tick] = view.overlay
        return answer
