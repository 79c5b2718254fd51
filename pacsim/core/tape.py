"""An agent that repeats recorded answers, which is how a saved game is played again."""

from dataclasses import dataclass, field

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import kernel
from pacsim.core.pointers import record_at
from pacsim.core.records import Record
from pacsim.core.seat import ANSWER, ANSWER_BYTES, Controller, mind


@kernel
def _repeat(sight: Record, board: Record, mind: Record) -> int:
    if mind.position == mind.end:
        return 0
    answer = record_at(mind.position, ANSWER).value
    mind.position += ANSWER_BYTES
    return answer


@dataclass(frozen=True, kw_only=True, eq=False)
class Tape(Agent):
    name = "tape"
    controller = Controller(_repeat, mind(position=np.int64, end=np.int64))
    answers: np.ndarray = field(repr=False)  # int64

    def prepare(self, mind: Record) -> None:
        mind.position = self.answers.ctypes.data
        mind.end = mind.position + self.answers.nbytes
