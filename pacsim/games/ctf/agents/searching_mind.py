"""What both searching teams keep in mind."""

from typing import Any

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.core.rng import RNG
from pacsim.core.seat import mind
from pacsim.games.ctf.agents.defender import DEFENDER
from pacsim.games.ctf.agents.evaluation import JUDGE, take_stock
from pacsim.games.ctf.state import MOVE_COUNT, STATE


def searching_mind(**fields: Any) -> np.dtype:
    last_attack = record(sight=STATE, rng=RNG)
    return mind(
        judge=JUDGE, defender=DEFENDER, last_attack=last_attack, values=(np.float64, MOVE_COUNT), **fields
    )


@inline
def begin_attack(sight: Record, board: Record, mind: Record) -> None:
    take_stock(mind.judge, sight, board)
    copy_record(mind.last_attack.sight, sight)
    copy_record(mind.last_attack.rng, mind.rng)
