"""The champion's switches and weights. Costs, bonuses and urges are all in steps."""

from dataclasses import dataclass

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.seat import Controller, mind
from pacsim.games.ctf.agents.champion.decision import decide
from pacsim.games.ctf.agents.champion.memory import MEMORY
from pacsim.games.ctf.agents.champion.overlay import draw_thoughts


@dataclass(frozen=True, kw_only=True)
class _Settings(Agent):
    belief: bool = parameter(True, doc="carry the odds of where opponents are from turn to turn")
    sonar: bool = parameter(True, doc="use the noisy distances")
    food_clues: bool = parameter(True, doc="place invaders by which food has gone")
    safety: bool = parameter(True, doc="work out who reaches each cell first")
    dead_ends: bool = parameter(True, doc="beware of being shut in")
    capsules: bool = parameter(True, doc="seek capsules, and count them as refuges")
    clock: bool = parameter(True, doc="get home before time runs out")
    teamwork: bool = parameter(True, doc="two raiders keep apart")
    touring: bool = parameter(True, doc="plan a short tour of all the food, shared between the two")
    annealing: bool = parameter(True, doc="now and then, search afresh for a shorter tour")
    skipping: bool = parameter(True, doc="in a close race, the tour leaves out the two dearest food")
    rerouting: bool = parameter(True, doc="a stalled raider tries another gate")
    roles: bool = parameter(True, doc="roles adapt; if not, one member raids and the other defends")
    defence: bool = parameter(True, doc="defend at all; if not, both always raid")
    blocking: bool = parameter(True, doc="a hunter cuts off the ways out; if not, it just chases")

    drift: float = parameter(1.73, 1, 6, doc="how much likelier an opponent is to step towards our side")
    doubt: float = parameter(0.32, 0.05, 1, doc="fear cells at least this likely, relative to the likeliest")
    unseen_delay: int = parameter(0, 0, 12, doc="moves that a hidden ghost takes to react")
    raider_delay: int = parameter(18, 0, 40, doc="moves that a hidden invader takes to turn back")
    foresight: int = parameter(5, 2, 16, doc="a move is safe if it keeps the mover free this long")
    berth: int = parameter(1, 1, 10, doc="routes keep this far from a ghost that would be there first")
    room_size: int = parameter(6, 0, 24, doc="a room with one door and at most this many cells is a dead end")
    margin: int = parameter(0, 0, 6, doc="moves to spare in the race to a refuge")
    spare_turns: int = parameter(4, 0, 16, doc="to be home before the end")
    patience: int = parameter(14, 1, 30, doc="setbacks before an empty raider tries another gate")

    loyalty: float = parameter(0.57, 0, 8, doc="bonus for last turn's food")
    detour_cost: float = parameter(24.1, 0, 70, doc="for food that is far from next on the tour")
    race_detour_cost: float = parameter(
        39.6, 0, 100, doc="more of the same, while no ghost is at home to fear"
    )
    effort: int = parameter(
        300, 1, 10_000, doc="changes that a fresh search tries, for each stop of the tour"
    )
    heat: float = parameter(
        10.0, 0, 30, doc="how much longer a change may make the tour, as that search begins"
    )
    thrift: float = parameter(
        0.33, 0.02, 1, doc="the weight of both shares of the tour, beside the longer one"
    )
    skip_cost: float = parameter(38.2, 0, 100, doc="for leaving a food out of the tour, with no race on")
    guard_handicap: int = parameter(10, 0, 150, doc="added to a defender's share of the tour")
    depth_bonus: float = parameter(0.38, -0.5, 0.9, doc="for each step that food lies from home")
    cluster_bonus: float = parameter(1.05, -2, 3, doc="for each food close to it")
    crowd_cost: float = parameter(16.6, 0, 40, doc="for food at the teammate's goal")
    surplus_cost: float = parameter(
        33.2, 0, 60, doc="for food beyond what wins, times the share of ours lost"
    )
    cutoff_cost: float = parameter(1.15, 0, 30, doc="for losing the race to every refuge")
    cutoff_load_cost: float = parameter(1.83, 0, 8, doc="the same, for each food carried")
    trap_cost: float = parameter(55.6, 0, 150, doc="for a dead end that a ghost can shut")
    trap_load_cost: float = parameter(11.0, 0, 30, doc="the same, for each food carried")
    trap_range: float = parameter(14.9, 2, 30, doc="the ghost's distance over which that fades by 1/e")
    capsule_bonus: float = parameter(-1.04, -10, 40, doc="for a capsule")
    calm_cost: float = parameter(24.9, 0, 60, doc="for a capsule with no ghost near")
    bank_cost: float = parameter(24.4, 0, 60, doc="for going home")
    bank_bonus: float = parameter(0.44, 0, 5, doc="for each food taken there")
    guarded_bonus: float = parameter(0.09, 0, 3, doc="the same, for each ghost at home and not scared")
    home_step_cost: float = parameter(1.61, 0.2, 4, doc="for each step there")
    setback_bonus: float = parameter(1.74, 0, 6, doc="for going home, for each setback since the last food")
    blocked_cost: float = parameter(24.9, 0, 60, doc="for a gate that a ghost reaches first")

    hunt_urge: float = parameter(-19.3, -30, 60, doc="to defend against an invader")
    load_urge: float = parameter(1.16, 0, 8, doc="for each food that it carries")
    race_urge: float = parameter(
        -3.0, -20, 100, doc="against an invader, as we fall behind in the race to eat"
    )
    guard_urge: float = parameter(-3.65, -20, 70, doc="to defend against an opponent still at home")
    approach_cost: float = parameter(0.47, 0, 4, doc="for each step that it has yet to come")
    homebody_cost: float = parameter(14.9, 0, 50, doc="if it has never raided")
    idle_cost: float = parameter(38.0, 0, 100, doc="for guarding without a lead, as time passes")
    lead_urge: float = parameter(
        -2.61, -15, 30, doc="to defend, when well ahead; against it, when well behind"
    )
    late_urge: float = parameter(10.3, -10, 60, doc="how much that has grown by the end")
    leak_urge: float = parameter(0.59, 0, 5, doc="for each food that the opponent has banked, up to 10")
    prey_urge: float = parameter(9.6, 0, 25, doc="for each time that it has been caught, up to 3")
    cornered_urge: float = parameter(14.5, 0, 40, doc="if the member can shut it in a dead end")
    peril_urge: float = parameter(22.9, 0, 60, doc="as our own food runs out")
    stall_urge: float = parameter(60.2, 0, 150, doc="when ahead, as our raids stop finding food")
    scarcity_urge: float = parameter(17.0, 0, 40, doc="on a board with half the usual food")
    role_loyalty: float = parameter(1.65, 0, 20, doc="to keep defending against the same opponent")
    chase_step_cost: float = parameter(0.79, 0.05, 2, doc="for each step to the opponent")
    recall_cost: float = parameter(2.52, 0, 4, doc="for each step that the member is from home")
    feast_cost: float = parameter(20.9, 0, 60, doc="for defending while the opponents are freshly scared")
    scare_cost: float = parameter(3.92, 0, 6, doc="for each turn of the member's own scare")
    second_cost: float = parameter(24.1, 0, 40, doc="for a second defender, against the other opponent")
    finish_cost: float = parameter(
        52.0, 0, 200, doc="for any second defender, as the food to be won runs out"
    )
    pincer_cost: float = parameter(37.9, 0, 80, doc="for a second defender, against the same one")

    post_depth: int = parameter(2, 1, 6, doc="steps behind the border at which a guard likes to wait")
    cover_weight: float = parameter(1.56, 0, 6, doc="a guard's, against each step that it is late to food")
    capsule_cover: float = parameter(4.59, 0, 20, doc="how many food a capsule counts as, to a guard")
    shadow_weight: float = parameter(0.08, 0, 1.5, doc="a guard's, against each step from its mark")
    block_weight: float = parameter(
        0.45, 0, 2.5, doc="a hunter's, against each step of its prey's head start"
    )
    capsule_block: float = parameter(0.58, 0, 4, doc="more of the same, for a head start to a capsule")


MIND = mind(**MEMORY, **{name: np.dtype(type(each.default)) for name, each in _Settings.parameters().items()})
SWITCHES = tuple(name for name, each in _Settings.parameters().items() if isinstance(each.default, bool))


@dataclass(frozen=True, kw_only=True)
class Champion(_Settings):
    """Tracks hidden opponents, races them to every cell, and changes roles as the game goes."""

    name = "champion"
    controller = Controller(decide, MIND)

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        return draw_thoughts(sight, board, mind, decide(sight, board, mind))
