"""`pacsim play pursuit`."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from pacsim.cli.play import AgentOption, Csv, Games, Gif, Jobs, Record, Seed, play_games, print_summary

if TYPE_CHECKING:
    import pandas as pd


def play(
    agent: AgentOption = "planner",
    pursuers: Annotated[int, Option(help="1 or 2.")] = 1,
    settings: Annotated[str, Option(help="Other settings of the game, as in speed=3,reach=0.5.")] = "",
    games: Games = 1,
    seed: Seed = 0,
    jobs: Jobs = None,
    csv: Csv = None,
    gif: Gif = None,
    record: Record = None,
) -> None:
    """One evader against faster pursuers on an open plane."""
    from pacsim.core.specs import parse_options
    from pacsim.games.pursuit import Game

    game = Game(pursuers=pursuers).with_settings(parse_options(settings))
    play_games(game, agent, games, seed, jobs, csv, gif, record, _report)


def _report(results: "pd.DataFrame") -> None:
    from pacsim.experiment.statistics import proportion_interval

    print_summary(results)
    if len(results) > 1:
        print(f"Escaped in {proportion_interval(results['escaped']):.1%} of games")
