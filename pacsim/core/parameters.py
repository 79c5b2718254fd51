"""Named, checked parameters: what games, agents and optimisers are configured with."""

import dataclasses
import math
import numbers
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

import numpy as np

from pacsim.core.errors import InputError, unknown_name
from pacsim.core.records import Record

_TRUTH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


class Parameter(NamedTuple):
    """The default's type is the parameter's: bool, int, float, str, or a tuple of floats."""

    default: Any
    low: float = -math.inf
    high: float = math.inf
    choices: Sequence[str] = ()
    doc: str = ""

    @property
    def allowed(self) -> str:
        if isinstance(self.default, bool):
            return "true or false"
        if isinstance(self.default, str):
            return f"one of {', '.join(self.choices)}" if self.choices else "text"
        kind = {int: "a whole number", float: "a number", tuple: "a list of numbers"}[type(self.default)]
        if self.high < math.inf:
            return f"{kind} from {self.low:,} to {self.high:,}"
        return f"{kind} from {self.low:,} up" if self.low > -math.inf else kind

    def checked(self, name: str, value: Any) -> Any:
        """The value in the parameter's type. Text is converted, as it comes from the command line."""
        try:
            return self._converted(value)
        except (ValueError, TypeError, KeyError, OverflowError):
            raise InputError(f"{name} must be {self.allowed}, not {value!r:.80}.") from None

    def _converted(self, value: Any) -> Any:
        if isinstance(self.default, bool):
            return _TRUTH[str(value).lower()]
        if isinstance(self.default, tuple):
            values = np.array(value.split() if isinstance(value, str) else value, float)
            if (
                values.ndim != 1
                or not (np.isfinite(values) & (self.low <= values) & (values <= self.high)).all()
            ):
                raise ValueError
            return tuple(values.tolist())
        if not isinstance(self.default, str):
            return self._number(value)
        if self.choices:
            return {choice.lower(): choice for choice in self.choices}[str(value).lower()]
        if not isinstance(value, str):
            raise TypeError
        return value

    def _number(self, value: Any) -> int | float:
        number = type(self.default)(value)
        if isinstance(value, bool) or not math.isfinite(number) or not self.low <= number <= self.high:
            raise ValueError
        if isinstance(number, int) and isinstance(value, numbers.Real) and number != value:
            raise ValueError
        return number


def parameter(
    default: Any,
    low: float = -math.inf,
    high: float = math.inf,
    *,
    choices: Sequence[str] = (),
    doc: str = "",
) -> Any:
    """A checked field of a `Configured` dataclass. Its range is also where `tune` searches."""
    return dataclasses.field(
        default=default, metadata={"parameter": Parameter(default, low, high, choices, doc)}
    )


def whole_number(name: str, value: Any, low: float = 0, high: float = math.inf) -> int:
    return Parameter(0, low, high).checked(name, value)


def fraction(name: str, value: Any) -> float:
    return Parameter(0.0, 0, 1).checked(name, value)


@dataclasses.dataclass(frozen=True, kw_only=True)
class Configured:
    """A frozen dataclass whose `parameter` fields are checked as it is made."""

    def __post_init__(self) -> None:
        for name, description in self.parameters().items():
            value = getattr(self, name)
            if value is not description.default:
                object.__setattr__(self, name, description.checked(name, value))

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        return dict(_declared_by(cls))  # type: ignore[arg-type]

    def settings(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self) if field.init}

    def with_settings(self, changes: Mapping[str, Any]) -> Self:
        """A copy with some settings changed."""
        known = self.settings()
        for name in changes:
            if name not in known:
                raise unknown_name(f"{getattr(self, 'name', type(self).__name__)} parameter", name, known)
        return dataclasses.replace(self, **changes)

    def fill(self, target: Record) -> None:
        """Copy each parameter that is a number into the record's field of that name, if it has one."""
        for name in self.parameters():
            if name in target.dtype.fields and not isinstance(getattr(self, name), str | tuple):
                target[name] = getattr(self, name)


@lru_cache(maxsize=256)
def _declared_by(kind: Any) -> dict[str, Parameter]:
    for base in kind.__mro__:
        if any(isinstance(member, dataclasses.Field) for member in vars(base).values()):
            raise InputError(
                f"{base.__name__} has parameters: put @dataclass(frozen=True, kw_only=True) above it."
            )
    fields = kind.__dataclass_fields__.items()
    return {name: field.metadata["parameter"] for name, field in fields if "parameter" in field.metadata}
