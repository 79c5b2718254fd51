"""The functions, data terminals and action terminals that a tree is made of."""

from pacsim.core.trees import Language, Symbol

MAX_DISTANCE = 200
"""What a data terminal reads when its subject is further than this, or is not there at all."""

_BRANCHES = ("action", "action")
_LARGEST_RANDOM_CONSTANT = 60

FUNCTIONS = (
    Symbol(
        "IfLessEq", "action", ("number", "number", *_BRANCHES), "the first number is at most the second", 4
    ),
    Symbol("IsEdible", "action", _BRANCHES, "a ghost is edible"),
    Symbol("IsInDanger", "action", _BRANCHES, "a hunting ghost is within `danger` steps"),
    Symbol("IsEnergizersCleared", "action", _BRANCHES, "no power pill is left"),
    Symbol(
        "IsToEnergizerSafe", "action", _BRANCHES, "she can reach the nearest power pill before any hunter"
    ),
)
DATA = (
    Symbol("DISPill", "number", doc="steps to the nearest pill"),
    Symbol("DISEnergizer", "number", doc="steps to the nearest power pill"),
    Symbol("DISGhost", "number", doc="steps to the nearest ghost outside the lair"),
    Symbol("DIS2ndGhost", "number", doc="steps to the second nearest"),
    Symbol("DIS3rdGhost", "number", doc="steps to the third nearest"),
    Symbol("DISEdibleGhost", "number", doc="steps to the nearest edible ghost"),
    Symbol("DISUnedibleGhost", "number", doc="steps to the nearest hunting ghost"),
)
ACTIONS = (
    Symbol("ToPill", "action", doc="towards the nearest pill, or power pill once the pills are gone"),
    Symbol("ToEnergizer", "action", doc="towards the nearest power pill"),
    Symbol("ToEdibleGhost", "action", doc="towards the nearest edible ghost"),
    Symbol("FromGhost", "action", doc="away from the nearest hunting ghost"),
    Symbol("FromEnergizer", "action", doc="away from the nearest power pill"),
    Symbol("ToSafety", "action", doc="along the route on which she is furthest ahead of the ghosts"),
)
SUB_AGENTS = (
    Symbol("Clear", "action", doc="as the sub-agent for clearing the maze"),
    Symbol("Escape", "action", doc="as the sub-agent for escaping ghosts"),
    Symbol("Chase", "action", doc="as the sub-agent for chasing ghosts"),
)
# A random number terminal is as likely to be a constant as to be data.
_CONSTANTS = tuple(
    Symbol(
        str(n), "number", weight=(n <= _LARGEST_RANDOM_CONSTANT) * len(DATA) / (_LARGEST_RANDOM_CONSTANT + 1)
    )
    for n in range(MAX_DISTANCE + 1)
)

LANGUAGE = Language([*FUNCTIONS, *DATA, *ACTIONS, *SUB_AGENTS, *_CONSTANTS], returns="action")
ACTION_NAMES = tuple(symbol.name for symbol in ACTIONS)
SUB_AGENT_NAMES = tuple(symbol.name for symbol in SUB_AGENTS)

# The symbols' codes, for the interpreter.
IF_LESS_EQ, IS_EDIBLE, IS_IN_DANGER, IS_ENERGIZERS_CLEARED, IS_TO_ENERGIZER_SAFE = range(5)
DIS_PILL, DIS_ENERGIZER, DIS_GHOST, DIS_2ND_GHOST, DIS_3RD_GHOST, DIS_EDIBLE, DIS_UNEDIBLE = range(5, 12)
TO_PILL, TO_ENERGIZER, TO_EDIBLE_GHOST, FROM_GHOST, FROM_ENERGIZER, TO_SAFETY = range(12, 18)
FIRST_SUB_AGENT, ZERO = 18, 21
