"""Turns whatever a user gives as an agent into an `Agent`."""

import inspect
import re
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from pacsim.core.agent import Agent, Role
from pacsim.core.agent_files import load_agent
from pacsim.core.errors import InputError, unknown_name
from pacsim.core.files import is_file
from pacsim.core.python_agent import PythonAgent
from pacsim.core.scripts import run_script

AgentLike: TypeAlias = Agent | str | PathLike[str] | Callable[..., Any]
"""`name`, `name:key=value,...`, a saved agent's file, `file.py:function`, a Python callable or an `Agent`."""

_FILE_SPEC = re.compile(
    r"(?P<path>.+?\.(?:py|json))(?::(?P<function>\w+))?(?::(?P<options>.*))?", re.I | re.S
)


def resolve(role: Role, agent: AgentLike) -> Agent:
    if inspect.isclass(agent) and issubclass(agent, Agent):
        agent = agent()
    if isinstance(agent, Agent):
        return _checked(role, agent)
    if isinstance(agent, str | PathLike):
        return _from_text(role, str(agent).strip())
    if callable(agent):
        return PythonAgent(source=agent)
    raise InputError(f"The {role.noun} must be a name, a file, a function or a class, not {agent!r:.80}.")


def built_in(role: Role) -> dict[str, type[Agent] | Path]:
    """Every name that plays this role: agent classes, then shipped champions."""
    champions = sorted(role.champions.glob("*.json")) if role.champions else []
    return {**{agent.name: agent for agent in role.agents}, **{path.stem: path for path in champions}}


def parse_options(text: str | None) -> dict[str, str]:
    """`key=value,key=value` as a dictionary."""
    options: dict[str, str] = {}
    for option in filter(str.strip, (text or "").split(",")):
        key, equals, value = (part.strip() for part in option.partition("="))
        if not equals:
            raise InputError(f"Write each parameter as key=value, not {option.strip()!r}.")
        if key in options:
            raise InputError(f"The parameter {key} is given twice.")
        options[key] = value
    return options


def _checked(role: Role, agent: Agent) -> Agent:
    # Another side's controller would read the records wrongly, and compiled code does not check.
    shipped = [kind for kind in type(agent).__mro__ if kind.__module__.startswith("pacsim.games.")]
    if shipped and not isinstance(agent, tuple(role.agents)):
        raise InputError(f"{type(agent).__module__}.{type(agent).__name__} is not a {role.game} {role.noun}.")
    return agent


def _from_text(role: Role, text: str) -> Agent:
    name, _, options = text.partition(":")
    if found := built_in(role).get(name.strip().lower()):
        agent = load_agent(role, found) if isinstance(found, Path) else found()
        return agent.with_settings(parse_options(options))
    if spec := _FILE_SPEC.fullmatch(text):
        return _from_file(role, Path(spec["path"]), spec["function"], parse_options(spec["options"]))
    if is_file(name):
        return load_agent(role, name).with_settings(parse_options(options))
    raise unknown_name(role.noun, name, built_in(role))


def _from_file(role: Role, path: Path, function: str | None, options: dict[str, str]) -> Agent:
    if path.suffix.lower() == ".json":
        if function:
            raise InputError(f"Write each parameter as key=value, not {function!r}.")
        return load_agent(role, path).with_settings(options)
    if function is None:
        if role.load_script is None:
            raise InputError(f"Name the function or class to play, as in {path}:my_agent.")
        return role.load_script(path, options)
    defined = run_script(path)
    if function not in defined:
        raise unknown_name(f"function in {path}:", function, [k for k, v in defined.items() if callable(v)])
    return resolve(role, defined[function]).with_settings(options)
