"""Random streams for kernels: SplitMix64 (Steele, Lea and Flood, 2014), whose state is one word.

A stream is a record, so it lives inside whatever owns it and is copied along with it. None is global.
"""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.records import Record, record

RNG = record(state=np.uint64)

# Streams of one seed. The seat numbered n draws from FIRST_SEAT_STREAM + n.
GAME_STREAM, MAP_STREAM, FIRST_SEAT_STREAM = range(3)

MAX_SEED = 2**62

_GOLDEN_STEP = np.uint64(0x9E3779B97F4A7C15)


@inline
def _scrambled(word: np.uint64) -> np.uint64:
    word = (word ^ (word >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return word ^ (word >> np.uint64(31))


@inline
def seed_stream(rng: Record, seed: int, stream: int) -> None:
    """Start one of a seed's independent streams."""
    rng.state = _scrambled(_scrambled(np.uint64(seed) + _GOLDEN_STEP) + np.uint64(stream) * _GOLDEN_STEP)


@inline
def bits(rng: Record) -> np.uint64:
    rng.state += _GOLDEN_STEP
    return _scrambled(rng.state)


@inline
def uniform(rng: Record) -> float:
    """Uniform on [0, 1)."""
    return float(np.int64(bits(rng) >> np.uint64(11))) * 2.0**-53


@inline
def uniform_at(key: np.uint64, index: int) -> float:
    """Uniform on [0, 1), and the same for the same key and index, so that draws need no order."""
    return float(np.int64(_scrambled(key + np.uint64(index) * _GOLDEN_STEP) >> np.uint64(11))) * 2.0**-53


@inline
def below(rng: Record, limit: int) -> int:
    """Uniform on 0 to limit - 1, for a limit under 2**31."""
    return (int(np.int64(bits(rng) >> np.uint64(32))) * limit) >> 32


@inline
def chance(rng: Record, probability: float) -> bool:
    return uniform(rng) < probability
