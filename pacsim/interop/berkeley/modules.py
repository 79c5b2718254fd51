"""Makes the API importable under the contest's module names, in camelCase and in snake_case.

This changes `sys.modules` for good, so it is for a team's own process only.
"""

import importlib
import inspect
import re
import runpy
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from pacsim.interop.berkeley.api import (
    capture,
    capture_agents,
    distance_calculator,
    game,
    grid,
    layout,
    state_data,
    util,
)

# What each module offers. The contest's modules import one another's names, and teams rely on that.
_CONTENTS = {
    "util": [util],
    "game": [util, game, grid, state_data],
    "layout": [util, grid, layout],
    "distanceCalculator": [util, distance_calculator],
    "capture": [util, game, grid, state_data, capture],
    "captureAgents": [util, game, capture_agents],
    "captureGraphicsDisplay": [],
}
_LIBRARIES = ("heapq", "inspect", "os", "random", "sys", "time", "traceback")

_INSTANCE_FIELDS = {
    game.AgentState: ("isPacman", "scaredTimer", "numCarrying", "numReturned"),
    layout.Layout: ("totalFood", "numGhosts"),
    state_data.GameStateData: ("scoreChange",),
    capture.GameState: ("agentDistances",),
}


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z]", lambda capital: "_" + capital[0].lower(), name)


@cache
def install(team_folder: Path) -> None:
    package = sys.modules["contest"] = ModuleType("contest")
    package.__path__ = []
    modules = {name: _module(name, sources) for name, sources in _CONTENTS.items()}
    for name, module in modules.items():
        for spelling in (name, snake_case(name)):
            sys.modules[spelling] = sys.modules[f"contest.{spelling}"] = module
            setattr(package, spelling, module)
    for name in ("capture", "captureAgents"):
        vars(modules[name]).update(util=modules["util"], distanceCalculator=modules["distanceCalculator"])
        vars(modules[name])["distance_calculator"] = modules["distanceCalculator"]
    vars(modules["capture"])["compute_noisy_distance"] = capture.noisyDistance
    vars(modules["captureGraphicsDisplay"])["PacmanGraphics"] = type("PacmanGraphics", (), {})
    vars(modules["util"])["__getattr__"] = _additions_to(team_folder / "util.py")


def _module(name: str, sources: list[ModuleType]) -> ModuleType:
    module = ModuleType(name)
    vars(module).update({library: importlib.import_module(library) for library in _LIBRARIES})
    for source in sources:
        for key, value in vars(source).items():
            if source is capture and key.isupper():
                setattr(module, key, value)
            elif getattr(value, "__module__", None) == source.__name__ and not key.startswith("_"):
                setattr(module, key, value)
                if inspect.isclass(value):
                    _add_snake_case(value)
                elif snake_case(key) != key:
                    setattr(module, snake_case(key), _respelt(value))
    return module


def _additions_to(own_util: Path) -> Callable[[str], Any]:
    """Students add helpers to their copy of util.py. Names that ours lacks are looked for there."""
    contents = cache(lambda: runpy.run_path(str(own_util)) if own_util.is_file() else {})

    def look_up(name: str) -> Any:
        if name.startswith("__") or name not in contents():
            raise AttributeError(f"module 'util' has no attribute {name!r}")
        return contents()[name]

    return look_up


def _add_snake_case(kind: type) -> None:
    for name in (*vars(kind), *_INSTANCE_FIELDS.get(kind, ())):
        if (spelling := snake_case(name)) == name:
            continue
        member = vars(kind).get(name)
        if isinstance(member, staticmethod):
            setattr(kind, spelling, member)
        elif inspect.isfunction(member):
            setattr(kind, spelling, _respelt(member))
        elif kind is not capture_agents.CaptureAgent:  # a camelCase team may use such a name for its own ends
            setattr(kind, spelling, _alias(name))


def _respelt(function: Any) -> FunctionType:
    """The same function with snake_case keyword arguments. Unlike a wrapper, it costs nothing to call."""
    code = function.__code__
    names = {part: tuple(map(snake_case, getattr(code, part))) for part in ("co_varnames", "co_cellvars")}
    return FunctionType(
        code.replace(**names), function.__globals__, None, function.__defaults__, function.__closure__
    )


def _alias(name: str) -> property:
    return property(lambda self: getattr(self, name), lambda self, value: setattr(self, name, value))


def speak_snake_case() -> None:
    """Have the base agent call and keep what a snake_case team overrides and reads."""
    base: Any = capture_agents.CaptureAgent
    base.chooseAction = lambda self, state: self.choose_action(state)
    kinds: Any = (grid.Grid, game.AgentState)
    for kind in kinds:
        kind.__init__ = _respelt(kind.__init__)
    base.observation_history = _alias("observationHistory")
    base.agents_on_team, base.time_for_computing = _alias("agentsOnTeam"), _alias("timeForComputing")
