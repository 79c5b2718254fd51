"""Agents as readable, versioned files: how champions are saved and shipped."""

from collections.abc import Mapping
from typing import Any

from pacsim.core.agent import Agent, Role
from pacsim.core.errors import InputError, file_error, unknown_name
from pacsim.core.files import FilePath, read_document, write_document

VERSION = 1


def save_agent(role: Role, agent: Agent, path: FilePath, notes: Mapping[str, Any] | None = None) -> None:
    """Every parameter is written, so the file outlasts a change of defaults. Notes say how it was made."""
    if type(agent) not in role.agents:
        raise InputError(
            f"Only a built-in {role.noun} of {role.game} can be saved, and {agent.name} is not one."
        )
    body = {"game": role.game, "role": role.noun, "agent": agent.name, "parameters": agent.settings()}
    write_document(path, "agent", VERSION, {**body, "notes": dict(notes or {})})


def load_agent(role: Role, path: FilePath) -> Agent:
    document = read_document(
        path, "agent", VERSION, {"game": str, "role": str, "agent": str, "parameters": dict}
    )
    if (document["game"], document["role"]) != (role.game, role.noun):
        found = f"{document['game']} {document['role']}"
        raise file_error(path, None, f"this is a saved {found}, where a {role.game} {role.noun} is needed")
    classes = {agent.name: agent for agent in role.agents}
    try:
        if document["agent"] not in classes:
            raise unknown_name(role.noun, document["agent"], classes)
        return classes[document["agent"]]().with_settings(document["parameters"])
    except InputError as error:
        raise file_error(path, None, str(error)) from None
