"""An agent's parameters as the unit box that an optimiser searches."""

import inspect
import math
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.errors import InputError, unknown_name

Ranges: TypeAlias = Mapping[str, Any] | Iterable[str] | str | None
"""Names of parameters, or a mapping from each to `(low, high)` or to a list of choices."""


class _Knob(NamedTuple):
    """One dimension. It sets a parameter, or one `entry` of a parameter that is a tuple."""

    name: str
    low: float = 0
    high: float = 1
    choices: Sequence[Any] = ()
    entry: int | None = None

    def value(self, turn: float) -> Any:
        if self.choices:
            return self.choices[min(int(turn * len(self.choices)), len(self.choices) - 1)]
        return min(self.low + turn * (self.high - self.low), self.high)

    def turn(self, value: Any) -> float:
        if self.choices:
            return (self.choices.index(value) + 0.5) / len(self.choices) if value in self.choices else 0.5
        turn = (value - self.low) / (self.high - self.low) if isinstance(value, Real) else 0.5  # type: ignore[operator]
        return min(max(turn, 0), 1)


class Knobs:
    """Call it with a point of the unit box for the agent with those settings."""

    def __init__(self, agent: Agent, ranges: Ranges = None) -> None:
        self.agent = agent
        settings = agent.settings()
        for name, value in settings.items():
            if value is inspect.Parameter.empty:
                raise InputError(f"Give {agent.name}'s {name} a default: it is what tuning must improve on.")
        self.knobs = [knob for item in _ranges(agent, ranges).items() for knob in _knobs(*item, settings)]
        if not self.knobs:
            example = f"parameters={{{next(iter(settings), 'name')!r}: (low, high)}}"
            raise InputError(f"{agent.name} has no parameter with a range to tune. Give one as {example}.")
        current = [settings[k.name] if k.entry is None else settings[k.name][k.entry] for k in self.knobs]
        self.start = np.array([knob.turn(value) for knob, value in zip(self.knobs, current, strict=True)])
        for corner in (0, 1):  # a range that the agent refuses is found now, and not in mid-search
            self(np.full(len(self.knobs), corner))

    def settings(self, point: np.ndarray) -> dict[str, Any]:
        settings: dict[str, Any] = {}
        for knob, turn in zip(self.knobs, point.tolist(), strict=True):
            value = knob.value(turn)
            settings[knob.name] = value if knob.entry is None else (*settings.get(knob.name, ()), value)
        return settings

    def __call__(self, point: np.ndarray | None) -> Agent:
        """None stands for the agent as it was given."""
        return self.agent if point is None else self.agent.with_settings(self.settings(point))


def _ranges(agent: Agent, wanted: Ranges) -> dict[str, Any]:
    declared: dict[str, Any] = {}
    for name, parameter in agent.parameters().items():
        if isinstance(parameter.default, bool) or parameter.choices:
            declared[name] = list(parameter.choices or (False, True))
        elif 0 < parameter.high - parameter.low < math.inf:
            declared[name] = parameter.low, parameter.high
    if wanted is None:
        return {name: span for name, span in declared.items() if isinstance(span, tuple)}
    given = (
        wanted
        if isinstance(wanted, Mapping)
        else dict.fromkeys([wanted] if isinstance(wanted, str) else wanted)
    )
    for name, span in given.items():
        if name not in agent.settings():
            raise unknown_name(f"{agent.name} parameter", name, agent.settings())
        if span is None and name not in declared:
            raise InputError(f"{name} declares no range. Give one as parameters={{{name!r}: (low, high)}}.")
    return {name: declared[name] if span is None else span for name, span in given.items()}


def _knobs(name: str, span: Any, settings: Mapping[str, Any]) -> list[_Knob]:
    if not isinstance(span, list | tuple | range) or len(span) < 2:
        raise InputError(f"The range of {name} must be (low, high) or a list of choices, not {span!r:.80}.")
    numeric = all(isinstance(end, Real) and not isinstance(end, bool) for end in span[:2])
    if len(span) > 2 or not numeric or isinstance(span, range):
        return [_Knob(name, choices=span)]
    low, high = span
    if not 0 < high - low < math.inf:
        raise InputError(f"The range of {name} must be finite, with low below high, not {span!r}.")
    if isinstance(settings[name], tuple):
        return [_Knob(name, low, high, entry=entry) for entry in range(len(settings[name]))]
    if all(isinstance(number, Integral) for number in (settings[name], low, high)):
        return [_Knob(name, choices=range(low, high + 1))]
    return [_Knob(name, float(low), float(high))]
