"""Spreads work over threads, processes or a Dask cluster, behind one `map`."""

import signal
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import BrokenExecutor, Future, wait
from functools import cache, partial
from typing import Any, Self

from pacsim.core.errors import PacsimError
from pacsim.core.interrupt import check_for_stop, stop_signal
from pacsim.core.parameters import whole_number
from pacsim.experiment.logbook import Noted, open_book
from pacsim.experiment.shipping import pack, run_packed

MAX_JOBS = 1024
_POLL_SECONDS = 0.05


@cache
def core_count() -> int:
    import joblib

    return joblib.cpu_count()


class Workers:
    """Use it in a `with` block. Results come in order, and do not depend on who computed them.

    Compiled work runs on threads. Work that `runs_python` gets processes, which are started afresh so that
    none holds an old copy of the user's code. The calling thread always works too, so a short job never
    waits for them. Workers made inside another's work run serially.
    """

    def __init__(
        self, jobs: int | None = None, runs_python: bool = False, cluster: str | None = None
    ) -> None:
        self.jobs = core_count() if jobs is None else whole_number("jobs", jobs, 1, MAX_JOBS)
        if stop_signal.get() is not None:
            self.jobs = 1
        self.runs_python = runs_python
        self._pool: Any = None
        self._cluster = None
        if cluster is not None:
            from pacsim.experiment.cluster import Cluster

            self._cluster = Cluster(cluster)
            self.jobs = self._cluster.threads

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)
        if self._cluster:
            self._cluster.close()

    def map(
        self,
        function: Callable[[Any], Any],
        items: Iterable[Any],
        done: Callable[[Any], object] | None = None,
    ) -> list[Any]:
        """`function` of each item. `done` is told each result as it arrives, perhaps from another thread."""
        if (book := open_book()) is None:
            return self._map(function, list(items), done)
        noted = Noted(function, book)
        returned = self._map(noted, list(items), lambda pair: _telling(done, pair[0]))
        return [noted.receive(pair) for pair in returned]

    def _map(
        self, function: Callable[[Any], Any], items: list[Any], done: Callable[[Any], object] | None
    ) -> list[Any]:
        if self._cluster:
            return self._cluster.map(function, items, done)
        if self.jobs == 1 or len(items) < 2:
            return [_telling(done, function(item)) for item in items]
        queue = _Queue(items, done)
        helpers = min(self.jobs, len(items)) - 1
        lanes = self._process_lanes(function, queue, helpers) if self.runs_python else [function] * helpers
        return queue.run(function, lanes)

    def _process_lanes(self, function: Callable[[Any], Any], queue: "_Queue", count: int) -> list[Any]:
        from joblib.externals.loky import ProcessPoolExecutor

        try:
            packed = pack(function)
        except Exception:
            return []  # it holds something like an open file, so it can only run here
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self.jobs - 1, initializer=_start_worker)
            self._started = self._pool.submit(int)
        queue.wait_for = self._started
        return [partial(_run_in_pool, self._pool, packed)] * count


class _Queue:
    """Items that several lanes take from. The first error, or Ctrl-C, stops them all."""

    def __init__(self, items: Sequence[Any], done: Callable[[Any], object] | None) -> None:
        self.waiting = iter(enumerate(items))
        self.lock = threading.Lock()
        self.results: list[Any] = [None] * len(items)
        self.errors: list[BaseException] = []
        self.done = done
        self.stop, self.emptied = threading.Event(), threading.Event()
        self.wait_for: Future[Any] | None = None

    def run(self, own_lane: Callable[[Any], Any], other_lanes: Sequence[Callable[[Any], Any]]) -> list[Any]:
        threads = [threading.Thread(target=self._help, args=[lane], daemon=True) for lane in other_lanes]
        try:
            for thread in threads:
                thread.start()
            self._work(own_lane)
            self.emptied.set()
            for thread in threads:
                while thread.is_alive() and not self.errors:
                    thread.join(_POLL_SECONDS)
        finally:
            self.stop.set()
        if self.errors:
            raise self.errors[0]
        return self.results

    def _help(self, lane: Callable[[Any], Any]) -> None:
        while self.wait_for and not self.wait_for.done():
            if self.emptied.wait(_POLL_SECONDS):
                return
        self._work(lane)

    def _work(self, lane: Callable[[Any], Any]) -> None:
        token = stop_signal.set(self.stop)
        try:
            while not self.stop.is_set() and (task := self._take()):
                self.results[task[0]] = _telling(self.done, lane(task[1]))
        except BaseException as error:
            self.errors.append(error)
            self.stop.set()
        finally:
            stop_signal.reset(token)

    def _take(self) -> tuple[int, Any] | None:
        with self.lock:
            return next(self.waiting, None)


def _telling(done: Callable[[Any], object] | None, result: Any) -> Any:
    if done:
        done(result)
    return result


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and ends its workers
    stop_signal.set(threading.Event())


def _run_in_pool(pool: Any, packed: bytes, item: Any) -> Any:
    try:
        future = pool.submit(run_packed, packed, item)
        while not wait([future], _POLL_SECONDS).done:
            check_for_stop()
        return future.result()
    except BrokenExecutor as error:
        raise PacsimError("A worker process died. Run with jobs=1 to see why.") from error
