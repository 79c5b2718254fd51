"""Who defends against whom. It is decided afresh each turn, and whoever is not needed raids."""

from pacsim.core.compile import kernel
from pacsim.core.records import Record
from pacsim.games.ctf.agents.champion.memory import GUARDING
from pacsim.games.ctf.agents.champion.standing import arrears, has_enough, share_gone, share_lost, turns_left
from pacsim.games.ctf.agents.senses import NOBODY, is_attacker, lead, mover
from pacsim.games.ctf.geometry import distance
from pacsim.games.ctf.state import SCARED_MOVES

DECISIVE_LEAD = 10
ENDGAME_TURNS = 150
LONG_DROUGHT = 80
USUAL_FOOD = 31  # a side of a random board; where there is less, each one matters more


@kernel
def choose_mark(sight: Record, board: Record, mind: Record) -> int:
    """The opponent for the mover to defend against, or NOBODY."""
    index = mover(sight)
    first, second = 1 - (index & 1), 3 - (index & 1)
    mine = _urge(sight, board, mind, index, first), _urge(sight, board, mind, index, second)
    keenest = first if mine[0] >= mine[1] else second
    if not mind.defence:
        return NOBODY
    if not mind.roles:
        return NOBODY if is_attacker(index) else keenest
    if _has_nothing_to_gain(sight, board):
        return keenest
    mates = _urge(sight, board, mind, index ^ 2, first), _urge(sight, board, mind, index ^ 2, second)
    if max(mine) >= max(mates):
        return keenest if max(mine) > 0 else NOBODY
    taken = 0 if mates[0] >= mates[1] else 1
    other_urge, same_urge = mine[1 - taken] - mind.second_cost, mine[taken] - mind.pincer_cost
    if max(other_urge, same_urge) <= mind.finish_cost * share_gone(sight, board, first) ** 4:
        return NOBODY
    return first + 2 * (1 - taken if other_urge >= same_urge else taken)


@kernel
def _has_nothing_to_gain(sight: Record, board: Record) -> bool:
    me, team = sight.players[sight.mover], sight.mover & 1
    out_of_time = not me.is_pacman and turns_left(sight) <= board.steps_home[1 - team, me.cell]
    is_done = sight.food_on[1 - team] == 0 or out_of_time or (has_enough(sight, board) and not me.is_pacman)
    return me.carrying == 0 and is_done


@kernel
def _urge(sight: Record, board: Record, mind: Record, member: int, rival: int) -> float:
    """How much a member should defend against an opponent, in steps. Above 0 it is worth doing."""
    team, player, opponent = member & 1, sight.players[member], sight.players[rival]
    track, plan = mind.tracker.tracks[rival >> 1], mind.plans[member >> 1]
    steps = distance(board, player.cell, track.likeliest)
    scarcity = max(USUAL_FOOD / max(board.opening.food_on[team], 1), 1.0)
    lateness = max(0.0, 1 - turns_left(sight) / ENDGAME_TURNS)
    if opponent.is_pacman:
        urge = mind.hunt_urge + mind.load_urge * opponent.carrying * scarcity
        urge += mind.race_urge * arrears(sight, board)
        mouth = mind.terrain.mouth[track.likeliest]
        if distance(board, player.cell, mouth) <= distance(board, track.likeliest, mouth):
            urge += mind.cornered_urge
    else:
        urge = mind.guard_urge - mind.approach_cost * board.steps_home[team, track.likeliest]
        urge -= mind.homebody_cost * (not track.has_raided)
        if lead(sight, member) <= 0:
            urge -= mind.idle_cost * max(min(mind.drought / LONG_DROUGHT, 1.0), lateness)
    standing = max(-1.0, min(1.0, (lead(sight, member) - 0.5) / DECISIVE_LEAD))
    urge += (mind.lead_urge + mind.late_urge * lateness) * standing
    urge += mind.leak_urge * min(opponent.returned, DECISIVE_LEAD)
    urge += _experience(sight, board, mind, track, standing)
    urge += mind.scarcity_urge * (min(scarcity, 3.0) - 1)
    urge += mind.role_loyalty * (plan.task >= GUARDING and plan.mark == rival)
    urge -= mind.chase_step_cost * steps + mind.recall_cost * board.steps_home[team, player.cell]
    feast = min(sight.players[rival].scared, sight.players[rival ^ 2].scared) / SCARED_MOVES
    helpless = max(player.scared - steps, 0) + player.scared / 2
    return urge - mind.feast_cost * feast - mind.scare_cost * helpless


@kernel
def _experience(sight: Record, board: Record, mind: Record, track: Record, standing: float) -> float:
    """Defence pays against an opponent that is easily caught, as our food runs out, and to keep a lead."""
    eaten = share_lost(sight, board)
    stalled = min(mind.drought / LONG_DROUGHT, 1.0) * max(standing, 0.0)
    caught = min(track.times_caught, 3)
    return mind.prey_urge * caught + mind.peril_urge * eaten**2 + mind.stall_urge * stalled
