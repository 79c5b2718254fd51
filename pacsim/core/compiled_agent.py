"""`@pacsim.compiled`: a user's function as an agent that runs at built-in speed."""

from collections.abc import Callable
from dataclasses import Field, dataclass, make_dataclass
from functools import cache
from typing import Any, ClassVar

import numba
import numpy as np

from pacsim.core.agent import Agent, Role
from pacsim.core.compile import entry_point
from pacsim.core.errors import AgentError, IllegalAnswer, InputError
from pacsim.core.match import Match
from pacsim.core.parameters import parameter
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, blank
from pacsim.core.seat import Player, mind

_FIELD_TYPES = {bool: np.bool_, int: np.int64, float: np.float64}
_RESERVED = {"rng", "sight", "name", "label", "function"}


@dataclass(frozen=True, kw_only=True)
class CompiledAgent(Agent):
    function: ClassVar[Callable[[Record, Record, Record], int]]

    def player(self, role: Role, match: Match, seat_number: int) -> Player:
        fields = {name: _FIELD_TYPES[type(each.default)] for name, each in self.parameters().items()}
        kind = mind(sight=role.sight, **fields)
        fresh = blank(kind)
        self.prepare(fresh)
        try:
            address = entry_point(_guarded(type(self).function, role.allows), role.sight, role.board, kind)
        except KeyError as error:  # how Numba reports a misspelt field
            raise AgentError(
                f"The {role.noun} {self.name} cannot be compiled: no record has a field {error}."
            ) from None
        except numba.core.errors.NumbaError as error:
            raise AgentError(
                f"The {role.noun} {self.name} cannot be compiled. Numba says:\n{error}"
            ) from None
        return Player(address, fresh, blame=f"{role.noun} {self.name}")


@cache
def _guarded(function: Callable[..., int], allows: Callable[[Record, Record, int], bool]) -> Any:
    """The function with its indices and its answer checked, working on a copy of what it is shown."""
    decide = numba.njit(nogil=True, boundscheck=True)(function)

    @numba.njit(nogil=True)
    def guarded(sight: Record, board: Record, mind: Record) -> int:
        copy_record(mind.sight, sight)
        answer = decide(mind.sight, board, mind)
        if answer != int(answer) or not allows(sight, board, int(answer)):
            raise IllegalAnswer(answer)
        return int(answer)

    return guarded


def compiled(function: Callable[..., int] | None = None, /, **fields: Any) -> Any:
    """Compile `function(state, world, mind)` with Numba, and make it an agent.

    Each keyword becomes a field of `mind`, which starts every game at that value: a parameter if the function
    only reads it, memory if it writes it. Give `pacsim.parameter(default, low, high)` for a range to tune in.
    `mind.rng` is the agent's random stream.
    """
    if function is None:
        return lambda decorated: compiled(decorated, **fields)
    declared = []
    for name, given in fields.items():
        field = given if isinstance(given, Field) else parameter(given)
        if type(field.default) not in _FIELD_TYPES:
            raise InputError(f"{name} must start as a bool, an int or a float, not {field.default!r:.60}.")
        if name in _RESERVED or hasattr(np.void, name) or hasattr(Agent, name):
            raise InputError(
                f"{name} cannot name a field of the mind, because it already means something else."
            )
        declared.append((name, type(field.default), field))
    members = {"name": function.__name__, "function": staticmethod(function), "__doc__": function.__doc__}
    kind = make_dataclass(function.__name__, declared, bases=(CompiledAgent,), namespace=members, frozen=True)
    kind.__module__ = function.__module__
    return kind()
