"""Calls pretend_gpu.cpp, which install.sh has built into the environment of the running Python."""

import ctypes
import functools
import importlib
import os
import sys
from pathlib import Path


@functools.cache
def library() -> ctypes.CDLL:
    importlib.import_module("tensorflow")  # The shim has no search path, so TensorFlow's libraries must be loaded.
    shim = ctypes.CDLL(str(Path(sys.prefix, "lib/libpretend_gpu.so")))
    shim.place_untouched.restype = ctypes.c_char_p
    shim.register_pretend_gpus()
    return shim


def pretend_gpus(count: int) -> None:
    """Each later session has so many GPUs. Eager TensorFlow keeps the number that it first saw."""
    os.environ["PRETEND_GPUS"] = str(count)
    library()


def place_untouched(graph: bytes, soft: bool) -> str:
    """Returns the error, or "". TensorFlow prints each node's device on standard output."""
    error: bytes = library().place_untouched(graph, len(graph), soft)
    return error.decode()
