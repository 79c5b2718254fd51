"""One turn of the champion: update the belief, time the races, pick a role and a goal, and step."""

from pacsim.core.compile import kernel
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record
from pacsim.games.ctf.agents.champion.belief import track_opponents
from pacsim.games.ctf.agents.champion.defending import plan_defence
from pacsim.games.ctf.agents.champion.memory import FLEEING
from pacsim.games.ctf.agents.champion.raiding import plan_raid
from pacsim.games.ctf.agents.champion.roles import choose_mark
from pacsim.games.ctf.agents.champion.safety import find_routes, find_safe_moves, time_threats
from pacsim.games.ctf.agents.champion.terrain import map_terrain
from pacsim.games.ctf.agents.champion.tour import improve_tour
from pacsim.games.ctf.agents.senses import NOBODY, mover
from pacsim.games.ctf.rules import successor
from pacsim.games.ctf.sets import any_move
from pacsim.games.ctf.state import NOWHERE, PLAYERS


@kernel
def decide(sight: Record, board: Record, mind: Record) -> int:
    race, plan = mind.race, mind.plans[sight.mover >> 1]
    if not mind.started:
        map_terrain(mind.terrain, board, mind.room_size)
        copy_record(mind.tracker.before, board.opening)
        for member in range(2):
            mind.plans[member].task, mind.plans[member].goal = FLEEING, NOWHERE
        mind.started = True
    track_opponents(sight, board, mind)
    time_threats(sight, board, mind)
    find_safe_moves(sight, board, mind)
    find_routes(sight, board, mind)
    if mind.touring:
        improve_tour(sight, board, mind)
    rival = choose_mark(sight, board, mind)
    if rival != NOBODY:
        plan_defence(sight, board, mind, rival)
    if rival == NOBODY or plan.goal == NOWHERE:
        plan_raid(sight, board, mind)
    if plan.goal != NOWHERE and race.safe_moves >> race.first_move[plan.goal] & 1:
        move = race.first_move[plan.goal]
    else:
        move = any_move(race.safe_moves, mind.rng)
    _remember(sight, board, mind, move)
    return move


@kernel
def _remember(sight: Record, board: Record, mind: Record, move: int) -> None:
    index, after = mover(sight), mind.tracker.before
    far_side = 1 - (index & 1)
    casualties = successor(after, sight, board, index, move)
    for rival in range(far_side, PLAYERS, 2):
        mind.tracker.tracks[rival >> 1].times_caught += (
            sight.players[rival].is_pacman and casualties >> rival & 1 == 1
        )
    is_hungry = after.food_on[far_side] == sight.food_on[far_side] < board.opening.food_on[far_side]
    mind.drought = mind.drought + 1 if is_hungry else 0
