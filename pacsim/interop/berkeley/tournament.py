"""A round robin: every team against every other, on each board from both colours."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import combinations
from pathlib import Path

import pandas as pd

from pacsim.core.agent import Agent
from pacsim.core.errors import InputError, file_error
from pacsim.core.files import FilePath
from pacsim.core.specs import AgentLike, resolve
from pacsim.experiment.evaluate import evaluate
from pacsim.experiment.parallel import Workers
from pacsim.experiment.progress import progress_bar
from pacsim.experiment.statistics import proportion_interval
from pacsim.games.ctf import TEAM, Game
from pacsim.interop.berkeley.team_file import TeamFile

_OFFERS_A_FACTORY = re.compile(
    rb"^(?:\xef\xbb\xbf)?(?:def +|from .+ import .*)?\b(?:createTeam|create_team)\b", re.M
)
_USUAL_NAMES = ("myTeam.py", "my_team.py")


def find_teams(folder: FilePath, muted: bool = False) -> dict[str, TeamFile]:
    """The team files in a folder, and one from each subfolder, which gives it its name.

    One that cannot even be loaded will forfeit its games, and so not hold up the others.
    """
    root = Path(folder).expanduser()
    if not root.is_dir():
        raise file_error(folder, None, "there is no such folder")
    paths = {path.stem: path for path in sorted(root.glob("*.py")) if _is_team(path)}
    for subfolder in sorted(root.glob("[!.]*/")):
        found = [path for path in sorted(subfolder.rglob("*.py")) if _is_team(path)]
        entries = [path for path in found if path.name in _USUAL_NAMES] or found
        for path in entries:
            is_plain = len(entries) == 1 and subfolder.name not in paths
            paths[subfolder.name if is_plain else path.relative_to(root).with_suffix("").as_posix()] = path
    return {name: TeamFile(path=path, muted=muted, must_load=False) for name, path in paths.items()}


def _is_team(path: Path) -> bool:
    return path.is_file() and (path.name in _USUAL_NAMES or bool(_OFFERS_A_FACTORY.search(path.read_bytes())))


def round_robin(
    teams: FilePath | Mapping[str, AgentLike],
    game: Game | None = None,
    boards: int = 10,
    seed: int = 0,
    *,
    jobs: int | None = None,
) -> pd.DataFrame:
    """A row per game: `red`, `blue`, `seed`, the red-positive `score`, `ticks`, and which colour forfeited.

    `teams` is a folder, or teams by name. The game gives the layout and the rules.
    """
    entries: Mapping[str, AgentLike] = teams if isinstance(teams, Mapping) else find_teams(teams)
    if len(entries) < 2:
        raise InputError(f"A round robin needs two teams or more, but found: {', '.join(entries) or 'none'}.")
    pairings = list(combinations([(name, resolve(TEAM, team)) for name, team in entries.items()], 2))
    play = partial(_play_pairing, (game or Game()).with_settings({"colour": "both"}), boards, seed)
    with Workers(jobs) as workers, progress_bar(len(pairings), "round robin", "pairing") as bar:
        return pd.concat(workers.map(play, pairings, lambda _: bar.update()), ignore_index=True)


def _play_pairing(game: Game, boards: int, seed: int, pairing: tuple[tuple[str, Agent], ...]) -> pd.DataFrame:
    (name, team), (rival_name, rival) = pairing
    rows = evaluate(game.with_settings({"opponent": rival}), team, boards, seed, jobs=1, progress=False)
    is_red = rows["colour"] == "red"
    rival_colour = is_red.map({True: "blue", False: "red"})
    forfeit = rows["colour"].where(
        rows["forfeited"] == 1, rival_colour.where(rows["opponent_forfeited"] == 1, "")
    )
    return pd.DataFrame(
        {
            "red": is_red.map({True: name, False: rival_name}),
            "blue": is_red.map({True: rival_name, False: name}),
            "seed": rows["seed"],
            "score": rows["score"].where(is_red, -rows["score"]),
            "ticks": rows["ticks"],
            "forfeit": forfeit,
        }
    )


def standings(games: pd.DataFrame) -> pd.DataFrame:
    """A row per team, by points (3 a win, 1 a tie) and then mean lead. Win rates have 95% intervals."""
    sides = pd.concat(
        pd.DataFrame(
            {"team": games[colour], "lead": sign * games["score"], "forfeit": games["forfeit"] == colour}
        )
        for colour, sign in (("red", 1), ("blue", -1))
    )
    table = pd.DataFrame([_record(team, rows) for team, rows in sides.groupby("team")]).set_index("team")
    return table.sort_values(["points", "mean lead"], ascending=False, kind="stable")


def _record(team: object, rows: pd.DataFrame) -> dict[str, object]:
    won, tied, lost = rows["lead"] > 0, rows["lead"] == 0, rows["lead"] < 0
    return {
        "team": team,
        "points": 3 * won.sum() + tied.sum(),
        "won": won.sum(),
        "tied": tied.sum(),
        "lost": lost.sum(),
        "forfeited": rows["forfeit"].sum(),
        "mean lead": rows["lead"].mean(),
        "win rate": f"{proportion_interval(won):.0%}",
    }
