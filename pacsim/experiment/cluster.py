"""Work on a Dask cluster. Its workers need the same pacsim as this process."""

from collections.abc import Callable, Sequence
from typing import Any

from pacsim.core.errors import InputError, PacsimError
from pacsim.core.sources import folder_digest
from pacsim.experiment.shipping import pack, run_packed

CONNECT_SECONDS = 10
_CODE = ("core", "games", "optimize", "experiment")


def _code_digest() -> list[str]:
    return [folder_digest(folder) for folder in _CODE]


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise PacsimError("A cluster needs Dask: install pacsim with its [cluster] extra.") from None
        try:
            self.client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise InputError(f"No Dask scheduler answers at {address!r}: {error}") from None
        try:
            self._check_workers(address)
        except BaseException:
            self.close()
            raise
        self.threads = sum(self.client.nthreads().values())

    def _check_workers(self, address: str) -> None:
        try:
            self.client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise PacsimError(f"The cluster at {address} has no workers.") from None
        for worker, digest in self.client.run(_code_digest, on_error="ignore").items():
            if digest != _code_digest():
                raise PacsimError(
                    f"The worker {worker} runs a different pacsim, so its results could differ."
                )

    def map(
        self, function: Callable[[Any], Any], items: Sequence[Any], done: Callable[[Any], object] | None
    ) -> list[Any]:
        """Dask itself hands a dead worker's items to the others."""
        import distributed

        packed = pack(function)
        # Each item travels in a closure: Dask would otherwise search tuples and strings for task keys.
        futures = [self.client.submit(_bound(packed, item), pure=False) for item in items]
        results = {}
        try:
            for future in distributed.as_completed(futures, loop=self.client.loop):
                results[future.key] = future.result()
                if done:
                    done(results[future.key])
        finally:
            self.client.cancel(futures)
        return [results[future.key] for future in futures]

    def close(self) -> None:
        self.client.close()


def _bound(packed: bytes, item: Any) -> Callable[[], Any]:
    def task() -> Any:
        return run_packed(packed, item)

    return task
