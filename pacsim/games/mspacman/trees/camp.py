"""The training camp's scenarios (Alhejali and Lucas, 2011): short games that each reward one skill."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pacsim.core.errors import InputError
from pacsim.core.match import Match
from pacsim.core.parameters import parameter
from pacsim.core.records import Record, blank
from pacsim.games.mspacman.agents.tree import TreeAgent
from pacsim.games.mspacman.game import Game
from pacsim.games.mspacman.layout import Layout
from pacsim.games.mspacman.rules import new_game
from pacsim.games.mspacman.state import NOWHERE, STATE
from pacsim.games.mspacman.trees.drill_engine import DRILL_ENGINE, DRILL_WORLD, MAX_STARTS, SKILLS

TIME_LIMITS = {"clear": 1000, "escape": 300, "chase": 400}
_RUN_UP = 60  # a recorded scenario starts this many ticks before the death or the power pill
_CLEARING_INTERVAL = 400
_FIRST_RECORDED_SEED = 2**32  # like all training, above the seeds that people test on
_GAMES_PER_START = 5
_LONGEST_RECORDING = 24_000
_COUNTERS = ("score", "time", "level_time", "pills_eaten", "power_pills_eaten", "ghosts_eaten", "deaths")
# The least and most steps at which a designed scenario sets things out.
_FROM_POWER_PILL, _PREY, _PURSUERS = (4, 30), [(20, 80)] * 4, [(12, 40)] * 2 + [(40, 100)] * 2


@dataclass(frozen=True, kw_only=True)
class Drill(Game):
    """A game like any other, whose seeds take its start positions in turn. It ends at her first death.

    The score is the pills eaten (clear), the ticks survived (escape), or the ghost points of one edible
    spell, halved if she dies (chase). Starts are set up by rule, or else cut from real games of the tree
    `recorded_from`: quiet moments, the run-up to each death, and the run-up to each power pill.
    """

    engine = DRILL_ENGINE

    skill: str = parameter("clear", choices=SKILLS, doc="what is rewarded")
    starts: int = parameter(20, 1, MAX_STARTS, doc="how many start positions there are")
    recorded_from: str = parameter("", doc="the tree whose games supply them")
    layout_seed: int = parameter(0, 0, 2**20, doc="picks the start positions")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.recorded_from:
            TreeAgent(program=self.recorded_from)

    @cached_property
    def _whole_game(self) -> Game:
        return Game(ghosts=self.ghosts, mazes=self.mazes, **{n: getattr(self, n) for n in Game.parameters()})

    def build_world(self) -> Record:
        world, rng = blank(DRILL_WORLD), np.random.default_rng(self.layout_seed)
        world.game, world.skill = self._whole_game.world, SKILLS.index(self.skill)
        world.game.pays_for_leftovers = False
        world.ticks, world.start_count = TIME_LIMITS[self.skill], self.starts
        starts = world.starts[: self.starts]
        for number, start in enumerate(self._recorded(rng) if self.recorded_from else self._designed(rng)):
            starts[number] = start
        for name in _COUNTERS:
            starts[name] = 0
        starts["lives"], starts["extra_life_given"] = 1, True
        return world

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in super().__getstate__().items() if name != "_whole_game"}

    def _designed(self, rng: np.random.Generator) -> Iterator[Record]:
        for number in range(self.starts):
            maze = number % len(self.layouts)
            state, layout = blank(STATE), self.layouts[maze]
            new_game(state, self._whole_game.with_settings({"first_maze": maze}).world)
            if self.skill == "chase":
                if not len(layout.power_pills):
                    raise InputError(f"A chase needs a power pill, and the maze {layout.name} has none.")
                state.pac = _node_near(layout, rng.choice(layout.power_pills), *_FROM_POWER_PILL, rng)
                _release_ghosts(state, layout, _PREY, rng)
            else:
                _remove_power_pills(state, layout)
                state.pac = rng.integers(len(layout.points) - 1)
            if self.skill == "escape":
                _release_ghosts(state, layout, _PURSUERS, rng)
            yield state

    def _recorded(self, rng: np.random.Generator) -> Iterator[Record]:
        moments: list[Record] = []
        for number in range(_GAMES_PER_START * self.starts):
            game = self._whole_game.with_settings({"first_maze": number % len(self.layouts)})
            match = Match(game, TreeAgent(program=self.recorded_from))
            match.begin(_FIRST_RECORDED_SEED + int(rng.integers(2**32)))
            frames = match.film(_LONGEST_RECORDING)
            moments.extend(frames[_teaching_moments(frames, self.skill)])
            if len(moments) >= self.starts and number + 1 >= len(self.layouts):
                break
        if not moments:
            raise InputError(f"The games of {self.recorded_from:.80} hold no moment to {self.skill} from.")
        return (moments[index] for index in np.resize(rng.permutation(len(moments)), self.starts))


def _teaching_moments(frames: np.ndarray, skill: str) -> np.ndarray:
    if skill == "clear":
        ticks = np.arange(0, len(frames) - 1, _CLEARING_INTERVAL)
        return ticks[frames["ghosts"]["edible_time"][ticks].max(axis=1) == 0]
    last = np.flatnonzero(np.diff(frames["deaths" if skill == "escape" else "power_pills_eaten"]))
    first = np.maximum(last - _RUN_UP, 0)
    return first[
        (frames["deaths"][first] == frames["deaths"][last])
        & (frames["level"][first] == frames["level"][last])
    ]


def _node_near(layout: Layout, centre: int, least: int, most: int, rng: np.random.Generator) -> int:
    """A random node at this range of steps or, in a maze too small for that, as near to it as can be."""
    count = len(layout.points)
    steps = layout.maze.distances[int(centre) * count :][: count - 1]
    miss = np.abs(steps - steps.clip(least, most))
    return rng.choice(np.flatnonzero(miss == miss.min()))


def _release_ghosts(
    state: Record, layout: Layout, ranges: list[tuple[int, int]], rng: np.random.Generator
) -> None:
    for ghost, (least, most) in zip(state.ghosts, rng.permutation(ranges), strict=True):
        ghost.node, ghost.lair_time = _node_near(layout, state.pac, least, most, rng), 0
        came_from = rng.choice(np.flatnonzero(layout.neighbours[ghost.node] != NOWHERE))
        ghost.heading = came_from ^ 2


def _remove_power_pills(state: Record, layout: Layout) -> None:
    bits = np.arange(64 * len(state.pill_bits)) < len(layout.pills)
    state.pill_bits, state.power_pills_left = np.packbits(bits, bitorder="little").view("<i8"), 0
