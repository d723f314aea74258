"""Makes an instance of any of Keras's classes, and finds an input that a layer takes."""

import inspect
from collections.abc import Iterator
from typing import Any

import numpy as np
import tensorflow as tf

from tools.keras_tables.installed import IS_KERAS_2, keras

Json = dict[str, Any]
# Primes, so that a size in a variable's shape tells which setting it comes from.
SIZES = {"units": 7, "filters": 11, "input_dim": 13, "output_dim": 17, "kernel_size": 5}
REQUIRED: Json = SIZES | {
    "activation": "relu",
    "equation": "abc,cd->abd",
    "output_shape": (None, 4),
    "target_shape": (-1,),
    "dims": (2, 1),
    "axes": -1,
    "scale": 2.0,
    "value_range": (0, 255),
    "boundaries": [1],
    "values": [0.1, 0.2],
    "target_class_ids": [0],
    "factors": (0.1, 0.1),
    "pattern": "a b c -> a c b",
}
WHOLE = "n k size num_ _dim height width steps patch"
OPTIONAL: dict[str, Json] = {
    "CategoryEncoding": {"num_tokens": 4},
    "Discretization": {"bin_boundaries": [0.5]},
    "GroupNormalization": {"groups": 1},
    "InputLayer": {"batch_input_shape" if IS_KERAS_2 else "batch_shape": (None, 3)},
    "Lambda": {"function": keras.activations.relu, "output_shape": None},
    "SlicingOpLambda": {"function": tf.abs},
    "TFOpLambda": {"function": tf.abs},
    "MeanMetricWrapper": {"fn": keras.losses.binary_crossentropy},
}


def parameters(cls: type) -> dict[str, inspect.Parameter]:
    """The named ones of its own constructor, and of those that it inherits."""
    found: dict[str, inspect.Parameter] = {}
    for base in cls.__mro__[:-1]:
        for name, one in list(inspect.signature(base.__init__).parameters.items())[1:]:  # type: ignore[misc]
            if one.kind not in (one.VAR_KEYWORD, one.VAR_POSITIONAL):
                found.setdefault(name, one)
    return found


def required(cls: type) -> list[str]:
    own = inspect.signature(cls.__init__).parameters  # type: ignore[misc]
    return [name for name, one in parameters(cls).items() if name in own and one.default is one.empty]


def sample(cls: type, name: str) -> Any:
    inner = keras.layers
    if name == "layer":
        return inner.LSTM(2, return_sequences=True) if cls.__name__ == "Bidirectional" else inner.Dense(2)
    if name in ("cell", "cells", "layers"):
        return inner.LSTMCell(2) if name == "cell" else [inner.LSTMCell(2) if name == "cells" else inner.Dense(2)]
    if name == "inner_optimizer":
        return keras.optimizers.SGD()
    is_whole = not name.endswith("factor") and any(name == w or (len(w) > 1 and w in name) for w in WHOLE.split())
    return REQUIRED.get(name, 2 if is_whole else 0.5)


def make(cls: type, **settings: Any) -> Any:
    return cls(**{name: sample(cls, name) for name in required(cls)} | OPTIONAL.get(cls.__name__, {}) | settings)


def ways_to_call(cls: type) -> Iterator[tuple[tuple[int, ...], Any]]:
    """The shape of one example, and a function that calls a layer with it."""
    for shape in ((8, 3), (8, 8, 3), (8, 8, 8, 3), (2, 8, 8, 8, 3), (3,)):
        if cls.__name__.endswith("Cell"):
            yield shape, lambda layer, x: keras.layers.RNN(layer)(x)
        yield shape, lambda layer, x: layer(x)
        yield shape, lambda layer, x: layer([x, x])
        yield shape, lambda layer, x: layer(x, x)


def model_around(cls: type, **settings: Any) -> tuple[Any, Any] | None:
    """The layer, built, and a model of just that."""
    for shape, call in ways_to_call(cls):
        try:
            layer, inputs = make(cls, **settings), keras.Input(shape, batch_size=1)
            return layer, keras.Model(inputs, call(layer, inputs))
        except Exception:
            continue
    return None


def passes_mask(cls: type) -> bool:
    for shape, call in ways_to_call(cls):
        try:
            layer = make(cls, **({"return_sequences": True} if "return_sequences" in parameters(cls) else {}))
            output = call(layer, keras.layers.Masking()(np.ones((1, *shape), "float32")))
        except Exception:
            continue
        return getattr(output, "_keras_mask", None) is not None
    return False
