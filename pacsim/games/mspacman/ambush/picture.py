"""Pambush as an overlay: its rules with the one in force lit, and the route that it has chosen."""

from pacsim.core.overlay import Overlay
from pacsim.core.records import Record
from pacsim.games.mspacman.ambush.priorities import DISTANCE_NAMES, SPRING
from pacsim.games.mspacman.drawing import corridor_nodes, node_pixels
from pacsim.games.mspacman.state import FAR, NOWHERE, Move

RULES = (
    ("P <= {wait_pill}, G >= {wait_ghost}, GP >= {wait_gap}, none edible", "wait by the power pill"),
    ("G <= {spring_ghost}, P <= {spring_pill}, P < GP", "take the power pill"),
    ("G <= {power_ghost}, a power pill is left, none edible", "go warily to a power pill"),
    ("G <= {wary_hunt_ghost}, E <= {wary_hunt_prey}", "go warily to an edible ghost"),
    ("G <= {wary_ghost}", "go warily to a pill"),
    ("E <= {hunt_prey}", "go to an edible ghost"),
    ("otherwise", "go to a pill"),
)
_READINGS = {
    "ghost": "G (hunter)",
    "power_pill": "P (power pill)",
    "gap": "GP (between them)",
    "prey": "E (edible)",
}
_ROUTE, _TARGET, _PRICE = "#7bf1a8", "#ffffff", "#ffd92e"


def explain(state: Record, maze: Record, mind: Record, move: int) -> Overlay:
    seen = ", ".join(
        f"{label} {mind.readings[name] if mind.readings[name] < FAR else 'none'}"
        for name, label in _READINGS.items()
    )
    action = RULES[mind.rule - 1][1]
    overlay = Overlay(f"Rule {mind.rule}: {action}, so {Move(move).name.lower()}. {seen}.")
    limits = {name: mind.limits[state.maze][name] for name in DISTANCE_NAMES}
    for number, (condition, action) in enumerate(RULES, 1):
        lit = bool(number == mind.rule)
        overlay.panel += [(f"{number}. {condition.format(**limits)}:", lit), (f"      {action}", lit)]
    overlay.legend = {"target": _TARGET, "route": _ROUTE, "cost of getting to a junction": _PRICE}
    if mind.rule <= SPRING:
        overlay.marks("ring", node_pixels(maze, mind.readings.bait), _TARGET, 28)
    elif mind.router.target != NOWHERE:
        _mark_search(overlay, maze, mind.router)
    return overlay


def _mark_search(overlay: Overlay, maze: Record, router: Record) -> None:
    route = corridor_nodes(maze, router.best.origin, router.best.move)
    route, arrival = route[: route.index(router.target) + 1], router.junctions[router.best.origin]
    while arrival["time"]:
        route += corridor_nodes(maze, arrival["origin"], arrival["move"])
        arrival = router.junctions[arrival["origin"]]
    overlay.marks("disc", node_pixels(maze, route), _ROUTE + "a0", 8, under=True)
    overlay.marks("ring", node_pixels(maze, router.target), _TARGET, 22, [f"costs {router.best.cost:.0f}"])
    priced = ((router.junctions["search"] == router.search) & (router.junctions["time"] > 0)).nonzero()[0]
    prices = [f"{cost:.0f}" for cost in router.junctions["cost"][priced]]
    overlay.marks("text", node_pixels(maze, priced), _PRICE, 11, prices)
