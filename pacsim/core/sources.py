"""Digests of the package's own files, which tell when compiled code or a stored result is out of date."""

import ast
import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pacsim.core import LOADED_AT

PACKAGE = Path(__file__).resolve().parent.parent


def module_digest(path: Path) -> str:
    """Changes with a module's text, or that of any pacsim module it imports, however indirectly."""
    reached, waiting = set(), [path]
    while waiting:
        if (source := waiting.pop()) not in reached:
            reached.add(source)
            waiting.extend(_imported_files(source))
    return _digest(reached)


@cache
def folder_digest(folder: str) -> str:
    """Changes with any code, map or champion under a folder of the package, such as `games/ctf`."""
    files = (PACKAGE / folder).rglob("[!.]*")
    return _digest(path for path in files if path.is_file() and "__pycache__" not in path.parts)


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(paths, key=Path.as_posix):
        digest.update(path.name.encode() + b"\0" + _content(path))
    return digest.hexdigest()[:20]


@cache
def _content(path: Path) -> bytes:
    # Code saved since this process began may not be what it runs, so no other may reuse its work.
    edited = path.suffix == ".py" and path.stat().st_mtime > LOADED_AT
    return path.read_bytes() + (f"\n# {LOADED_AT}".encode() if edited else b"")


def forget_contents() -> None:
    """Read the files afresh from now on, because a module is being reloaded."""
    for remembering in (_content, _imported_files, folder_digest):
        remembering.cache_clear()


@cache
def _imported_files(path: Path) -> tuple[Path, ...]:
    files: list[Path | None] = []
    for statement in ast.parse(_content(path)).body:
        if isinstance(statement, ast.Import):
            files += [_file_of(alias.name) for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and (module := statement.module):
            files += [_file_of(f"{module}.{alias.name}") or _file_of(module) for alias in statement.names]
    return tuple(file for file in files if file)


def _file_of(module: str) -> Path | None:
    root, *parts = module.split(".")
    if root != PACKAGE.name:
        return None
    base = PACKAGE.joinpath(*parts)
    return next((path for path in (base / "__init__.py", base.with_suffix(".py")) if path.is_file()), None)
