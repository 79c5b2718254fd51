"""Runs a policy: rules switch modules, and the modules that are on narrow her moves down to one."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.core.seat import mind
from pacsim.games.mspacman.paths import count_moves, maze_of, random_move
from pacsim.games.mspacman.policies.modules import MODULES, narrowed
from pacsim.games.mspacman.policies.observations import OBSERVATIONS, SENSES, observe

MAX_RULES, MAX_CONDITIONS = 256, 8
OFF = MAX_RULES
FIRST_MODULE = len(OBSERVATIONS)
"""A condition's subject is an observation or, from here up, a module, whose value is 1 when it is on."""

_MODULE_COUNT = len(MODULES)

_CONDITION = record(subject=np.int64, low=np.float64, high=np.float64)  # holds from low to high, inclusive
RULE = record(module=np.int64, turns_on=np.bool_, tests=np.int64, conditions=(_CONDITION, MAX_CONDITIONS))

POLICY_MIND = mind(
    margin=np.int64,
    rule_count=np.int64,
    switched_by=(np.int64, len(MODULES)),  # the rule that turned each module on, or OFF
    fired=(np.int64, len(MODULES)),  # the rule that spoke for each module this tick, or OFF
    offered=(np.int64, len(MODULES)),  # the moves that each was offered this tick, or 0
    kept=(np.int64, len(MODULES)),
    senses=SENSES,
    rules=(RULE, MAX_RULES),  # by priority
)


@inline
def _holds(state: Record, maze: Record, mind: Record, rule: Record) -> bool:
    for index in range(rule.tests):
        condition = rule.conditions[index]
        if condition.subject < FIRST_MODULE:
            value = observe(state, maze, mind.senses, condition.subject)
        else:
            value = 0.0 if mind.switched_by[condition.subject - FIRST_MODULE] == OFF else 1.0
        if not condition.low <= value <= condition.high:
            return False
    return True


@inline
def _switch_modules(state: Record, maze: Record, mind: Record) -> None:
    """For each module, the first rule that holds decides. All see the modules as the last tick left them."""
    for module in range(_MODULE_COUNT):
        mind.fired[module], mind.offered[module] = OFF, 0
    for number in range(mind.rule_count):
        rule = mind.rules[number]
        if mind.fired[rule.module] == OFF and _holds(state, maze, mind, rule):
            mind.fired[rule.module] = number
    for module in range(_MODULE_COUNT):
        number = mind.fired[module]
        if number != OFF:
            mind.switched_by[module] = number if mind.rules[number].turns_on else OFF


@kernel
def follow_policy(state: Record, world: Record, mind: Record) -> int:
    maze = maze_of(state, world)
    mind.senses.known = 0
    _switch_modules(state, maze, mind)
    moves = int(maze.exits[state.pac])
    for number in range(mind.rule_count):
        module = mind.rules[number].module
        if mind.switched_by[module] == number:
            mind.offered[module] = moves
            mind.kept[module] = moves = narrowed(state, maze, mind, module, moves)
            if count_moves(moves) == 1:
                break
    return np.int64(random_move(mind.rng, moves))  # type: ignore[return-value]
