"""Where pacsim keeps things between runs."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """Compiled code, stored results and checkpoints: all of it can be made again."""
    return Path(os.environ.get("PACSIM_CACHE") or platformdirs.user_cache_dir("pacsim"))


def data_folder() -> Path:
    """What cannot be made again, such as games that people played."""
    return Path(os.environ.get("PACSIM_DATA") or platformdirs.user_data_dir("pacsim"))
