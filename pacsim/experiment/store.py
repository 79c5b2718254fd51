"""Tables of results on disk, each with a record of how it was made."""

import gzip
import json
import os
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd

from pacsim.core.errors import InputError, file_error
from pacsim.core.files import FilePath, replacing
from pacsim.core.folders import cache_folder
from pacsim.experiment.fingerprint import fingerprint
from pacsim.experiment.logbook import Logbook, noting, open_book
from pacsim.experiment.project import FRESH_VARIABLE
from pacsim.experiment.provenance import Provenance, parameters, versions

FORMAT, VERSION = "pacsim-result", 1
_PLAIN_KINDS = "biuf"


def remember(function: Callable[..., pd.DataFrame], /, *arguments: Any, **keywords: Any) -> pd.DataFrame:
    """`function(*arguments, **keywords)`, from the store if it was run on the same inputs and code before.

    The table's `attrs["made"]` says how it was made.
    """
    call = Call(function, arguments, keywords)
    return call.compute() if (table := call.recall()) is None else table


class Call:
    """A function with its arguments, and the key under which its result is stored."""

    def __init__(self, function: Callable[..., pd.DataFrame], arguments: Any, keywords: dict[str, Any]):
        self.function, self.arguments, self.keywords = function, arguments, keywords
        self.key = fingerprint(function, arguments, keywords)
        self.file = cache_folder() / "results" / f"{self.key}.json.gz"

    def recall(self, file: Path | None = None) -> pd.DataFrame | None:
        """Its result, if that is what the file holds. By default the file is the store's own."""
        file = file or self.file
        try:
            if not self.key or file.stat().st_mtime < float(os.environ.get(FRESH_VARIABLE, "-inf")):
                return None
            table = load_result(file)
        except (OSError, InputError):
            return None  # absent or damaged, and it can be made again
        return _noted(table) if table.attrs["made"].get("key") == self.key else None

    def compute(self) -> pd.DataFrame:
        given = parameters(self.function, self.arguments, self.keywords)
        with noting(Logbook()) as book:
            table = self.function(*self.arguments, **self.keywords)
        if not isinstance(table, pd.DataFrame):
            kind = type(table).__name__
            raise InputError(f"Only a DataFrame can be stored, and {self.function!r:.60} gave {kind}.")
        made = {"key": self.key, **given, "played": book.played(), "versions": versions()}
        # Through the file format even when fresh, so that a first run and a second return the same table.
        table = _as_table(json.loads(_as_json(table, made)))
        if self.key:
            save_result(table, self.file)
        return _noted(table)


def _noted(part: pd.DataFrame) -> pd.DataFrame:
    """A result that is being computed rests on the games of its parts, be they fresh or recalled."""
    if book := open_book():
        book.merge(part.attrs["made"]["played"])
    return part


def save_result(table: pd.DataFrame, path: FilePath) -> None:
    text = _as_json(table, table.attrs.get("made", {}))
    with replacing(path) as scratch:
        scratch.write_bytes(gzip.compress(text.encode(), compresslevel=6, mtime=0))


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
    table.attrs = {"made": Provenance(document["made"])}
    return table
