"""Games that people played, kept as replays under their names."""

import re
import uuid
from pathlib import Path
from typing import Any

import pandas as pd

from pacsim.core.files import FilePath
from pacsim.core.folders import data_folder
from pacsim.core.game import Game
from pacsim.experiment.replay import Replay, describe_game, read_replay


def games_folder(game: Game, folder: FilePath | None) -> Path:
    return data_folder() / "games" / game.name if folder is None else Path(folder).expanduser()


def save_human_game(replay: Replay, folder: FilePath | None = None) -> Path:
    """Every game gets a file of its own, so a class can share one folder or merge several."""
    name = re.sub(r"\W+", "-", replay.label).strip("-")[:40] or "player"
    path = games_folder(replay.game, folder) / f"{name}-{uuid.uuid4().hex[:12]}.replay.json"
    replay.save(path)
    return path


def human_games(game: Game, folder: FilePath | None = None) -> pd.DataFrame:
    """A row for each saved game that had exactly these settings, maps and opponents."""
    wanted, rows = describe_game(game), []
    for path in sorted(games_folder(game, folder).glob("[!.]*.replay.json")):
        document: dict[str, Any] = read_replay(path)
        if all(document.get(name) == value for name, value in wanted.items()):
            rows.append(
                {
                    "player": document["agent"],
                    "seed": document["seed"],
                    **document["result"],
                    "file": path.name,
                }
            )
    table = pd.DataFrame(rows, columns=["player", "seed", *(game.engine.row.names or ()), "file"])
    return table.sort_values(["player", "seed"], ignore_index=True)
