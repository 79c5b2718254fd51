"""The automaton's stepper on a small position that the reader can edit as text."""

from typing import Any

import ipywidgets

from pacsim.games.mspacman.agents.ca import Automaton
from pacsim.games.mspacman.automaton.sketch import Sketch
from pacsim.viz.explore import Explorer
from pacsim.viz.player import Player, Screen
from pacsim.viz.watch import parameter_controls


def sketchpad(text: str, **settings: Any) -> Explorer:
    """`#` is a wall, `.` is empty, and the rest are `@ G E p P`. The settings are those of `ca`."""
    agent = Automaton(updates=12, fallback=False).with_settings(settings)
    lines = [line.strip() for line in text.strip().splitlines()]
    editor = ipywidgets.Textarea("\n".join(lines), rows=len(lines) + 1).add_class("pacsim-text-scene")

    def show(scene: str, **changes: Any) -> Player:
        sketch, chosen = Sketch.parse(scene), agent.with_settings(changes)
        return Player([Screen(sketch.scene(), explain=lambda _, step: sketch.explain(chosen, step))])

    sliders = parameter_controls(agent, {"updates": (0, 40), "decay": (0.0, 0.25, 0.01)})
    return Explorer(show, scene=editor, **sliders)
