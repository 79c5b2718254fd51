"""Tables of results on disk, each with a record of how it was made."""

import gzip
import inspect
import json
import platform
import zlib
from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd

from pacsim.core.errors import InputError, file_error
from pacsim.core.files import FilePath, replacing
from pacsim.core.folders import cache_folder
from pacsim.core.parameters import Configured
from pacsim.experiment.fingerprint import fingerprint, referenced_globals

FORMAT, VERSION = "pacsim-result", 1
_PLAIN_KINDS = "biuf"


def remember(function: Callable[..., pd.DataFrame], /, *arguments: Any, **keywords: Any) -> pd.DataFrame:
    """`function(*arguments, **keywords)`, from the store if it was run on the same inputs and code before.

    The table's `attrs` say how it was made.
    """
    return remember_from((), function, arguments, keywords)


def remember_from(
    other_files: Iterable[Path],
    function: Callable[..., pd.DataFrame],
    arguments: Any,
    keywords: dict[str, Any],
) -> pd.DataFrame:
    key = fingerprint(function, arguments, keywords)
    path = cache_folder() / "results" / f"{key}.json.gz"
    for candidate in [path, *other_files] if key else []:
        try:
            if (stored := load_result(candidate)).attrs.get("key") == key:
                return stored
        except InputError:
            continue  # absent or damaged, and it can be made again
    table = function(*arguments, **keywords)
    if not isinstance(table, pd.DataFrame):
        raise InputError(f"Only a DataFrame can be stored, and {function!r:.60} gave {type(table).__name__}.")
    # Through the file format even when fresh, so that a first run and a second return the same table.
    document = json.loads(_as_json(table, {"key": key, **_provenance(function, arguments, keywords)}))
    table = _as_table(document)
    if key:
        save_result(table, path)
    return table


def save_result(table: pd.DataFrame, path: FilePath) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(gzip.compress(_as_json(table, table.attrs).encode(), compresslevel=6, mtime=0))


def load_result(path: FilePath) -> pd.DataFrame:
    try:
        document = json.loads(gzip.decompress(Path(path).read_bytes()))
        if document["format"] != FORMAT:
            raise ValueError
        if document["version"] <= VERSION:
            return _as_table(document)
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError, TypeError, RecursionError):
        raise file_error(path, None, "not a pacsim result file, or a damaged one") from None
    except OSError as error:
        raise file_error(path, None, f"cannot be read ({error.strerror})") from None
    raise file_error(path, None, f"format version {document['version']} needs a newer pacsim")


def _as_json(table: pd.DataFrame, made: dict[Any, Any]) -> str:
    index = [name for name in table.index.names if name is not None]
    flat = table.reset_index(index) if index else table
    columns = [
        {
            "name": name,
            "type": str(column.dtype) if column.dtype.kind in _PLAIN_KINDS else None,
            "values": list(column),
        }
        for name, column in flat.items()
    ]
    document = {"format": FORMAT, "version": VERSION, "made": made, "index": index, "columns": columns}
    return json.dumps(document, separators=(",", ":"), default=_plain)


def _plain(value: Any) -> Any:
    if value is pd.NA:
        return None
    if not hasattr(value, "tolist"):
        raise InputError(f"A stored table may hold numbers, text and lists of them, not {value!r:.60}.")
    return value.tolist()


def _as_table(document: dict[str, Any]) -> pd.DataFrame:
    columns = {
        column["name"]: pd.Series(column["values"], dtype=column["type"]) for column in document["columns"]
    }
    table = pd.DataFrame(columns)
    table = table.set_index(document["index"]) if document["index"] else table
    table.attrs = document["made"]
    return table


def _provenance(function: Callable[..., Any], arguments: Any, keywords: dict[str, Any]) -> dict[str, Any]:
    used = referenced_globals(function) if inspect.isfunction(function) else {}
    settings = {
        k: v for k, v in used.items() if isinstance(v, int | float | str | range | list | tuple | Configured)
    }
    return {
        "function": getattr(function, "__name__", type(function).__name__),
        "arguments": [_brief(argument) for argument in arguments],
        "settings": {name: _brief(value) for name, value in {**settings, **keywords}.items()},
        "versions": {"python": platform.python_version()}
        | {n: version(n) for n in ("pacsim", "numba", "numpy")},
    }


def _brief(value: Any) -> str:
    return getattr(value, "__name__", None) or repr(value)[:300]
