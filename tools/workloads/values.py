"""The numbers in the models."""

import zlib
from collections.abc import Sequence

import numpy as np


def values(name: str, shape: Sequence[int]) -> np.ndarray:
    """Uniform float32 in (-0.05, 0.05), never zero, decided by the name alone."""
    result = np.random.default_rng(zlib.crc32(name.encode())).random(tuple(shape), dtype=np.float32)
    result -= np.float32(0.5)
    result *= np.float32(0.1)
    result[result == 0] = 0.01
    return result
