"""pacsim: a game-AI lab. The games are in `pacsim.games`; the rest of the public surface is here."""

import importlib
from typing import Any

# Each name is imported at first use, so that `import pacsim` does not wait for Numba, pandas or Matplotlib.
_HOMES = {
    "AgentError": "core.errors",
    "InputError": "core.errors",
    "PacsimError": "core.errors",
    "Stepper": "viz.watch",
    "Study": "experiment.study",
    "Table": "experiment.export",
    "compare": "viz.comparison",
    "compiled": "core.compiled_agent",
    "evaluate": "experiment.evaluate",
    "export": "experiment.export",
    "human_games": "experiment.humans",
    "kernel": "core.compile",
    "load_replay": "experiment.replay",
    "load_result": "experiment.store",
    "parameter": "core.parameters",
    "play": "viz.human",
    "record": "experiment.replay",
    "remember": "experiment.store",
    "search": "experiment.search",
    "tune": "experiment.tune",
    "watch": "viz.watch",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'pacsim' has no attribute {name!r}")
    return getattr(importlib.import_module(f"pacsim.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
