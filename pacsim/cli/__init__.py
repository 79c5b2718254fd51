"""The `pacsim` command. Each game's `play` command is the file of its name."""

import atexit
import gc
import importlib
import importlib.util
import sys

import typer

from pacsim.cli import listing, projects, replays
from pacsim.core.errors import PacsimError
from pacsim.games import NAMES

app = typer.Typer(
    help="A game-AI lab.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
play = typer.Typer(help="Play games and print their scores.", no_args_is_help=True)
app.add_typer(play, name="play")
for name in NAMES:
    if importlib.util.find_spec(f"{__name__}.{name}"):
        play.command(name)(importlib.import_module(f"{__name__}.{name}").play)
app.command("list")(listing.list_all)
app.command()(replays.replay)
app.command()(projects.reproduce)
app.command()(projects.originals)
app.command()(projects.init)


def main(arguments: list[str] | None = None) -> None:
    gc.set_threshold(100_000)  # importing Numba and pandas makes a million objects, and little garbage
    atexit.register(gc.freeze)  # or Python's last collection visits all of Numba, for nothing
    try:
        app(arguments, prog_name="pacsim")
    except PacsimError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(1)
