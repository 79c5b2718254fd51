"""Plays an agent on a run of seeds."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd

from pacsim.core.agent import Agent
from pacsim.core.errors import InputError
from pacsim.core.game import Game
from pacsim.core.match import Match
from pacsim.core.parameters import whole_number
from pacsim.core.rng import MAX_SEED
from pacsim.core.specs import AgentLike, resolve
from pacsim.experiment.parallel import Workers
from pacsim.experiment.progress import progress_bar

MAX_GAMES = 100_000_000
_BATCHES_PER_JOB = 32


class _Batch(NamedTuple):
    seed: int
    games: int
    case: int


def evaluate(
    game: Game,
    agent: AgentLike,
    games: int = 100,
    seed: int = 0,
    *,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """A row for each game, on the seeds `seed`, `seed + 1`, ... and on each of the game's cases.

    `jobs` is how many cores to use, by default all; `cluster` is the address of a Dask scheduler to use
    instead. Neither changes the result.
    """
    player = resolve(checked_game(game).role, agent)
    cases = max(len(game.cases), 1)
    games = whole_number("games", games, 1, MAX_GAMES // cases)
    seed = whole_number("seed", seed, 0, MAX_SEED - MAX_GAMES)
    play = partial(_play, game, player)
    if remembers_games(game, player):
        jobs, cluster, play = 1, None, partial(_play_on, Match(game, player))
    if cluster is None:
        game.world  # noqa: B018 - built once here, and not by every thread
    with (
        Workers(jobs, runs_python(game, player), cluster) as workers,
        progress_bar(games * cases, player.label, "game", progress) as bar,
    ):
        parts = min(games, max(1, workers.jobs * _BATCHES_PER_JOB // cases))
        cuts = [games * part // parts for part in range(parts + 1)]
        batches = [_Batch(seed + a, b - a, case) for case in range(cases) for a, b in pairwise(cuts)]
        rows = workers.map(play, batches, lambda played: bar.update(len(played)))
    table = results_table(np.concatenate(rows))
    table.insert(0, "seed", np.tile(np.arange(seed, seed + games), cases))
    if game.cases:
        table.insert(0, game.case_column, np.repeat(game.cases, games))
    return table


def checked_game(game: Game) -> Game:
    if not isinstance(game, Game):
        raise InputError(f"The first argument must be a game, such as mspacman.Game(), not {game!r:.80}.")
    return game


def runs_python(game: Game, agent: Agent) -> bool:
    return agent.runs_python or any(opponent.runs_python for _, opponent in game.opponents)


def remembers_games(game: Game, agent: Agent) -> bool:
    return agent.remembers_games or any(opponent.remembers_games for _, opponent in game.opponents)


def results_table(rows: np.ndarray) -> pd.DataFrame:
    """An engine's rows in 64-bit columns, so that users' arithmetic on them cannot overflow."""
    names = rows.dtype.names or ()
    return pd.DataFrame(
        {name: rows[name].astype(float if rows[name].dtype.kind == "f" else np.int64) for name in names}
    )


def _play(game: Game, agent: Agent, batch: _Batch) -> np.ndarray:
    return _play_on(Match(game, agent), batch)


def _play_on(match: Match, batch: _Batch) -> np.ndarray:
    return match.play(batch.seed, batch.games, batch.case)
