"""A raider prices every food, capsule and way home in steps, and makes for the cheapest."""

import math

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.core.rng import uniform
from pacsim.games.ctf import sets
from pacsim.games.ctf.agents.champion.memory import ARMING, BANKING, FEEDING, FLEEING, NEVER, REROUTING
from pacsim.games.ctf.agents.champion.safety import last_safe_time, list_refuges
from pacsim.games.ctf.agents.champion.standing import guards, has_enough, share_lost, turns_left
from pacsim.games.ctf.agents.senses import mover
from pacsim.games.ctf.geometry import cells_of, distance
from pacsim.games.ctf.state import NOWHERE

URGENT = 1000.0  # outweighs any ordinary cost
CLUSTER_RADIUS = 8
CROWD_RADIUS = 14
FAR = 16  # steps from a ghost, or behind in a race, beyond which more makes no difference


@kernel
def plan_raid(sight: Record, board: Record, mind: Record) -> None:
    me, plan = sight.players[sight.mover], mind.plans[sight.mover >> 1]
    if plan.task == REROUTING and me.carrying == 0 and 0 < mind.race.arrival[plan.goal] < NEVER:
        return
    last_goal = plan.goal
    plan.task, plan.goal, plan.cost = FLEEING, NOWHERE, math.inf
    list_refuges(sight, board, mind, 1 - (mover(sight) & 1))
    _price_food(sight, board, mind, last_goal)
    _price_capsules(sight, board, mind)
    if me.carrying > 0:
        _price_ways_home(sight, board, mind)
    if plan.goal == NOWHERE or (mind.rerouting and plan.setbacks > mind.patience and me.carrying == 0):
        _reroute(sight, board, mind)
    steps = NEVER if plan.goal == NOWHERE else mind.race.arrival[plan.goal]
    plan.setbacks = plan.setbacks + (steps >= plan.steps) if me.carrying == plan.load else 0
    plan.steps, plan.load = steps, me.carrying


@inline
def _offer(plan: Record, task: int, goal: int, cost: float) -> None:
    if cost < plan.cost:
        plan.task, plan.goal, plan.cost = task, goal, cost


@kernel
def _price_food(sight: Record, board: Record, mind: Record, last_goal: int) -> None:
    team, plan, mates_plan = (
        mover(sight) & 1,
        mind.plans[sight.mover >> 1],
        mind.plans[1 - (sight.mover >> 1)],
    )
    first, end = cells_of(board, 1 - team)
    count = 0
    for cell in range(first, end):
        mind.food[count] = cell
        count += sets.holds(sight.food, cell)
    surplus = mind.surplus_cost * has_enough(sight, board) * share_lost(sight, board)
    detour = mind.detour_cost + mind.race_detour_cost * (guards(sight) == 0)
    for number in range(count):
        cell = mind.food[number]
        steps, way_home = mind.race.arrival[cell], board.steps_home[team, cell]
        if not 0 < steps < NEVER or (mind.clock and steps + way_home + mind.spare_turns > turns_left(sight)):
            continue
        cost = steps + surplus - mind.depth_bonus * way_home - mind.loyalty * (cell == last_goal)
        if mind.teamwork and (mates_plan.task == FEEDING or mates_plan.task == ARMING):
            cost += mind.crowd_cost * max(0.0, 1 - distance(board, mates_plan.goal, cell) / CROWD_RADIUS)
        if mind.touring:
            cost += detour * mind.tour.rank[cell] / (mind.tour.rank[cell] + 1.5)
        company = 0
        for other in range(count):
            company += max(0, CLUSTER_RADIUS - distance(board, cell, mind.food[other]))
        cost -= mind.cluster_bonus * (company / CLUSTER_RADIUS - 1)
        _offer(plan, FEEDING, cell, cost + _risk(sight, board, mind, cell))


@kernel
def _risk(sight: Record, board: Record, mind: Record, cell: int) -> float:
    """The cost of being cut off from every refuge at a cell, and more if shut in its dead end."""
    race, mouth = mind.race, mind.terrain.mouth[cell]
    late = race.arrival[cell] + mind.margin - last_safe_time(board, race, cell)
    if late <= 0 or not mind.safety:
        return 0.0
    load = sight.players[sight.mover].carrying
    risk = (mind.cutoff_cost + mind.cutoff_load_cost * load) * (0.5 + 0.5 * min(late, FAR) / FAR)
    shut_in = race.arrival[cell] + distance(board, cell, mouth) >= race.threat[mouth]
    if mind.dead_ends and mouth != cell and shut_in:
        risk += (mind.trap_cost + mind.trap_load_cost * load) * math.exp(
            -race.threat[mouth] / mind.trap_range
        )
    return risk


@kernel
def _price_capsules(sight: Record, board: Record, mind: Record) -> None:
    """A capsule is worth most with a ghost close by, and nothing while the last one still works."""
    race, plan = mind.race, mind.plans[sight.mover >> 1]
    rival, mates_plan = 1 - (mover(sight) & 1), mind.plans[1 - (sight.mover >> 1)]
    scare = min(sight.players[rival].scared, sight.players[rival + 2].scared)
    for number in range(mind.terrain.gate_count, race.refuge_count):
        cell = race.refuges[number]
        steps = race.arrival[cell]
        in_time = steps + board.steps_home[1 - rival, cell] <= turns_left(sight) or not mind.clock
        if 0 < steps < NEVER and in_time and scare <= steps + 2:
            calm = min(race.threat[cell], 2 * FAR) / (2 * FAR)
            cost = steps - mind.capsule_bonus + mind.calm_cost * calm
            cost += mind.surplus_cost * has_enough(sight, board) * share_lost(sight, board)
            if mind.teamwork and mates_plan.task == ARMING and mates_plan.steps <= steps:
                cost += mind.crowd_cost
            _offer(
                plan,
                ARMING,
                cell,
                cost + (_risk(sight, board, mind, cell) if steps > race.threat[cell] else 0),
            )


@kernel
def _price_ways_home(sight: Record, board: Record, mind: Record) -> None:
    race, team, me = mind.race, mover(sight) & 1, sight.players[sight.mover]
    is_late = mind.clock and board.steps_home[team, me.cell] + mind.spare_turns >= turns_left(sight)
    bonus = mind.bank_bonus + mind.guarded_bonus * guards(sight)
    for gate in range(mind.terrain.gate_count):
        cell = mind.terrain.gates[team, gate]
        steps = race.arrival[cell]
        if steps < NEVER:
            cost = mind.bank_cost + mind.home_step_cost * steps - bonus * me.carrying
            cost -= mind.setback_bonus * mind.plans[sight.mover >> 1].setbacks
            if mind.safety and steps > race.threat[mind.terrain.gates[1 - team, gate]]:
                cost += mind.blocked_cost
            cost += URGENT * (mind.clock and steps > turns_left(sight)) - URGENT * is_late
            _offer(mind.plans[sight.mover >> 1], BANKING, cell, cost)


@kernel
def _reroute(sight: Record, board: Record, mind: Record) -> None:
    """Try another gate, drawn with a liking for those far from the ghosts. With none in reach, just run."""
    race, team, plan = mind.race, mover(sight) & 1, mind.plans[sight.mover >> 1]
    plan.setbacks, plan.cost = 0, math.inf
    for gate in range(mind.terrain.gate_count):
        cell = mind.terrain.gates[team, gate]
        if 0 < race.arrival[cell] < NEVER:
            room = min(race.contested[mind.terrain.gates[1 - team, gate]], FAR)
            _offer(plan, REROUTING, cell, -room * uniform(mind.rng))
    if plan.goal == NOWHERE:
        for cell in range(board.cells):
            if 0 < race.arrival[cell] < race.threat[cell]:
                _offer(plan, FLEEING, cell, -1.0 * race.threat[mind.terrain.mouth[cell]])
