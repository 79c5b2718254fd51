"""The games. Each is a package with a `Game` class, imported when it is first asked for."""

import importlib
import pkgutil
from typing import TYPE_CHECKING

from pacsim.core.errors import unknown_name

if TYPE_CHECKING:  # `pacsim --help` need not wait for Numba
    from pacsim.core.game import Game

NAMES = tuple(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


def game_class(name: str) -> "type[Game]":
    if name not in NAMES:
        raise unknown_name("game", name, NAMES)
    return importlib.import_module(f"{__name__}.{name}").Game
