"""A sparring team's settings, and the styles that they make."""

from dataclasses import dataclass

import numpy as np
from sparring_tactics import decide

from pacsim.core.agent import Agent
from pacsim.core.parameters import parameter
from pacsim.core.records import record
from pacsim.core.seat import Controller, mind
from pacsim.games.ctf.agents.champion.memory import BELIEF, CELLS, TERRAIN

_ERRAND = record(waited=np.int64, gate=np.int64, is_on=np.bool_)
_TRACKING = {"belief": True, "sonar": True, "food_clues": True, "drift": 2.0}
_MIND = mind(
    **{name: np.dtype(type(value)) for name, value in _TRACKING.items()},
    **dict.fromkeys(["raiders", "load", "wariness", "pounce", "enough_lead"], np.int64),
    **dict.fromkeys(["timid", "rush", "recall", "sits_on_capsule", "started"], np.bool_),
    terrain=TERRAIN,
    tracker=BELIEF,
    steps=CELLS,
    first_move=CELLS,
    queue=CELLS,
    errands=(_ERRAND, 2),
)


@dataclass(frozen=True, kw_only=True)
class Sparring(Agent):
    """Tracks its opponents, keeps out of dead ends, runs for capsules and is home in time."""

    name = "sparring"
    controller = Controller(decide, _MIND)

    raiders: int = parameter(1, 0, 2, doc="members that raid; the others defend, unless scared")
    load: int = parameter(8, 1, 999, doc="food that a raider takes home, unless the ghosts are scared")
    wariness: int = parameter(10, 0, 99, doc="a ghost further than this from a dead end is ignored")
    pounce: int = parameter(5, 0, 99, doc="a raider at home chases an invader this near")
    enough_lead: int = parameter(999, 1, 999, doc="with this lead, both defend")
    timid: bool = parameter(True, doc="a chased raider takes its food home")
    rush: bool = parameter(False, doc="raiders go for capsules first")
    recall: bool = parameter(False, doc="the member nearer an invader goes after it, from anywhere")
    sits_on_capsule: bool = parameter(False, doc="a guard waits on a capsule, and not at the border")

    def prepare(self, mind) -> None:
        super().prepare(mind)
        for name, value in _TRACKING.items():
            mind[name] = value


STYLES = {
    "border camp": Sparring(),
    "capsule guard": Sparring(sits_on_capsule=True, load=12, timid=False),
    "small loads": Sparring(raiders=2, load=3, pounce=10),
    "paired attack": Sparring(raiders=2, load=99, timid=False, pounce=2),
    "capsule rush": Sparring(raiders=2, load=10, rush=True),
    "recall": Sparring(raiders=2, recall=True),
    "two defenders": Sparring(load=2, pounce=99, enough_lead=1),
    "grab and hold": Sparring(raiders=2, load=5, pounce=8, enough_lead=5),
}
