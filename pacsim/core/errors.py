"""Errors that are the user's to mend. The command line prints them without a traceback."""

import difflib
from collections.abc import Iterable
from os import PathLike


class PacsimError(Exception):
    """Anything pacsim can explain in a sentence."""


class InputError(PacsimError, ValueError):
    """A bad parameter, name or file."""


class AgentError(PacsimError):
    """An agent raised, or gave an answer that the game does not allow."""


class IllegalAnswer(Exception):
    """Raised in compiled code, which cannot word a message."""

    def __str__(self) -> str:
        return f"it answered {self.args[0]}, which is not a legal move"


def file_error(path: str | PathLike[str], line: int | None, cause: str) -> InputError:
    return InputError(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")


def unknown_name(kind: str, name: object, known: Iterable[object]) -> InputError:
    choices = [str(choice) for choice in known]
    spellings = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(str(name).lower(), spellings, n=1)
    hint = f" Did you mean {spellings[close[0]]!r}?" if close else ""
    listing = f"Choose from: {', '.join(choices)}." if choices else "There are none."
    return InputError(f"Unknown {kind} {name!r}.{hint} {listing}")
