"""`pacsim.watch`: record a game, then play it back."""

from collections.abc import Iterable, Mapping
from functools import partial
from os import PathLike
from typing import Any

import ipywidgets

from pacsim.core.agent import Agent
from pacsim.core.errors import InputError, unknown_name
from pacsim.core.files import FilePath
from pacsim.core.game import Game
from pacsim.core.parameters import whole_number
from pacsim.core.specs import AgentLike, resolve
from pacsim.experiment.replay import Replay, load_replay, record
from pacsim.viz.explore import control, control_row
from pacsim.viz.player import Explain, Player, Screen
from pacsim.viz.stills import Panel

MAX_SCREENS = 4


def watch(
    game: Game | Replay | FilePath,
    agent: AgentLike | list[AgentLike] | Mapping[str, AgentLike] | None = None,
    seed: int = 0,
    *,
    case: int = 0,
    tick: int = 0,
    why: bool = True,
    seat: int | None = None,
) -> Player:
    """The game that `evaluate` plays on this seed, opened at `tick`.

    A list or dictionary of agents plays side by side. In place of a game and an agent, give a replay or
    its file. `why` shows an overlay, and `seat` says whose: 0 is the agent and 1 its opponent. By default it
    is the first that has one.
    """
    if isinstance(game, Replay | str | PathLike) and agent is None:
        replays = [game if isinstance(game, Replay) else load_replay(game)]
    elif agent is None:
        raise InputError("Name an agent to watch, as in watch(game, 'starter').")
    else:
        agents = list(
            agent.values()
            if isinstance(agent, Mapping)
            else agent
            if isinstance(agent, list | tuple)
            else [agent]
        )
        whole_number("The number of agents", len(agents), 1, MAX_SCREENS)
        replays = [record(game, each, seed, case) for each in agents]  # type: ignore[arg-type]
    titles = list(agent) if isinstance(agent, Mapping) else [replay.label for replay in replays]
    screens = [_screen(replay, str(title)) for replay, title in zip(replays, titles, strict=True)]
    if seat is None:
        seat = min((number for screen in screens for number in screen.seats), default=0)
    seat = whole_number("seat", seat, 0, len(replays[0].game.opponents))
    return Player(screens, replays, tick=whole_number("tick", tick), why=why, seat=seat)


def _screen(replay: Replay, title: str, agent: Agent | None = None) -> Screen:
    def overlays(seat: int, agent: Agent | None = None) -> Explain | None:
        return partial(replay.explain, agent=agent, seat=seat) if seat in replay.explaining_seats else None

    opponents = [overlays(seat) for seat in range(1, len(replay.answers))]
    return Screen(replay.scene, title, overlays(0, agent), opponents)


def parameter_controls(agent: Agent, names: Iterable[str] | Mapping[str, Any]) -> dict[str, Any]:
    """A control for each named parameter, over its declared range unless another is given."""
    declared, controls = agent.parameters(), {}
    for name in names:
        if name not in declared:
            raise unknown_name(f"{agent.name} parameter", name, declared)
        low, high, value = declared[name].low, declared[name].high, getattr(agent, name)
        span = (float(low), float(high), (high - low) / 100) if isinstance(value, float) else (low, high)
        usual = value if isinstance(value, bool) else list(declared[name].choices) or span
        controls[name] = control(name, names[name] if isinstance(names, Mapping) else usual, value)
    return controls


class Stepper(Panel):
    """The player, with controls for some of the agent's parameters.

    Moving one redraws the overlay for the position on show. The button plays the whole game again.
    """

    def __init__(
        self,
        game: Game,
        agent: AgentLike,
        sliders: Iterable[str] | Mapping[str, Any],
        seed: int = 0,
        tick: int = 0,
    ) -> None:
        self.agent = resolve(game.role, agent)
        self.controls = parameter_controls(self.agent, sliders)
        self.player = watch(game, self.agent, seed, tick=tick)
        self.again = ipywidgets.Button(description="Replay with these", disabled=True)
        self.again.on_click(self._play_again)
        for widget in self.controls.values():
            widget.observe(self._reconsider, "value")
        super().__init__([control_row(self.controls | {"again": self.again}), self.player])

    def _chosen(self) -> Agent:
        return self.agent.with_settings({name: widget.value for name, widget in self.controls.items()})

    def _reconsider(self, _: object) -> None:
        self.again.disabled = self._chosen() == self.agent
        self.player.screens = [_screen(self.player.replay, self.player.replay.label, self._chosen())]
        self.player.refresh()

    def _play_again(self, _: object) -> None:
        self.agent, self.again.disabled = self._chosen(), True
        replay = record(self.player.replay.game, self.agent, self.player.replay.seed)
        self.player.show([_screen(replay, replay.label)], [replay])
