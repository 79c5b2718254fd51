"""`pacsim play mspacman`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from pacsim.cli.play import AgentOption, Csv, Games, Gif, Jobs, Record, Seed, play_games


def play(
    agent: AgentOption = "ca",
    ghosts: Annotated[str, Option(help="The ghost team, given like an agent.")] = "random",
    mazes: Annotated[Path | None, Option(help="A folder of mazes, or one maze file.")] = None,
    rules: Annotated[str, Option(help="2012, four-mazes or 16-levels.")] = "2012",
    lives: Annotated[int, Option(help="Lives at the start.")] = 3,
    games: Games = 1,
    seed: Seed = 0,
    jobs: Jobs = None,
    csv: Csv = None,
    gif: Gif = None,
    record: Record = None,
) -> None:
    """Ms. Pac-Man against a team of ghosts."""
    from pacsim.games.mspacman import Game

    game = Game(ghosts=ghosts, mazes=mazes, rules=rules, lives=lives)
    play_games(game, agent, games, seed, jobs, csv, gif, record)
