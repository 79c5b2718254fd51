"""Pools of rules for a learner to choose from, and how its choices become a policy."""

from collections.abc import Sequence

import numpy as np

from pacsim.core.parameters import whole_number
from pacsim.games.mspacman.policies.modules import MODULES

PRIORITIES = 3

HAND_MADE = (
    *(f"always {module} on" for module in ("ToDot", "ToSafeJunction", "KeepDirection", "ToEdGhost")),
    *(f"always {module} on" for module in ("ToLowerGhostDensity", "ToGhostFreeArea", "FromGhostCenter")),
    *(f"if NearestGhost < {steps} then FromGhost on" for steps in (6, 12, 20)),
    *(f"if NearestGhost > {steps} then FromGhost off" for steps in (6, 12, 20)),
    *(f"if MaxJunctionSafety < {lead} then ToSafeJunction on" for lead in (4, 12, 30)),
    *(f"if MaxJunctionSafety > {lead} then ToSafeJunction off" for lead in (12, 30)),
    *(f"if MaxJunctionSafety > {lead} then FromGhost off" for lead in (4, 12)),
    *(f"if NearestEdGhost < {steps} then ToEdGhost on" for steps in (30, 60, 100)),
    *(f"if NearestEdGhost > {steps} then ToEdGhost off" for steps in (60, 100)),
    "if NearestEdGhost is absent then ToPowerDot on",
    "if NearestEdGhost is present then ToPowerDot off",
    *(f"if GhostDensity > {density} then ToPowerDot on" for density in (0.7, 1.5)),
    *(f"if GhostDensity < {density} then ToPowerDot off" for density in (0.7, 1.5)),
    *(f"if TotalDistToGhosts < {steps} then ToPowerDot on" for steps in (80, 140)),
    "if NearestEdGhost is present and NearestPowerDot < 4 then FromPowerDot on",
    *(f"if GhostDensity < {density} and NearestPowerDot < 4 then FromPowerDot on" for density in (0.7, 1.5)),
    "if TotalDistToGhosts > 140 and NearestPowerDot < 4 then FromPowerDot on",
    *(f"if NearestPowerDot > {steps} then FromPowerDot off" for steps in (3, 20)),
    "if NearestGhost < 8 then FromPowerDot off",
    "if GhostDensity > 1.5 then FromPowerDot off",
    "if GhostCenterDist > 30 then FromGhostCenter off",
)

_THRESHOLDS = {
    "NearestDot": (4, 8, 16, 32, 64),
    "NearestPowerDot": (4, 10, 20, 40, 80),
    "NearestGhost": (6, 12, 20, 32, 50),
    "NearestEdGhost": (15, 30, 60, 100, 200),
    "MaxJunctionSafety": (1, 4, 12, 30, 60),
    "GhostCenterDist": (10, 20, 30, 45, 60),
    "DotCenterDist": (10, 20, 30, 45, 60),
    "GhostDensity": (0.2, 0.5, 1, 1.5, 2),
    "TotalDistToGhosts": (50, 80, 110, 140, 200),
}


def random_pool(size: int = 256, seed: int = 0) -> list[str]:
    """Rules of two random conditions, each of which switches a random module on or off."""
    rng = np.random.default_rng(whole_number("seed", seed))

    def switch(joint: str) -> str:
        return f"{rng.choice(MODULES)}{joint}{rng.choice(['on', 'off'])}"

    def condition() -> str:
        if rng.random() < 1 / 4:
            return switch(" is ")
        name = rng.choice(list(_THRESHOLDS))
        return f"{name} {rng.choice(['<', '>'])} {rng.choice(_THRESHOLDS[name]):g}"

    count = whole_number("size", size, 1, 100_000)
    return [f"if {condition()} and {condition()} then {switch(' ')}" for _ in range(count)]


def policy_text(slots: Sequence[int | None], pool: Sequence[str]) -> str:
    """Each slot is empty or holds a rule of the pool. The first third have priority 1, and so on."""
    filled = ((place, rule) for place, rule in enumerate(slots) if rule is not None)
    return "\n".join(f"{1 + PRIORITIES * place // len(slots)}: {pool[rule]}" for place, rule in filled)
