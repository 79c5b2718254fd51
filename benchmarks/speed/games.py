"""What is timed for every game: each built-in agent, users' agents, maps, replays and GIFs.

A game needs no file here. One of its name may give a `SETUP`, and `special` rows.
"""

import importlib
import importlib.util
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import gymnasium
import numpy as np

import pacsim
from pacsim.core.specs import built_in
from pacsim.games import game_class
from pacsim.interop.gymnasium import SINGLE_PLAYER
from speed.measure import command, new_file, once, sized, timed

_USUAL_SECONDS = 0.04


@dataclass(frozen=True)
class Setup:
    game: Any
    flags: tuple[str, ...] = ()  # that make the same game on the command line
    agent_flag: str = "-a"
    large: Callable[[], Any] | None = None  # the game on a large map; made late, since that may compile
    map_setting: str = ""  # the setting, and the flag, that takes a map file
    maps: Callable[[], dict[int, str]] = dict  # the text of a usual and a large map, by size
    map_unit: str = ""
    films: tuple[Any, ...] = ()  # a game of the usual length, and one ten times as long
    film_agent: str = ""
    opponent_rows: Callable[[], Any] = tuple


def rows(name):
    module = importlib.util.find_spec(f"speed.{name}") and importlib.import_module(f"speed.{name}")
    setup = module.SETUP if module else Setup(game_class(name)())
    agents = list(built_in(setup.game.role))
    play = partial(command, "play", name, *setup.flags, "--jobs", 1, setup.agent_flag)
    for agent in agents:
        yield agent_row(f"`{agent}`", setup.game, agent, play(agent), setup.large)
    yield from setup.opponent_rows()
    yield from module.special() if module else ()
    yield from _own_agents(name, setup.game)
    yield timed(
        f"`pacsim play {setup.agent_flag} {agents[0]} --csv`",
        lambda games: play(agents[0], "-n", games, "--csv", "games.csv"),
        1000,
        "games",
        cold=False,
    )
    if setup.map_setting:
        yield from _maps(setup, partial(play, agents[0]))
    yield from _replays(setup.films or [setup.game], setup.film_agent or agents[0])


def ticks(game, agent, games, jobs=1):
    return pacsim.evaluate(game, agent, games, jobs=jobs, progress=False)["ticks"].sum()


def played(label, game, agent, games, counts="ticks", **options):
    return timed(label, sized(ticks, game, agent), games, "games", counts=counts, **options)


def agent_row(label, game, agent, play_one, large=None):
    """The command goes first, so that it is the one to compile."""
    cold, warm = once(play_one)[0], once(play_one)[0]
    games, seconds, _ = _fitted(game, agent)
    longer, done = once(partial(ticks, game, agent, 10 * games))
    row = {"Agent": label, "Games": games, "Python": seconds, "Ten times": longer}
    row["Ticks a second"] = float(done / longer)
    if large:
        _, seconds, done = _fitted(large(), agent)
        row["On a large map"] = float(done / seconds)
    return row | {"Command, cold": cold, "Command, warm": warm}


def _fitted(game, agent):
    """The first of 1, 3, 10, 30, ... games that takes long enough to time, with its seconds and ticks."""
    ticks(game, agent, 1)
    for games in (step * 10**power for power in range(7) for step in (1, 3)):
        seconds, done = once(partial(ticks, game, agent, games))
        if seconds >= _USUAL_SECONDS:
            break
    return games, seconds, done


def first_move(view):
    return view.legal_moves[0]


def _own_agents(name, game):
    games = max(1, round(20_000 / ticks(game, first_move, 4)))
    yield played("a trivial Python agent", game, first_move, int(float(f"{games:.1g}")), cold=False)
    if name in SINGLE_PLAYER:
        yield environment_row(f"pacsim/{name}-v0")


def environment_row(name, label=""):
    environment = gymnasium.make(name)
    environment.reset(seed=0)

    def play(steps):
        for action in np.random.default_rng(0).integers(environment.action_space.n, size=steps).tolist():
            if any(environment.step(action)[2:4]):
                environment.reset()
        return steps

    return timed(label or "Gymnasium, at random, with resets", sized(play), 2000, "steps", counts="steps")


def _maps(setup, play):
    def read(size):
        path = new_file(maps[size])
        return lambda: type(setup.game)(**{setup.map_setting: path}).world

    def play_on(size):
        return play(f"--{setup.map_setting}", new_file(maps[size]))

    usual, larger = maps = setup.maps()
    yield timed("read a map and build its tables", read, usual, setup.map_unit, larger=larger)
    label = f"`pacsim play --{setup.map_setting}`"
    yield timed(label, play_on, usual, setup.map_unit, larger=larger, cold=False)


def _replays(films, agent):
    games = {int(ticks(game, agent, 1)): game for game in films}
    usual, larger = [*games, 0][:2]

    def row(label, prepare, **options):
        return timed(label, prepare, usual, "ticks", larger=larger, **options)

    def recorded(length):
        return pacsim.record(games[length], agent)

    def watch(length):
        replay = recorded(length)
        return lambda: pacsim.watch(replay).still_png()

    yield row(f"record `{agent}`", sized(recorded))
    yield row("save the replay", lambda length: partial(recorded(length).save, f"{length}.json"))
    yield row("load it", lambda length: partial(pacsim.load_replay, f"{length}.json"))
    yield row("make its player", watch)
    yield row("save a GIF", lambda length: partial(pacsim.watch(recorded(length)).save_gif, "game.gif"))
    yield row("`pacsim replay --gif`", lambda n: command("replay", f"{n}.json", "--gif", "a.gif"), cold=False)
