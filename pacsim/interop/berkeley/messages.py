"""What passes between the game's process and a team's, over a pair of pipes that only they hold."""

import pickle
from typing import IO, Any, Literal, NamedTuple

GRACE_SECONDS = 0.5  # between each way of stopping a team that has hung and the next, harsher one


class Unusable(Exception):
    """The file is no team at all, or does not take the options that it was given."""


class Foul(Exception):
    """The team loses this game, for the reason given."""


class Reply(NamedTuple):
    outcome: Literal["done", "foul", "unusable", "gone"]
    value: Any  # the answer, or what went wrong
    seconds: float = 0.0
    printed: str = ""


def send(pipe: IO[bytes], *message: Any) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def receive(pipe: IO[bytes]) -> tuple[Any, ...]:
    return pickle.load(pipe)
