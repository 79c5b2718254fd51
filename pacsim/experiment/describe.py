"""Games, agents and other values as plain data for people to read. A map stands as its name and digest."""

import hashlib
import re
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from pacsim.core.agent import Agent
from pacsim.core.game import Game

MOST_ITEMS = 2000


def describe(value: Any) -> Any:
    """Nothing is cut short, except that a table or a very long sequence stands as its size and digest."""
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, Game):
        return describe_settings(value) | {"opponents": [describe(agent) for _, agent in value.opponents]}
    if isinstance(value, Agent):
        return {"agent": name_of(value), "settings": describe(value.settings())}
    if isinstance(value, pd.DataFrame | pd.Series):
        return f"a table of {len(value):,} rows, {_digest(value.to_csv())}"
    if isinstance(value, np.ndarray | np.generic):
        return describe(value.tolist())
    if isinstance(value, Mapping):
        return {str(key): describe(item) for key, item in value.items()}
    if type(value) in (list, tuple):
        items = [describe(item) for item in value]
        return items if len(items) <= MOST_ITEMS else f"{len(items):,} items, {_digest(repr(items))}"
    if isinstance(value, partial):
        return {"function": describe(value.func), "given": describe([*value.args, value.keywords])}
    text = getattr(value, "__name__", None) or re.sub(r" at 0x\w+", "", str(value))
    return f"a {type(value).__name__}, {_digest(text)}" if "\n" in text else text  # maps print as pictures


def name_of(agent: Agent) -> str:
    return getattr(agent, "name", type(agent).__name__)


def describe_settings(game: Game) -> dict[str, Any]:
    return {"game": game.name, "revision": game.revision, "settings": _without_maps(game.to_data())}


def _without_maps(data: Any) -> Any:
    """`to_data` writes a map as its name and text, or as its rows."""
    match data:
        case {"name": str(name), "text": str(text)}:
            return f"{name}, {_digest(text)}"
        case [str(), *_]:
            return _digest("\n".join(data))
        case dict():
            return {name: _without_maps(value) for name, value in data.items()}
        case list():
            return [_without_maps(value) for value in data]
    return describe(data)


def _digest(text: str) -> str:
    return "sha256:" + hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]
