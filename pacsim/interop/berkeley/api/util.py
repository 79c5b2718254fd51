"""`util`: containers, distances and draws."""

import heapq
import random
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any


class Counter(dict):
    """A dictionary of numbers in which reading a missing key inserts 0."""

    def __missing__(self, key: Any) -> int:
        self[key] = 0
        return 0

    def incrementAll(self, keys: Iterable[Any], count: float) -> None:
        for key in keys:
            self[key] += count

    def argMax(self) -> Any:
        return max(self, key=self.__getitem__, default=None)

    def sortedKeys(self) -> list[Any]:
        return sorted(self, key=self.__getitem__, reverse=True)

    def totalCount(self) -> float:
        return sum(self.values())

    def normalize(self) -> None:
        if total := self.totalCount():
            self.divideAll(total)

    def divideAll(self, divisor: float) -> None:
        divisor = float(divisor)
        for key, value in self.items():
            self[key] = value / divisor

    def copy(self) -> "Counter":
        return Counter(self)

    def __mul__(self, y: Mapping[Any, float]) -> float:
        fewer, more = (y, self) if len(self) > len(y) else (self, y)
        total: float = 0
        for key in fewer:
            if key in more:
                total += fewer[key] * more[key]
        return total

    __rmul__ = __mul__

    def __add__(self, y: Mapping[Any, float]) -> "Counter":
        return Counter({key: self.get(key, 0) + y.get(key, 0) for key in (*self, *y)})

    def __sub__(self, y: Mapping[Any, float]) -> "Counter":
        return Counter({key: self.get(key, 0) - y.get(key, 0) for key in (*self, *y)})


class Stack:
    def __init__(self) -> None:
        self.list: list[Any] = []

    def push(self, item: Any) -> None:
        self.list.append(item)

    def pop(self) -> Any:
        return self.list.pop()

    def isEmpty(self) -> bool:
        return not self.list


class Queue(Stack):
    def push(self, item: Any) -> None:
        self.list.insert(0, item)


class PriorityQueue:
    """Lowest priority first, and first in among equals."""

    def __init__(self) -> None:
        self.heap: list[tuple[Any, int, Any]] = []
        self.count = 0

    def push(self, item: Any, priority: Any) -> None:
        heapq.heappush(self.heap, (priority, self.count, item))
        self.count += 1

    def pop(self) -> Any:
        return heapq.heappop(self.heap)[2]

    def isEmpty(self) -> bool:
        return not self.heap

    def update(self, item: Any, priority: Any) -> None:
        for place, (queued_priority, arrival, queued) in enumerate(self.heap):
            if queued == item:
                if priority < queued_priority:
                    self.heap[place] = (priority, arrival, item)
                    heapq.heapify(self.heap)
                return
        PriorityQueue.push(self, item, priority)


class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priorityFunction: Callable[[Any], Any]) -> None:
        super().__init__()
        self.priorityFunction = priorityFunction

    def push(self, item: Any) -> None:  # type: ignore[override]
        super().push(item, self.priorityFunction(item))


def manhattanDistance(xy1: Any, xy2: Any) -> float:
    return abs(xy1[0] - xy2[0]) + abs(xy1[1] - xy2[1])


def nearestPoint(pos: Any) -> tuple[int, int]:
    x, y = pos
    return int(x + 0.5), int(y + 0.5)


def sign(x: float) -> int:
    return 1 if x >= 0 else -1


def normalize(vectorOrCounter: Any) -> Any:
    if isinstance(vectorOrCounter, dict):
        scaled = Counter(vectorOrCounter)
        scaled.normalize()
        return scaled
    total = sum(vectorOrCounter)
    return [weight / total for weight in vectorOrCounter] if total else vectorOrCounter


def flipCoin(p: float) -> bool:
    return random.random() < p


def nSample(distribution: Iterable[float], values: Iterable[Any], n: int) -> list[Any]:
    return random.choices(list(values), list(distribution), k=n)


def sample(distribution: Any, values: Iterable[Any] | None = None) -> Any:
    if values is None or isinstance(distribution, dict):
        distribution, values = distribution.values(), distribution.keys()
    return nSample(distribution, values, 1)[0]


def sampleFromCounter(ctr: Counter) -> Any:
    return sample(ctr)


def chooseFromDistribution(distribution: Any) -> Any:
    """From a dictionary of weights, or from pairs of a weight and a value."""
    return (
        sample(distribution) if isinstance(distribution, dict) else sample(*zip(*distribution, strict=True))
    )


def getProbability(value: Any, distribution: Iterable[float], values: Iterable[Any]) -> float:
    return sum(chance for chance, each in zip(distribution, values, strict=False) if each == value)


def lookup(name: str, namespace: Mapping[str, Any]) -> Any:
    """The thing that a name, plain or dotted, means in a module's globals."""
    first, *rest = name.split(".")
    found = namespace[first] if first in namespace else __import__(first)
    for part in rest:
        found = getattr(found, part)
    return found


def pause() -> None:
    """Nobody is at a team's keyboard, so it does not wait."""


def raiseNotDefined() -> None:
    caller = sys._getframe(1)
    sys.exit(f"Method not implemented: {caller.f_code.co_name}, at line {caller.f_lineno}")
