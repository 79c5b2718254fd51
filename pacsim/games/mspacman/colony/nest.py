"""The mind of the ant agent: two colonies, each with its habits, its pheromone and this tick's walks."""

import numpy as np

from pacsim.core.records import record
from pacsim.core.seat import mind
from pacsim.games.mspacman.chart import CHART
from pacsim.games.mspacman.safety import LOOKOUT
from pacsim.games.mspacman.state import MAX_NODES

KINDS = ("collector", "explorer")
COLLECTOR, EXPLORER = range(len(KINDS))

MAX_ANTS, MAX_LENGTH = 64, 250
INITIAL_PHEROMONE = 0.1

_TRAIL = record(
    pheromone=np.float32,
    appeal=np.float32,  # the heuristic, which holds for one launch
    appeal_launch=np.int32,
)
_WALK = record(
    worth=np.float64,  # of what the ant found
    quality=np.float64,  # that, and what it borrows from the other kind's pheromone
    steps=np.int64,
    legs=np.int64,
    died=np.bool_,
    moves=(np.int8, MAX_LENGTH),  # how it entered each corridor
)
_COLONY = record(
    evaporation=np.float32,
    deposit=np.float32,
    sampling=np.float64,
    borrowing=np.float64,
    best=np.int64,
    deaths=np.int64,
    walks=(_WALK, MAX_ANTS),
    trails=(_TRAIL, 4 * MAX_NODES),  # by `way_in`: one for each direction of each corridor
)

NEST = mind(
    ants=np.int64,
    length=np.int64,
    ghost_worth=np.float64,
    danger=np.int64,
    panic=np.float64,
    launch=np.int32,  # counts ticks
    walker=np.int64,  # counts ants
    pill_worth=np.float64,
    any_edible=np.bool_,
    nearest_hunter=np.int64,  # in steps
    nearest_pill=np.int64,  # its node
    followed=np.int64,  # the kind
    running_totals=(np.float64, 4),
    lookout=LOOKOUT,
    visitor=(np.int64, MAX_NODES),  # the last ant at each junction
    chart=CHART,
    colonies=(_COLONY, len(KINDS)),
)
