"""`pacsim play platformer`."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from pacsim.cli.play import AgentOption, Csv, Games, Gif, Jobs, Record, Seed, play_games, print_summary

if TYPE_CHECKING:
    import pandas as pd


def play(
    agent: AgentOption = "astar",
    level: Annotated[
        str | None, Option(help="A level file, a folder of them (-n is then per level), or meadow.")
    ] = None,
    difficulty: Annotated[int, Option(help="Of the level generated from each seed.")] = 5,
    max_difficulty: Annotated[int, Option(help="Draw each level's difficulty, up to this.")] = 0,
    length: Annotated[int, Option(help="Columns in a generated level.")] = 320,
    time_limit: Annotated[int, Option(help="Game seconds of 15 ticks; 0 is 200, or more if long.")] = 0,
    mode: Annotated[str, Option(help="How the hero starts: small, large or fire.")] = "fire",
    games: Games = 1,
    seed: Seed = 0,
    jobs: Jobs = None,
    csv: Csv = None,
    gif: Gif = None,
    record: Record = None,
) -> None:
    """The side-scrolling platformer."""
    from pacsim.games.platformer import Game

    generated = {"difficulty": difficulty, "max_difficulty": max_difficulty, "length": length}
    game = Game().with_settings({"level": level, "time_limit": time_limit, "mode": mode, **generated})
    play_games(game, agent, games, seed, jobs, csv, gif, record, _report)


def _report(results: "pd.DataFrame") -> None:
    print_summary(results)
    finished = results[results["won"] == 1]
    pace = f", {(finished['ticks'] - finished['par']).mean():,.0f} ticks over par" if len(finished) else ""
    print(f"Finished {len(finished):,} of {len(results):,}{pace}; {results['hits'].sum():,} hits in all")
