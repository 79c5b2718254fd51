"""What the champion remembers, and the scratch space of one decision. Times count a member's own moves."""

import numpy as np

from pacsim.core.records import record
from pacsim.games.ctf.state import CELL_SET, MAX_CELLS, MAX_SIDE, STATE, UNREACHABLE

NEVER = UNREACHABLE
FEEDING, BANKING, ARMING, REROUTING, FLEEING, GUARDING, HUNTING = range(7)

CELLS = (np.int16, MAX_CELLS)

TERRAIN = record(
    gate_count=np.int64,
    gates=(np.int16, (2, MAX_SIDE)),  # by side: the cells from which one step crosses the border
    mouth=CELLS,  # where a cell's dead end opens; outside dead ends, the cell itself
    ways_out=CELLS,
    peeled=CELLS,
)

TRACK = record(
    odds=(np.float64, MAX_CELLS),
    likeliest=np.int64,
    has_raided=np.bool_,
    times_caught=np.int64,
)

BELIEF = record(
    tracks=(TRACK, 2),  # an opponent's is at `index >> 1`
    before=STATE,  # as our last move left it
    after=STATE,
    spread=(np.float64, MAX_CELLS),
)

RACE = record(
    contested=CELLS,  # when an opponent could strike at each cell, from where it most likely is
    threat=CELLS,  # the same from anywhere that it may well be, allowing for its reaction time
    arrival=CELLS,
    first_move=CELLS,
    came_from=CELLS,
    queue=CELLS,
    safe_moves=np.int64,
    refuge_count=np.int64,
    refuges=CELLS,
)

TOUR = record(count=np.int64, age=np.int64, stops=CELLS, spare=CELLS, listed=CELL_SET, rank=CELLS)

PLAN = record(
    task=np.int64,
    goal=np.int64,
    cost=np.float64,
    mark=np.int64,  # the opponent that it defends against, if it is guarding or hunting
    steps=np.int64,  # to the goal of a raid
    setbacks=np.int64,  # turns that brought no goal nearer, since its load last changed
    load=np.int64,
)

MEMORY = {
    "started": np.bool_,
    "drought": np.int64,  # the team's turns since it last ate, once it has begun to
    "terrain": TERRAIN,
    "tracker": BELIEF,
    "race": RACE,
    "tour": TOUR,
    "plans": (PLAN, 2),  # a member's is at `index >> 1`
    "food": CELLS,
}
