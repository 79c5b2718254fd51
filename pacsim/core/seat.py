"""A seat is how a game reaches whoever plays one of its sides, without knowing who that is.

Every controller of every game is a kernel `decide(sight, board, mind) -> int`. The sight is what the side
may know now, the board is the map it is on, and the mind is the controller's own record: its parameters,
its memory and its random stream.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from pacsim.core.compile import entry_point, inline, kernel
from pacsim.core.pointers import call, call_python, copy_bytes, record_at
from pacsim.core.records import Record, blank, record
from pacsim.core.rng import FIRST_SEAT_STREAM, RNG, seed_stream

if TYPE_CHECKING:
    from pacsim.core.agent import Role

MAX_SEATS = 4
MAX_ASKS_PER_TICK = 8

SEAT = record(
    decide=np.int64,  # the controller's entry point
    mind=np.int64,
    fresh_mind=np.int64,  # what the mind is reset to before each game
    mind_size=np.int64,
    tape=np.int64,  # where the next answer is written down, or 0
    tape_end=np.int64,
)
ANSWER = record(value=np.int64)
ANSWER_BYTES = ANSWER.itemsize


def mind(**fields: Any) -> np.dtype:
    """The record type of a controller: its random stream, then these fields."""
    return record(rng=RNG, **fields)


BARE_MIND = mind()


class Controller(NamedTuple):
    decide: Callable[[Record, Record, Record], int]
    mind: np.dtype = BARE_MIND


class Player(NamedTuple):
    """A controller that is ready to sit down."""

    entry_point: int
    fresh_mind: Record
    keeps_alive: Any = None  # whatever the mind holds the address of
    blame: str = ""  # who to name if its compiled code raises


@inline
def ask(seat: Record, sight: Record, board: Record) -> int:
    """The seat's answer. It may be any int at all, so the game must check it before use."""
    answer = call(seat.decide, sight, board, seat.mind)
    if seat.tape < seat.tape_end:
        record_at(seat.tape, ANSWER).value = answer
        seat.tape += ANSWER_BYTES
    return answer


@kernel
def reset_mind(seat: Record, seed: int, seat_number: int) -> None:
    copy_bytes(seat.mind, seat.fresh_mind, seat.mind_size)
    seed_stream(record_at(seat.mind, RNG), seed, FIRST_SEAT_STREAM + seat_number)


@inline
def any_answer(sight: Record, board: Record, answer: int) -> bool:
    return True


CALLBACK_MIND = mind(function=np.int64, has_played=np.bool_)


@kernel
def ask_python(sight: Record, board: Record, mind: Record) -> int:
    return call_python(mind.function, sight, board)


def callback_player(role: "Role", answer: Callable[[int, int], int]) -> Player:
    """A player that is a Python function of the addresses of its sight and its board."""
    fresh = blank(CALLBACK_MIND)
    fresh.function = id(answer)
    return Player(entry_point(ask_python, role.sight, role.board, CALLBACK_MIND), fresh, answer)
