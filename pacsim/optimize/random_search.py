"""Random search: the control that any other optimiser has to beat."""

from collections.abc import Sequence

from pacsim.core.parameters import whole_number
from pacsim.optimize.base import MAX_BATCH, Candidate, Optimizer, Space


class RandomSearch(Optimizer[Candidate]):
    """Draws `batch` new candidates a generation. Of the space it needs only `sample`."""

    def __init__(self, space: Space[Candidate], batch: int = 1, seed: int = 0) -> None:
        super().__init__(seed)
        self.space, self.batch = space, whole_number("batch", batch, 1, MAX_BATCH)

    def ask(self) -> list[Candidate]:
        return [self.space.sample(self.rng) for _ in range(self.batch)]

    def tell(self, candidates: Sequence[Candidate], scores: Sequence[float]) -> None:
        pass
