"""A sparring team's turn. It follows rules of thumb, and shares only its tracking with the champion."""

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record
from pacsim.core.rng import below, uniform
from pacsim.games.ctf import sets
from pacsim.games.ctf.agents.champion.belief import track_opponents
from pacsim.games.ctf.agents.champion.terrain import map_terrain
from pacsim.games.ctf.agents.senses import NOBODY, lead, mover
from pacsim.games.ctf.geometry import cells_of, distance, legal_moves, nearest_on_side, side_of
from pacsim.games.ctf.rules import successor
from pacsim.games.ctf.state import MOVE_COUNT, NOWHERE, PLAYERS, SPARE_FOOD, STOP, UNREACHABLE

CHASED = 5  # steps from a ghost at which a raider runs
FATAL = 1000  # outweighs any distance
STALLED = 25  # turns at the border before a raider tries another gate
NO_ROOMS = 0  # only alleys count as dead ends


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    index = mover(sight)
    if not mind.started:
        map_terrain(mind.terrain, board, NO_ROOMS)
        copy_record(mind.tracker.before, board.opening)
        mind.started = True
    track_opponents(sight, board, mind)
    _flood(sight, board, mind)
    invader = _nearest_rival(sight, board, mind, index, True)
    if not _defends(sight, board, mind, invader):
        goal = _raid_goal(sight, board, mind)
    elif invader != NOBODY:
        goal = _place(mind, invader)
    else:
        goal = _post(sight, board, mind)
    move = _step_towards(sight, board, mind, goal)
    successor(mind.tracker.before, sight, board, index, move)
    return move


@inline
def _place(mind: Record, rival: int) -> int:
    return mind.tracker.tracks[rival >> 1].likeliest


@kernel
def _nearest_rival(sight: Record, board: Record, mind: Record, member: int, is_pacman: bool) -> int:
    nearest, fewest = NOBODY, UNREACHABLE
    for rival in range(1 - (member & 1), PLAYERS, 2):
        steps = distance(board, sight.players[member].cell, _place(mind, rival))
        if sight.players[rival].is_pacman == is_pacman and steps < fewest:
            nearest, fewest = rival, steps
    return nearest


@kernel
def _danger(sight: Record, board: Record, mind: Record, cell: int) -> int:
    """The steps to a cell from the nearest opponent that could eat the mover there."""
    fewest, at_home = UNREACHABLE, side_of(board, cell) == sight.mover & 1
    for rival in range(1 - (mover(sight) & 1), PLAYERS, 2):
        opponent, steps = sight.players[rival], distance(board, cell, _place(mind, rival))
        if sight.players[sight.mover].scared > 0 if at_home else opponent.scared <= steps + 1:
            fewest = min(fewest, steps)
    return fewest


@kernel
def _flood(sight: Record, board: Record, mind: Record) -> None:
    """Shortest ways round the cells next to an opponent that could eat the mover."""
    here = sight.players[sight.mover].cell
    for cell in range(board.cells):
        mind.steps[cell] = UNREACHABLE
    mind.queue[0], mind.steps[here], mind.first_move[here], head, tail = here, 0, STOP, 0, 1
    while head < tail:
        cell = mind.queue[head]
        head += 1
        for move in range(STOP):
            target = board.neighbour[cell, move]
            if mind.steps[target] == UNREACHABLE and _danger(sight, board, mind, target) > 1:
                mind.steps[target], mind.queue[tail] = mind.steps[cell] + 1, target
                mind.first_move[target] = move if cell == here else mind.first_move[cell]
                tail += 1


@kernel
def _defends(sight: Record, board: Record, mind: Record, invader: int) -> bool:
    index = mover(sight)
    me, mate = sight.players[index], sight.players[index ^ 2]
    if me.scared > CHASED or (me.carrying > 0 and invader == NOBODY):
        return False
    if invader != NOBODY:
        steps = distance(board, me.cell, _place(mind, invader))
        is_nearer = steps < distance(board, mate.cell, _place(mind, invader))
        if (steps <= mind.pounce and not me.is_pacman) or (mind.recall and is_nearer):
            return True
    is_done = sight.food_on[1 - (index & 1)] <= SPARE_FOOD or lead(sight, index) >= mind.enough_lead
    return me.carrying == 0 and (is_done or index >> 1 >= mind.raiders)


@kernel
def _post(sight: Record, board: Record, mind: Record) -> int:
    """Its own capsule, or the gate that an opponent is nearest. Two guards take an opponent each."""
    index, gates = mover(sight), mind.terrain.gates[sight.mover & 1]
    capsule, _ = nearest_on_side(board, gates[0], sight.capsules, index & 1)
    if mind.sits_on_capsule and capsule != NOWHERE:
        return capsule
    mark = index ^ 1
    if mind.raiders > 0 and lead(sight, index) < mind.enough_lead:
        mark = _nearest_rival(sight, board, mind, index, False)
    post, fewest = sight.players[index].cell, UNREACHABLE
    for gate in range(mind.terrain.gate_count * (mark != NOBODY)):
        if distance(board, gates[gate], _place(mind, mark)) < fewest:
            post, fewest = gates[gate], distance(board, gates[gate], _place(mind, mark))
    return post


@kernel
def _raid_goal(sight: Record, board: Record, mind: Record) -> int:
    index = mover(sight)
    me, team, rival = sight.players[index], index & 1, 1 - (index & 1)
    is_chased = me.is_pacman and _danger(sight, board, mind, me.cell) <= CHASED
    is_feast = min(sight.players[rival].scared, sight.players[rival + 2].scared) > CHASED
    is_late = sight.moves_left // PLAYERS <= board.steps_home[team, me.cell] + 2 * CHASED
    capsule, steps = nearest_on_side(board, me.cell, sight.capsules, rival)
    wants_capsule = capsule != NOWHERE and (is_chased or mind.rush) and not (is_feast or is_late)
    if wants_capsule and steps < _danger(sight, board, mind, capsule):
        return capsule
    food = _nearest_safe_food(sight, board, mind)
    is_full = (me.carrying >= mind.load and not is_feast) or sight.food_on[rival] <= SPARE_FOOD
    if me.carrying > 0 and (is_full or is_late or food == NOWHERE or (is_chased and mind.timid)):
        return _way_home(sight, board, mind)
    detour = _detour(sight, board, mind)
    return detour if detour != NOWHERE else food if food != NOWHERE else _way_home(sight, board, mind)


@kernel
def _nearest_safe_food(sight: Record, board: Record, mind: Record) -> int:
    """Two raiders each prefer their own half of the board, top or bottom."""
    index, nearest, lowest = mover(sight), NOWHERE, UNREACHABLE
    first, end = cells_of(board, 1 - (index & 1))
    for cell in range(first, end):
        if sets.holds(sight.food, cell):
            mouth, cost = mind.terrain.mouth[cell], int(mind.steps[cell])
            ghost = _danger(sight, board, mind, mouth)
            is_trap = mouth != cell and ghost <= min(cost + distance(board, cell, mouth), mind.wariness)
            cost += 12 * (mind.raiders == 2 and (2 * board.y[cell] < board.height) == (index < 2))
            cost += 2 * max(CHASED - _danger(sight, board, mind, cell), 0)
            if cost < lowest and not is_trap:
                nearest, lowest = cell, cost
    return nearest


@kernel
def _way_home(sight: Record, board: Record, mind: Record) -> int:
    gates, best, lowest = mind.terrain.gates[sight.mover & 1], sight.players[sight.mover].start, UNREACHABLE
    for gate in range(mind.terrain.gate_count):
        steps = mind.steps[gates[gate]]
        cost = steps + 20 * (
            _danger(sight, board, mind, mind.terrain.gates[1 - (sight.mover & 1), gate]) < steps
        )
        if cost < lowest:
            best, lowest = gates[gate], cost
    return best


@kernel
def _detour(sight: Record, board: Record, mind: Record) -> int:
    """A raider that is kept at the border walks to some other gate."""
    me, errand = sight.players[sight.mover], mind.errands[sight.mover >> 1]
    at_border = board.steps_home[int(not me.is_pacman) ^ (sight.mover & 1), me.cell] <= CHASED
    errand.waited = errand.waited + 1 if at_border and me.carrying == 0 else 0
    if errand.waited > STALLED and mind.terrain.gate_count > 0:
        errand.gate = mind.terrain.gates[sight.mover & 1, below(mind.rng, mind.terrain.gate_count)]
        errand.waited, errand.is_on = 0, True
    errand.is_on &= 0 < mind.steps[errand.gate] < UNREACHABLE
    return errand.gate if errand.is_on else NOWHERE


@kernel
def _step_towards(sight: Record, board: Record, mind: Record, goal: int) -> int:
    """The route's first move, unless it is next to danger or enters a dead end ahead of a ghost."""
    here, best, lowest = sight.players[sight.mover].cell, STOP, 1e9
    for move in range(MOVE_COUNT):
        if legal_moves(board, here) >> move & 1:
            cell = board.neighbour[here, move]
            cost = distance(board, cell, goal) + uniform(mind.rng)
            cost -= 3 * (mind.steps[goal] < UNREACHABLE and move == mind.first_move[goal])
            mouth = mind.terrain.mouth[cell]
            is_shut = mouth != cell and _danger(sight, board, mind, mouth) <= distance(board, cell, mouth) + 1
            cost += 10 * (is_shut and not sets.holds(sight.capsules, goal)) * distance(board, cell, mouth)
            cost += FATAL * max(2 - _danger(sight, board, mind, cell), 0)
            if cost < lowest:
                best, lowest = move, cost
    return best
