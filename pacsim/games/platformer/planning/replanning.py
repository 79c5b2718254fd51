"""The compiled half of a planner: its memory, and holding keys from one search to the next."""

from typing import Any

import numpy as np

from pacsim.core import seat
from pacsim.core.compile import inline
from pacsim.core.pointers import copy_record, record_at
from pacsim.core.records import Record
from pacsim.games.platformer.planning.tree import LIMITS, TREE, first_keys, plant
from pacsim.games.platformer.state import SIGHT, copy_state


def planner_mind(**fields: Any) -> np.dtype:
    # The tree is large, so it lies outside the mind, which is copied before each game.
    return seat.mind(
        limits=LIMITS, tree=np.int64, keys=np.int64, ticks_to_hold=np.int64, last_sight=SIGHT, **fields
    )


@inline
def still_holding(mind: Record) -> bool:
    if mind.ticks_to_hold == 0:
        return False
    mind.ticks_to_hold -= 1
    return True


@inline
def begin_search(mind: Record, sight: Record) -> Record:
    """The tree, planted at this sight."""
    copy_record(mind.last_sight.terrain, sight.terrain)
    copy_state(mind.last_sight.state, sight.state)
    tree = record_at(mind.tree, TREE)
    plant(tree, sight.state)
    return tree


@inline
def follow_search(mind: Record, tree: Record) -> int:
    mind.keys, mind.ticks_to_hold = first_keys(tree), mind.limits.hold - 1
    return mind.keys
