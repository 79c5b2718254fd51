"""`pacsim play minepac`."""

from typing import Annotated

from typer import Option

from pacsim.cli.play import AgentOption, Csv, Games, Gif, Jobs, Record, Seed, play_games


def play(
    agent: AgentOption = "string",
    maze: Annotated[str, Option(help="maze1, maze2, rooms or a text file.")] = "maze1",
    noise: Annotated[float, Option(help="Scales falls, late zombies and absent zombies; 0 is none.")] = 1.0,
    settings: Annotated[str, Option(help="Other settings of the game, as in fall=0.01,seconds=60.")] = "",
    games: Games = 1,
    seed: Seed = 0,
    jobs: Jobs = None,
    csv: Csv = None,
    gif: Gif = None,
    record: Record = None,
) -> None:
    """Diamonds and zombies on corridors over lava."""
    from pacsim.core.specs import parse_options
    from pacsim.games.minepac import Game

    game = Game(maze=maze, noise=noise).with_settings(parse_options(settings))
    play_games(game, agent, games, seed, jobs, csv, gif, record)
