"""A policy of readable rules that switch action modules on and off (Szita and Lőrincz, 2007).

Their action modules, observations and rule pools each have a file in `policies/`. Their learner is
`optimize.CrossEntropy`.
"""

from dataclasses import dataclass, replace
from os import PathLike
from typing import Any, Self

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.errors import InputError, file_error
from pacsim.core.files import MEGABYTE, read_text
from pacsim.core.game import Game
from pacsim.core.match import Match
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import fraction, parameter, whole_number
from pacsim.core.records import Record, clone
from pacsim.core.seat import Controller
from pacsim.games.mspacman.drawing import view_maze
from pacsim.games.mspacman.policies import picture
from pacsim.games.mspacman.policies.interpreter import OFF, POLICY_MIND, RULE, follow_policy
from pacsim.games.mspacman.policies.language import EXAMPLE, parse_policy
from pacsim.games.mspacman.safety import MAX_ROUTE_DEPTH, SAFE
from pacsim.games.mspacman.state import WORLD

HAND_WRITTEN = """\
1: always ToSafeJunction on
2: if NearestEdGhost < 80 then ToEdGhost on
2: always ToEdGhost off
2: if GhostDensity < 1 and NearestPowerDot < 4 then FromPowerDot on
2: always FromPowerDot off
2: if GhostDensity > 1 and NearestEdGhost is absent then ToPowerDot on
2: always ToPowerDot off
3: always ToDot on
3: always KeepDirection on"""


@dataclass(frozen=True, kw_only=True)
class RulePolicy(Agent):
    """Rules switch action modules on and off. The modules that are on narrow her moves, by priority."""

    name = "rule-policy"
    controller = Controller(follow_policy, POLICY_MIND)
    rules: Any = parameter(HAND_WRITTEN, doc=f"rules such as '{EXAMPLE}', or a .txt file of them")
    lookahead: int = parameter(3, 1, MAX_ROUTE_DEPTH, doc="how many corridors ahead junction safety looks")
    margin: int = parameter(4, 1, SAFE, doc="ToSafeJunction is content with this lead over the ghosts")

    def __post_init__(self) -> None:
        source = "rules"
        if _names_a_file(self.rules):
            source = str(self.rules)
            object.__setattr__(self, "rules", read_text(source, MEGABYTE))
        super().__post_init__()
        parsed = parse_policy(self.rules, source)
        if not parsed and source != "rules":
            raise file_error(source, None, "holds no rules")
        # The text is kept, not the file's name, so that saved agents and stored results cannot go stale.
        object.__setattr__(self, "rules", "\n".join(map(str, parsed)))

    def prepare(self, mind: Record) -> None:
        rules = np.frombuffer(b"".join(rule.compiled for rule in parse_policy(self.rules)), RULE)
        if rules.tobytes() != mind["rules"][: mind["rule_count"]].tobytes() or not len(rules):
            mind["switched_by"] = OFF  # other rules know nothing of what these switched on
        mind["rules"][: len(rules)], mind["rule_count"] = rules, len(rules)
        mind["margin"], mind["senses"]["lookahead"] = self.margin, self.lookahead

    def pruned(self, game: Game, games: int = 50, seed: int = 0, loss: float = 0.0) -> Self:
        """Drops rules, last first, while the mean score of some games falls by at most the share `loss`.

        The result is fitted to those games, so test it on others.
        """
        if game.engine.world != WORLD:
            raise InputError(f"A rule policy plays mspacman, not {game.name}.")
        games, seed, match = whole_number("games", games, 1), whole_number("seed", seed), Match(game, self)

        def score(lines: list[str]) -> float:
            match.seat(replace(self, rules="\n".join(lines)))
            return match.play(seed, games)["score"].mean()

        lines = self.rules.splitlines()
        least = score(lines) * (1 - fraction("loss", loss))
        for place in reversed(range(len(lines))):
            if score(fewer := lines[:place] + lines[place + 1 :]) >= least:
                lines = fewer
        return replace(self, rules="\n".join(lines))

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        mind = clone(mind)
        move = follow_policy(sight, board, mind)
        return picture.explain(sight, view_maze(sight, board), mind, parse_policy(self.rules), move)


def _names_a_file(rules: object) -> bool:
    is_one_line = isinstance(rules, str) and "\n" not in rules and "#" not in rules
    return isinstance(rules, PathLike) or (is_one_line and str(rules).lower().endswith(".txt"))
