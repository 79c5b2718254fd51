"""One game, recorded tick by tick: to watch, to question, to save and to load."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.errors import InputError, file_error
from pacsim.core.files import FilePath, read_document, write_document
from pacsim.core.game import Game
from pacsim.core.match import Match, tick_slices
from pacsim.core.overlay import Overlay
from pacsim.core.records import Record, clone
from pacsim.core.scene import Scene
from pacsim.core.seat import MAX_ASKS_PER_TICK
from pacsim.core.specs import AgentLike, built_in, resolve
from pacsim.core.tape import Tape
from pacsim.experiment import pictures
from pacsim.experiment.evaluate import checked_game, runs_python
from pacsim.experiment.rewind import Rewinder
from pacsim.games import game_class

VERSION = 1
MAX_TICKS = 1_000_000
_FIELDS: dict[str, type] = {"game": str, "revision": int, "agent": str, "seed": int, "case": int}
_FIELDS |= {"result": dict, "settings": dict, "opponents": list, "answers": list}


@dataclass(eq=False, repr=False)
class Replay:
    game: Game
    label: str
    seed: int
    case: int
    start: Record
    frames: np.ndarray
    """The engine's frame at the start and after each tick."""
    answers: list[np.ndarray]
    """Everything that each seat answered."""
    result: dict[str, Any]
    overlays: dict[tuple[int, int], Overlay] = field(
        default_factory=dict
    )  # drawn in Python, by seat and tick
    explainers: dict[int, Agent] = field(default_factory=dict)  # by seat: those that can be asked afterwards
    rewinders: dict[int, Rewinder] = field(default_factory=dict)
    opponents: list[str] | None = None  # of a loaded replay, whose `game` has the default ones

    def __repr__(self) -> str:
        return f"<Replay of {self.label} at {self.game.name}, seed {self.seed}: {self.result}>"

    @cached_property
    def scene(self) -> Scene:
        return self.game.scene(self.frames, self.start)

    @cached_property
    def explaining_seats(self) -> set[int]:
        """The seats that have overlays. Seat 0 is the agent, and its opponents follow."""
        return {*self.explainers, *(seat for seat, _ in self.overlays)}

    def explain(self, tick: int, step: int = -1, agent: Agent | None = None, seat: int = 0) -> Overlay | None:
        """Why a seat moved as it did from this frame, or what it would do with `agent`'s settings."""
        for moment in (tick, tick - 1):  # where sides take turns, its last decision stays on show
            if seat in self.explainers and 0 <= moment < len(self.frames) - 1:
                was_asked, overlay = self._rewinder(seat).explain(moment, step, agent)
                if was_asked:
                    return overlay
        return self.overlays.get((seat, tick), self.overlays.get((seat, tick - self.game.takes_turns)))

    def _rewinder(self, seat: int) -> Rewinder:
        """The others play from their tapes, which is quick, and rewinds even those written in Python."""
        if seat not in self.rewinders:
            players: list[Agent] = [Tape(answers=answers) for answers in self.answers]
            players[seat] = self.explainers[seat]
            match = _match_of(self.game, players)
            match.begin(self.seed, self.case)
            self.rewinders[seat] = Rewinder(match, players[seat], seat)
            self.rewinders[seat].bookmark()
        return self.rewinders[seat]

    def save_gif(self, path: FilePath) -> None:
        """The whole game. The player's `save_gif` can cut it, and add overlays."""
        pictures.save_gif(path, partial(pictures.still, self.scene, title=self.label), self.scene)

    def save(self, path: FilePath) -> None:
        """The file holds the maps and every move, so it needs neither the agents nor the map files."""
        played = {"agent": self.label, "seed": self.seed, "case": self.case, "result": self.result}
        setting = describe_game(self.game) | ({"opponents": self.opponents} if self.opponents else {})
        answers = {"answers": [answers.tolist() for answers in self.answers]}
        write_document(path, "replay", VERSION, played | setting | answers, indent=None)


def describe_game(game: Game) -> dict[str, Any]:
    """What was played and against whom, as it reads back from a file."""
    opponents = [agent.label for _, agent in game.opponents]
    described = {
        "game": game.name,
        "revision": game.revision,
        "opponents": opponents,
        "settings": game.to_data(),
    }
    return json.loads(json.dumps(described))


def read_replay(path: FilePath) -> dict[str, Any]:
    return read_document(path, "replay", VERSION, _FIELDS)


class Recorder:
    """Plays a match a stretch at a time, keeping its frames and answers."""

    def __init__(self, match: Match, seed: int, case: int = 0) -> None:
        self.match = match
        match.overlays = {}
        match.begin(seed, case)
        self.start = clone(match.record)
        self.frames = [match.frame()]
        self.answers: list[list[np.ndarray]] = [[] for _ in match.players]

    def advance(self, ticks: int) -> None:
        tapes = np.zeros((len(self.answers), ticks * MAX_ASKS_PER_TICK), np.int64)
        seats = self.match.table["seats"][: len(tapes)]
        starts = np.array([tape.ctypes.data for tape in tapes])
        seats["tape"], seats["tape_end"] = starts, starts + tapes[0].nbytes
        try:
            self.frames.append(self.match.film(ticks))
            for kept, tape, used in zip(self.answers, tapes, (seats["tape"] - starts) // 8, strict=True):
                kept.append(tape[:used].copy())
        finally:
            seats["tape"] = seats["tape_end"] = 0

    def stretches(self, longest: int = 4096, limit: int = MAX_TICKS) -> Iterator[None]:
        """Play to the end, pausing between stretches."""
        for ticks in tick_slices(longest):
            if not self.match.playing:
                return
            if self.match.tick > limit:
                raise InputError(f"The game goes on past {limit:,} ticks, which is all that can be recorded.")
            yield
            self.advance(ticks)

    def replay(self, label: str) -> Replay:
        match, result = self.match, self.match.results()
        answers = [np.concatenate([np.zeros(0, np.int64), *kept]) for kept in self.answers]
        frames = np.concatenate(self.frames, dtype=match.game.engine.frame)
        seed, case = int(match.table.seed), int(match.table.case)
        return Replay(
            match.game, label, seed, case, self.start, frames, answers, result, match.overlays or {}
        )


def record(game: Game, agent: AgentLike, seed: int = 0, case: int = 0) -> Replay:
    """Play the same game as `evaluate` does on this seed, and keep all of it."""
    player = resolve(checked_game(game).role, agent)
    seated = enumerate([player, *(opponent for _, opponent in game.opponents)])
    explainers = {seat: each for seat, each in seated if type(each).explain is not Agent.explain}
    recorder = Recorder(Match(game, player), seed, case)
    rewinder = Rewinder(recorder.match, player) if 0 in explainers and not runs_python(game, player) else None
    for _ in recorder.stretches(Rewinder.SPACING if rewinder else 4096):
        if rewinder:
            rewinder.bookmark()
    by_name = isinstance(agent, str) and agent.partition(":")[0] in built_in(game.role)
    replay = recorder.replay(str(agent) if by_name else player.label)  # a champion's label is only its class
    replay.explainers, replay.rewinders = explainers, {0: rewinder} if rewinder else {}
    return replay


def load_replay(path: FilePath) -> Replay:
    document = read_replay(path)
    try:
        kind = game_class(document["game"])
        if document["revision"] != kind.revision:
            raise InputError(
                f"recorded under revision {document['revision']} of the rules, not {kind.revision}"
            )
        game = kind.from_data(document["settings"])
        tapes = [Tape(answers=np.array(answers, np.int64).reshape(-1)) for answers in document["answers"]]
        recorder = Recorder(_match_of(game, tapes), document["seed"], document["case"])
    except InputError as error:
        raise file_error(path, None, str(error)) from None
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise file_error(path, None, f"damaged ({type(error).__name__}: {error})") from None
    for _ in recorder.stretches():
        pass
    replay = recorder.replay(document["agent"])
    replay.opponents = document["opponents"]
    if any(replay.result.get(name) != value for name, value in document["result"].items()):
        raise file_error(path, None, "damaged: its moves do not lead to the result that it records")
    return replay


def _match_of(game: Game, players: Sequence[Agent]) -> Match:
    agent, *others = players
    return Match(game, agent, [(role, each) for (role, _), each in zip(game.opponents, others, strict=True)])
