"""A defender shadows its mark along the border, and once the mark is across, cuts off its ways out."""

import math

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.core.rng import uniform
from pacsim.games.ctf import sets
from pacsim.games.ctf.agents.champion.memory import GUARDING, HUNTING, NEVER
from pacsim.games.ctf.agents.champion.safety import is_home, list_refuges
from pacsim.games.ctf.agents.senses import mover
from pacsim.games.ctf.geometry import cells_of, distance
from pacsim.games.ctf.state import NOWHERE, STOP

POST_DEPTH = 6  # posts lie at most this many steps behind the border
HOPELESS = 8  # steps behind in a race, beyond which more makes no difference


@kernel
def plan_defence(sight: Record, board: Record, mind: Record, rival: int) -> None:
    """Leaves the goal at NOWHERE if the mover cannot get there."""
    me, plan = sight.players[sight.mover], mind.plans[sight.mover >> 1]
    prey = mind.tracker.tracks[rival >> 1].likeliest
    plan.mark, plan.setbacks, plan.goal, plan.cost = rival, 0, NOWHERE, math.inf
    plan.task = HUNTING if sight.players[rival].is_pacman else GUARDING
    if plan.task == GUARDING:
        _choose_post(sight, board, mind, prey)
    elif mind.race.arrival[prey] < NEVER:
        plan.goal = prey
        if mind.blocking and not me.is_pacman and 1 < mind.race.arrival[prey] < 2 * HOPELESS:
            _close_in(sight, board, mind, prey)


@kernel
def _choose_post(sight: Record, board: Record, mind: Record, prey: int) -> None:
    """The cell near the border from which the mover loses the fewest races to our food and capsules."""
    team, plan, count = mover(sight) & 1, mind.plans[sight.mover >> 1], 0
    first, end = cells_of(board, team)
    for cell in range(first, end):
        mind.food[count] = cell
        count += sets.holds(sight.food, cell) or sets.holds(sight.capsules, cell)
    lead_in = max(board.steps_home[team, prey] - mind.post_depth, 0)  # judge as if it were already near
    for post in range(first, end):
        depth = board.steps_home[1 - team, post]
        if depth > POST_DEPTH or mind.race.arrival[post] == NEVER:
            continue
        late = 0.0
        for number in range(count):
            prize = mind.food[number]
            behind = distance(board, post, prize) - distance(board, prey, prize) + lead_in
            worth = mind.capsule_cover if sets.holds(sight.capsules, prize) else 1.0
            late += worth * min(max(behind + 1, 0), HOPELESS)
        cost = mind.cover_weight * late / max(count, 1) + 0.1 * mind.race.arrival[post]
        cost += mind.shadow_weight * (distance(board, post, prey) + 2 * max(mind.post_depth - depth, 0))
        if cost < plan.cost:
            plan.goal, plan.cost = post, cost


@kernel
def _close_in(sight: Record, board: Record, mind: Record, prey: int) -> None:
    """Of the next cells, the one nearest the prey, counting the head start it leaves it to a refuge."""
    race, plan, here = mind.race, mind.plans[sight.mover >> 1], sight.players[sight.mover].cell
    list_refuges(sight, board, mind, mover(sight) & 1)
    for move in range(STOP):
        cell = board.neighbour[here, move]
        if race.arrival[cell] == 1 and is_home(sight, board, cell):
            cost = distance(board, cell, prey) + 0.01 * uniform(mind.rng)
            cost += mind.block_weight * _head_start(board, race, cell, prey, 0)
            cost += mind.capsule_block * _head_start(board, race, cell, prey, mind.terrain.gate_count)
            if cost < plan.cost:
                plan.goal, plan.cost = cell, cost


@inline
def _head_start(board: Record, race: Record, hunter: int, prey: int, first_refuge: int) -> int:
    """The most steps by which the prey wins the race to any of the refuges from `first_refuge` on."""
    most = 0
    for number in range(first_refuge, race.refuge_count):
        refuge = race.refuges[number]
        most = max(most, distance(board, hunter, refuge) - distance(board, prey, refuge))
    return most
