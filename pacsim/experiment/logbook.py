"""Notes every game that is played while a result is computed: its settings, maps, players and seeds."""

import json
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

from pacsim.core.agent import Agent
from pacsim.core.game import Game
from pacsim.core.match import Match, onlooker
from pacsim.experiment.describe import describe, describe_settings, name_of

Played: TypeAlias = list[dict[str, Any]]
"""A logbook as plain data, with an entry for each game and line-up."""

MOST_VARIANTS = 64
_UNLISTED = f"more than {MOST_VARIANTS}"
_LISTED_SEEDS = 2**32  # searches scatter theirs above this, so those are given by their span


class _Seat:
    """The settings that all who sat here shared, and how each differed, unless they were a search's many."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.shared: dict[str, Any] | None = None
        self.variants: dict[str, dict[str, Any]] | None = {}

    def add(self, settings: dict[str, Any], listed: bool = True) -> None:
        if self.shared is None:
            self.shared = settings
        self.shared = {k: v for k, v in self.shared.items() if k in settings and settings[k] == v}
        if self.variants is not None:
            self.variants[json.dumps(settings, sort_keys=True)] = settings
            if not listed or len(self.variants) > MOST_VARIANTS:
                self.variants = None

    def sit(self, agent: Agent, rewritten: tuple[str, ...]) -> None:
        wanted = self.shared if self.variants is None else None  # so that no more genomes are written out
        settings = {k: v for k, v in agent.settings().items() if wanted is None or k in wanted}
        self.add({k: describe(v) for k, v in settings.items() if k not in rewritten}, not rewritten)

    def merge(self, seat: dict[str, Any]) -> None:
        listed = seat["variants"] != _UNLISTED
        for variant in (listed and seat["variants"]) or [{}]:
            self.add(seat["settings"] | variant, listed)

    def to_data(self) -> dict[str, Any]:
        shared, whole = self.shared or {}, [each for _, each in sorted((self.variants or {}).items())]
        variants = [{k: v for k, v in each.items() if k not in shared} for each in whole if len(whole) > 1]
        return {"agent": self.name, "settings": shared, "variants": variants if self.variants else _UNLISTED}


class _Entry:
    def __init__(self, setting: dict[str, Any], names: Iterable[str]) -> None:
        self.setting, self.seats = setting, [_Seat(name) for name in names]
        self.games = 0
        self.seeds: set[tuple[int, int]] = set()
        self.span: list[int] = []

    def add_seeds(self, first: int, last: int) -> None:
        if first < _LISTED_SEEDS:
            self.seeds.add((first, last))
        elif not self.span or first < self.span[0] or last > self.span[1]:
            self.span = [min(first, *self.span[:1], last), max(last, *self.span[1:], first)]

    def to_data(self) -> dict[str, Any]:
        runs: list[list[int]] = []
        for first, last in sorted(self.seeds):
            if runs and first <= runs[-1][1] + 1:
                runs[-1][1] = max(runs[-1][1], last)
            else:
                runs.append([first, last])
        played = {"games": self.games, "seeds": runs, "training seeds within": self.span}
        return self.setting | {"seats": [seat.to_data() for seat in self.seats]} | played


class Logbook:
    """What it ends up holding does not depend on the order of the games, nor on who computed them."""

    def __init__(self) -> None:
        self._entries: dict[str, _Entry] = {}
        self._seated: WeakKeyDictionary[Match, tuple[Agent, _Entry]] = WeakKeyDictionary()
        self._latest: tuple[Game | None, dict[str, Any]] = None, {}
        self._lock = threading.Lock()

    def __call__(self, match: Match, seed: int, games: int) -> None:
        with self._lock:
            seated = self._seated.get(match)
            if seated is None or seated[0] is not match.agents[0]:
                seated = self._seated[match] = match.agents[0], self._seat(match)
            seated[1].games += games
            seated[1].add_seeds(seed, seed + games - 1)

    def _seat(self, match: Match) -> _Entry:
        if self._latest[0] is not match.game:
            self._latest = match.game, describe_settings(match.game)
        entry = self._entry(self._latest[1], [name_of(agent) for agent in match.agents.values()])
        for number, agent in match.agents.items():
            entry.seats[number].sit(agent, () if number else match.rewritten)
        return entry

    def _entry(self, setting: dict[str, Any], names: list[str]) -> _Entry:
        return self._entries.setdefault(json.dumps([setting, names]), _Entry(setting, names))

    def merge(self, played: Played) -> None:
        with self._lock:
            for other in played:
                setting = {name: other[name] for name in ("game", "revision", "settings")}
                entry = self._entry(setting, [seat["agent"] for seat in other["seats"]])
                entry.games += other["games"]
                for seat, theirs in zip(entry.seats, other["seats"], strict=True):
                    seat.merge(theirs)
                for first, last in filter(None, [*other["seeds"], other["training seeds within"]]):
                    entry.add_seeds(first, last)

    def played(self) -> Played:
        return [entry.to_data() for _, entry in sorted(self._entries.items())]


@contextmanager
def noting(book: Logbook) -> Iterator[Logbook]:
    """Games that this thread plays within the block go into this book, and into no other."""
    token = onlooker.set(book)
    try:
        yield book
    finally:
        onlooker.reset(token)


def open_book() -> Logbook | None:
    return book if isinstance(book := onlooker.get(), Logbook) else None


class Noted:
    """A function whose games reach a book from any thread or process. Give what it returns to `receive`."""

    def __init__(self, function: Callable[[Any], Any], book: Logbook | None) -> None:
        self.function, self.book = function, book

    def __reduce__(self) -> tuple[Any, ...]:
        return Noted, (self.function, None)  # another process starts a book of its own, and sends that back

    def __call__(self, item: Any) -> tuple[Any, Played]:
        with noting(self.book or Logbook()) as book:
            return self.function(item), [] if self.book else book.played()

    def receive(self, returned: tuple[Any, Played]) -> Any:
        if self.book:
            self.book.merge(returned[1])
        return returned[0]
