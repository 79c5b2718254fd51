"""`pacsim replay`."""

from pathlib import Path

import pacsim
from pacsim.cli.play import Gif


def replay(file: Path, gif: Gif = None) -> None:
    """Play a saved game again and print its result. To watch it, use pacsim.watch(FILE) in a notebook."""
    loaded = pacsim.load_replay(file)
    result = ", ".join(f"{name} {value:g}" for name, value in loaded.result.items())
    print(f"{loaded.label} at {loaded.game.name}, seed {loaded.seed}: {result}")
    if gif:
        loaded.save_gif(gif)
