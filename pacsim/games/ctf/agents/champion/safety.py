"""Who reaches which cell first. A member is safe on a cell after t moves if t is less than its threat."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.core.rng import below
from pacsim.games.ctf import sets
from pacsim.games.ctf.agents.champion.memory import NEVER
from pacsim.games.ctf.agents.senses import mover
from pacsim.games.ctf.geometry import cells_of, distance, legal_moves, side_of
from pacsim.games.ctf.state import MOVE_COUNT, NOWHERE, PLAYERS, STOP


@kernel
def time_threats(sight: Record, board: Record, mind: Record) -> None:
    race = mind.race
    for cell in range(board.cells):
        race.threat[cell] = race.contested[cell] = NEVER
    for rival in range(1 - (mover(sight) & 1), PLAYERS, 2):
        track, opponent = mind.tracker.tracks[rival >> 1], sight.players[rival]
        delay = 0
        if opponent.cell == NOWHERE:
            delay = mind.raider_delay if opponent.is_pacman else mind.unseen_delay
        for origin in range(board.cells):
            if track.odds[origin] > 0 and track.odds[origin] >= mind.doubt * track.odds[track.likeliest]:
                _strike_from(sight, board, race, rival, origin, delay)
            if origin == track.likeliest:
                _contest_from(sight, board, race, rival, origin)


@kernel
def _strike_from(sight: Record, board: Record, race: Record, rival: int, origin: int, delay: int) -> None:
    harmless_for, our_scare = sight.players[rival].scared, sight.players[sight.mover].scared
    first, end = cells_of(board, rival & 1)
    for cell in range(first, end):
        strikes = max(distance(board, origin, cell) + delay, harmless_for + 1)
        race.threat[cell] = min(race.threat[cell], strikes)
    if our_scare > 0:
        first, end = cells_of(board, 1 - (rival & 1))
        for cell in range(first, end):
            strikes = distance(board, origin, cell) + delay
            if strikes < our_scare:
                race.threat[cell] = min(race.threat[cell], strikes)


@kernel
def _contest_from(sight: Record, board: Record, race: Record, rival: int, origin: int) -> None:
    harmless_for = sight.players[rival].scared
    first, end = cells_of(board, rival & 1)
    for cell in range(first, end):
        race.contested[cell] = min(race.contested[cell], max(distance(board, origin, cell), harmless_for + 1))


@inline
def is_their_capsule(sight: Record, board: Record, cell: int) -> bool:
    return sets.holds(sight.capsules, cell) and int(cell >= board.first_blue_capsule_cell) != sight.mover & 1


@kernel
def find_safe_moves(sight: Record, board: Record, mind: Record) -> None:
    """Keep the moves after which the mover can stay free for longest, looking `foresight` moves ahead."""
    here, longest = sight.players[sight.mover].cell, -1
    for move in range(MOVE_COUNT):
        if legal_moves(board, here) >> move & 1:
            lasts = _freedom(sight, board, mind, move) if mind.safety else 0
            if lasts > longest:
                longest, mind.race.safe_moves = lasts, 0
            mind.race.safe_moves |= (lasts == longest) << move


@kernel
def _freedom(sight: Record, board: Record, mind: Record, first_move: int) -> int:
    """Flood the cells that the mover reaches first. A dead end is only as good as its mouth."""
    race, lasts = mind.race, 0
    for cell in range(board.cells):
        race.arrival[cell] = NEVER
    start = board.neighbour[sight.players[sight.mover].cell, first_move]
    race.queue[0], race.arrival[start], head, tail = start, 1, 0, 1
    while head < tail and lasts < mind.foresight:
        cell = race.queue[head]
        head += 1
        if mind.capsules and race.arrival[cell] <= race.threat[cell] and is_their_capsule(sight, board, cell):
            return mind.foresight
        if race.arrival[cell] >= race.threat[cell]:
            continue
        opening = mind.terrain.mouth[cell] if mind.dead_ends else cell
        lasts = max(lasts, 1, min(race.threat[opening], race.threat[cell]))
        for move in range(STOP):
            target = board.neighbour[cell, move]
            if race.arrival[target] == NEVER:
                race.arrival[target], race.queue[tail] = race.arrival[cell] + 1, target
                tail += 1
    return min(lasts, mind.foresight)


@kernel
def find_routes(sight: Record, board: Record, mind: Record) -> None:
    """Shortest ways that begin with a safe move, and keep off what a ghost within `berth` reaches first."""
    race, here = mind.race, sight.players[sight.mover].cell
    for cell in range(board.cells):
        race.arrival[cell] = NEVER
    race.queue[0], race.arrival[here], race.first_move[here], head, tail = here, 0, STOP, 0, 1
    turn = below(mind.rng, STOP)  # ties fall differently each time, which makes it harder to predict
    berth = mind.berth if mind.safety else -1
    while head < tail:
        cell = race.queue[head]
        head += 1
        steps = race.arrival[cell] + 1
        for number in range(STOP):
            move = (number + turn) % STOP
            target = board.neighbour[cell, move]
            if race.arrival[target] != NEVER or (cell == here and not race.safe_moves >> move & 1):
                continue
            strikes = race.contested[target]
            if strikes > berth or steps < strikes + is_their_capsule(sight, board, target):
                race.arrival[target], race.came_from[target], race.queue[tail] = steps, cell, target
                race.first_move[target] = move if cell == here else race.first_move[cell]
                tail += 1


@kernel
def list_refuges(sight: Record, board: Record, mind: Record, side: int) -> None:
    """Where a Pac-Man on this side is out of danger: its gates, and then its capsules."""
    race, count = mind.race, mind.terrain.gate_count
    for gate in range(count):
        race.refuges[gate] = mind.terrain.gates[side, gate]
    first, end = cells_of(board, side)
    for cell in range(first, end):
        if mind.capsules and sets.holds(sight.capsules, cell):
            race.refuges[count] = cell
            count += 1
    race.refuge_count = count


@kernel
def last_safe_time(board: Record, race: Record, cell: int) -> int:
    """The latest arrival at a cell that still wins the race to some refuge.

    A ghost that could cut the shortest way there could also reach its end in time, so only ends are checked.
    """
    latest = -NEVER
    for number in range(race.refuge_count):
        refuge = race.refuges[number]
        latest = max(latest, race.threat[refuge] - distance(board, cell, refuge) - 1)
    return latest


@inline
def is_home(sight: Record, board: Record, cell: int) -> bool:
    return side_of(board, cell) == sight.mover & 1
