"""`pacsim list`."""

import inspect
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from pacsim.core.parameters import Configured
from pacsim.games import NAMES, game_class

if TYPE_CHECKING:
    from pacsim.core.agent import Role


def list_all(game: Annotated[str | None, Argument(help="Only this game.")] = None) -> None:
    """The games, their agents, and every parameter with its default."""
    for name in [game] if game else NAMES:
        kind = game_class(name)
        print(f"{name}: {_headline(kind)}")
        _print_parameters(kind, indent=4)
        roles = {role.noun: role for role in (kind.role, *(role for role, _ in kind().opponents))}
        for role in roles.values():
            _print_agents(role)
        print()


def _print_agents(role: "Role") -> None:
    from pacsim.core.specs import built_in, resolve

    print(f"  {role.noun}s")
    for name, source in built_in(role).items():
        if isinstance(source, Path):
            print(f"    {name}: a saved champion, with the parameters of {resolve(role, name).name}")
        else:
            print(f"    {name}: {_headline(source)}")
            _print_parameters(source, indent=8)


def _print_parameters(kind: type[Configured], indent: int) -> None:
    for name, each in kind.parameters().items():
        default = textwrap.shorten(str(each.default), 40, placeholder=" ...")
        print(f"{' ' * indent}{name}={default}  {each.doc} ({each.allowed})")


def _headline(kind: type) -> str:
    return " ".join((inspect.getdoc(kind) or "").split("\n\n")[0].split())
