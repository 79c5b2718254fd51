"""Reading and writing users' files: bounded text in, atomic files out, and versioned JSON documents."""

import json
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

from pacsim.core.errors import file_error

FilePath: TypeAlias = str | os.PathLike[str]

MEGABYTE = 2**20


def is_file(path: FilePath) -> bool:
    """Unlike `Path.is_file`, false for text that no file could be named, such as a long program."""
    return os.path.isfile(os.path.expanduser(path))  # noqa: PTH111, PTH113


def is_folder(path: FilePath) -> bool:
    return os.path.isdir(os.path.expanduser(path))  # noqa: PTH111, PTH112


def text_files(folder: FilePath) -> list[Path]:
    """A folder's visible `.txt` files, in the order of their names: 2 before 10, in any letter case."""
    files = [file for file in Path(folder).expanduser().glob("[!.]*") if file.suffix.lower() == ".txt"]
    return sorted(
        files, key=lambda file: (re.sub("[0-9]+", lambda n: n[0].zfill(20), file.name.lower()), file)
    )


def read_text(path: FilePath, max_bytes: int = 4 * MEGABYTE) -> str:
    file = Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for a name such as ~draft.txt
    try:
        if file.stat().st_size > max_bytes:
            raise file_error(path, None, f"too large: the limit is {max_bytes / MEGABYTE:g} MB")
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise file_error(path, None, "not UTF-8 text; save it again as UTF-8") from None
    except OSError as error:
        raise file_error(path, None, f"cannot be read ({error.strerror})") from None


@contextmanager
def replacing(path: FilePath) -> Iterator[Path]:
    """Yields a scratch path that becomes `path` once written, so no reader or kill ever meets half a file."""
    target = Path(path).expanduser().resolve()
    if target.exists() and not target.is_file():
        raise file_error(path, None, "cannot be written (it is not an ordinary file)")
    scratch = target.with_name(f".{uuid.uuid4().hex[:12]}-{target.name}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise file_error(path, None, f"cannot be written ({error.strerror})") from None


def check_writable(path: FilePath) -> None:
    """Raises now what writing would raise later, after the work is done."""
    with suppress(_Abandoned), replacing(path) as scratch:
        scratch.touch()
        raise _Abandoned


class _Abandoned(Exception):
    """Leaves `replacing` without replacing."""


def write_text(path: FilePath, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


def write_document(
    path: FilePath, kind: str, version: int, body: dict[str, Any], indent: int | None = 1
) -> None:
    document = {"format": f"pacsim-{kind}", "version": version, **body}
    write_text(path, json.dumps(document, indent=indent, ensure_ascii=False) + "\n")


def read_document(path: FilePath, kind: str, version: int, fields: dict[str, type]) -> dict[str, Any]:
    """A JSON document of this kind, no newer than `version`, that has each of `fields` with its type."""
    text = read_text(path, max_bytes=256 * MEGABYTE)
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"not valid JSON ({error.msg})" if text.strip() else "the file is empty"
        raise file_error(path, error.lineno, cause) from None
    except (RecursionError, ValueError):
        raise file_error(path, None, "nested too deeply, or holds a number that is too long") from None
    if not isinstance(document, dict) or document.get("format") != f"pacsim-{kind}":
        raise file_error(path, None, f'not a pacsim {kind} file: it lacks "format": "pacsim-{kind}"')
    for name, expected in {"version": int, **fields}.items():
        if not isinstance(document.get(name), expected):
            raise file_error(path, None, f'"{name}" is missing or is not of type {expected.__name__}')
        if document["version"] > version:
            raise file_error(path, None, f"format version {document['version']} needs a newer pacsim")
    return document
