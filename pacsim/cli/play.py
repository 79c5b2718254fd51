"""What every `pacsim play` command shares. Games are imported inside commands, to keep start-up short."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from pacsim.core.files import check_writable, write_text

if TYPE_CHECKING:
    import pandas as pd

    from pacsim.core.game import Game
    from pacsim.core.specs import AgentLike

AgentOption = Annotated[
    str, Option("--agent", "-a", help="name, name:key=value,..., a saved agent's file, or file.py:function")
]
Games = Annotated[int, Option("--games", "-n", help="How many games to play.")]
Seed = Annotated[int, Option(help="The first game's seed; the rest follow it.")]
Jobs = Annotated[int | None, Option(help="Cores to use. By default, all.")]
Csv = Annotated[Path | None, Option(help="Write a row per game to this file.")]
Gif = Annotated[Path | None, Option(help="Animate the first game in this file.")]
Record = Annotated[Path | None, Option(help="Save the first game as a replay in this file.")]


def print_summary(results: "pd.DataFrame") -> None:
    from pacsim.experiment.export import Table

    if len(results) <= 20:
        print(Table(results.astype({"seed": str})))
    if len(results) > 1:
        from pacsim.experiment.statistics import mean_interval

        score, ticks = results["score"], results["ticks"].mean()
        print(f"Mean score of {len(results):,} games, with its 95% interval: {mean_interval(score)}")
        print(f"SD {score.std():,.1f}, min {score.min():,g}, max {score.max():,g}; {ticks:,.0f} ticks a game")


def play_games(
    game: "Game",
    agent: "AgentLike",
    games: int,
    seed: int,
    jobs: int | None,
    csv: Path | None,
    gif: Path | None,
    record: Path | None = None,
    report: Callable[["pd.DataFrame"], None] = print_summary,
) -> "pd.DataFrame":
    """Play, report, and write the files asked for, which are checked before any time is spent."""
    import pacsim
    from pacsim.core.specs import resolve

    player = resolve(game.role, agent)
    for path in filter(None, (csv, gif, record)):
        check_writable(path)
    results = pacsim.evaluate(game, player, games, seed, jobs=jobs)
    report(results)
    if csv:
        write_text(csv, pacsim.Table(results).to_csv())
    if gif or record:
        replay = pacsim.record(game, player, seed)
        if record:
            replay.save(record)
        if gif:
            replay.save_gif(gif)
    return results
