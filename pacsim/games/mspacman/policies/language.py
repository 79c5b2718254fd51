"""Policies as text, a rule to a line: `1: if NearestGhost < 12 and ToDot is on then FromGhost on`."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from pacsim.core.errors import InputError, file_error, unknown_name
from pacsim.games.mspacman.policies.interpreter import FIRST_MODULE, MAX_CONDITIONS, MAX_RULES, RULE
from pacsim.games.mspacman.policies.modules import MODULES
from pacsim.games.mspacman.policies.observations import OBSERVATIONS

MAX_LINE = 500
EXAMPLE = "1: if NearestGhost < 12 then FromGhost on"

_RULE = re.compile(
    r"(?:(?P<priority>[0-9]{1,6}) ?[:.)] ?)?"
    r"(?:if (?P<conditions>.+) then |always )(?P<module>\w+) (?P<switch>on|off)",
    re.I | re.A,
)
_COMPARISON = re.compile(
    r"(\w+) ?([<>]=?) ?([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?)", re.I | re.A
)
_STATE = re.compile(r"(\w+) is (on|off|present|absent)", re.I | re.A)
_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "−": "-"})
_LARGEST = np.finfo(float).max
_RANGES = {"on": (1, 1), "off": (0, 0), "present": (-math.inf, _LARGEST), "absent": (math.inf, math.inf)}


class Condition(NamedTuple):
    text: str
    subject: int
    low: float
    high: float


@dataclass(frozen=True)
class Rule:
    priority: int
    conditions: tuple[Condition, ...]
    module: int
    turns_on: bool

    def __str__(self) -> str:
        tests = " and ".join(condition.text for condition in self.conditions)
        action = f"{MODULES[self.module]} {'on' if self.turns_on else 'off'}"
        return f"{self.priority}: {f'if {tests} then' if tests else 'always'} {action}"

    @cached_property
    def compiled(self) -> bytes:
        """As a `RULE` record."""
        tests = [condition[1:] for condition in self.conditions]
        padding = [(0, 0, 0)] * (MAX_CONDITIONS - len(tests))
        return np.array((self.module, self.turns_on, len(tests), tests + padding), RULE).tobytes()


def parse_policy(text: str, source: str = "rules") -> list[Rule]:
    """The rules by priority. `#` starts a comment, and `;` may stand for a line break."""
    rules: list[Rule] = []
    for number, line in enumerate(text.splitlines(), 1):
        for sentence in filter(str.strip, line.partition("#")[0].split(";")):
            if len(rules) == MAX_RULES:
                raise file_error(source, number, f"too many rules: the limit is {MAX_RULES}")
            try:
                rules.append(_parse_rule(sentence))
            except InputError as error:
                raise file_error(source, number, str(error)) from None
    return sorted(rules, key=lambda rule: rule.priority)


@lru_cache(maxsize=4096)
def _parse_rule(sentence: str) -> Rule:
    sentence = " ".join(sentence.translate(_SIGNS).split())
    if len(sentence) > MAX_LINE:
        raise InputError(f"too long: the limit for a rule is {MAX_LINE} characters")
    if not (parts := _RULE.fullmatch(sentence)):
        raise InputError(f"expected a rule such as {EXAMPLE!r}, or # before a comment, not {sentence!r:.80}")
    tests = re.split(" and ", parts["conditions"], flags=re.I) if parts["conditions"] else []
    if len(tests) > MAX_CONDITIONS:
        raise InputError(f"too many conditions: the limit for a rule is {MAX_CONDITIONS}")
    module = _index("module", parts["module"], MODULES)
    conditions = tuple(map(_parse_condition, tests))
    return Rule(int(parts["priority"] or 1), conditions, module, parts["switch"].lower() == "on")


def _parse_condition(text: str) -> Condition:
    if parts := _STATE.fullmatch(text):
        state = parts[2].lower()
        kind, names, first = (
            ("module", MODULES, FIRST_MODULE) if state in ("on", "off") else ("observation", OBSERVATIONS, 0)
        )
        index = _index(kind, parts[1], names)
        return Condition(f"{names[index]} is {state}", first + index, *_RANGES[state])
    if not (parts := _COMPARISON.fullmatch(text)):
        forms = "'NearestGhost < 12.5', 'NearestEdGhost is absent' or 'ToDot is on'"
        raise InputError(f"expected conditions such as {forms}, joined by 'and', not {text!r:.80}")
    index, sign, limit = _index("observation", parts[1], OBSERVATIONS), parts[2], float(parts[3])
    beyond = math.inf if sign[0] == ">" else -math.inf
    edge = limit if "=" in sign else math.nextafter(limit, beyond)
    return Condition(f"{OBSERVATIONS[index]} {sign} {parts[3]}", index, min(edge, beyond), max(edge, beyond))


def _index(kind: str, name: str, names: Sequence[str]) -> int:
    try:
        return [known.lower() for known in names].index(name.lower())
    except ValueError:
        raise unknown_name(kind, name, names) from None
