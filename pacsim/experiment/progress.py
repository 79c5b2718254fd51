"""The one progress bar: a widget in a notebook, a line in a terminal, and nothing for short work."""

from typing import Any

from pacsim.core.interrupt import stop_signal


def progress_bar(total: float | None, label: str, unit: str, shown: bool = True) -> Any:
    from tqdm.auto import tqdm

    nested = stop_signal.get() is not None
    # disable=None turns a text bar off where stderr is no terminal.
    return tqdm(
        total=total,
        desc=label,
        unit=unit,
        delay=1,
        leave=False,
        disable=None if shown and not nested else True,
    )
