"""Runs a user's agent file, and keeps what it imports apart from any other file's."""

import inspect
import sys
import types
from pathlib import Path
from typing import Any

from pacsim.core.errors import file_error
from pacsim.core.files import read_text


def run_script(path: Path) -> dict[str, Any]:
    """Run a user's file afresh, so that edits count. As with any script, it may import its neighbours."""
    source, folder = read_text(path), str(path.expanduser().resolve().parent)
    module = types.ModuleType(f"_agent_script_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up while they are defined
    before = set(sys.modules) - {module.__name__}
    sys.path.insert(0, folder)
    try:
        exec(compile(source, path, "exec"), vars(module))
    except SyntaxError as error:
        raise file_error(error.filename or path, error.lineno, f"SyntaxError: {error.msg}") from None
    except Exception as error:
        lines = [frame.lineno for frame in inspect.trace(0) if frame.filename == str(path)]
        raise file_error(path, lines[-1] if lines else None, f"{type(error).__name__}: {error}") from error
    finally:
        sys.path.remove(folder)
        _forget_script(folder, set(sys.modules) - before)
        sys.modules.pop(module.__name__, None)
    return vars(module)


def _forget_script(folder: str, imported: set[str]) -> None:
    """Its neighbours are read afresh next time too, and cannot stand in for another script's of that name."""
    for name in imported:
        file = Path(getattr(sys.modules[name], "__file__", None) or "")
        root = name.partition(".")[0]
        if root != "pacsim" and (
            file == Path(folder, f"{root}.py") or file.is_relative_to(Path(folder, root))
        ):
            del sys.modules[name]
    if folder not in sys.path:
        sys.path.append(folder)  # for imports inside its functions
