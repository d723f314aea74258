"""Finds the variables that a layer owns, where Keras saves each, and the settings that decide whether it exists."""

import tempfile
from typing import Any

import h5py
import numpy as np

from tools.keras_tables.samples import SIZES, Json, model_around, parameters

# Besides every flag, these may add or remove a variable.
CHOICES: dict[str, Json] = {
    "Attention": {"score_mode": "concat"},
    "EinsumDense": {"bias_axes": "d"},
    "LayerNormalization": {"rms_scaling": True},
    "Normalization": {"mean": 1.0},
}
PARTS = ("layer/", "forward_layer/", "backward_layer/", "cells/", "layers/")


def size_names(shape: tuple[int, ...]) -> list[Any]:
    """For each axis, [setting, factor], or null."""
    known = {size * n: [name, n] for name, size in SIZES.items() for n in (1, 3, 4) if n == 1 or size in (7, 11)}
    return [known.get(size) for size in shape]


def saved(cls: type, **settings: Any) -> dict[str, Json] | None:
    """By "group/name", in the order of layer.weights. Those of a wrapped layer are left to that layer's own row."""
    if "mean" in settings:
        settings["variance"] = 1.0
    if not (built := model_around(cls, **settings)):
        return None
    layer, model = built
    # A vocabulary passes for a weight in Keras 2.
    weights = [weight for weight in layer.weights if hasattr(weight, "assign")]
    if not weights:
        return {}
    groups = {}
    for number, weight in enumerate(weights):
        weight.assign(np.full(weight.shape, 100 + number))

    def visit(path: str, item: Any) -> None:
        if isinstance(item, h5py.Dataset) and item.size:
            groups[int(item[()].flat[0]) - 100] = "".join(part + "/" for part in path.split("/")[2:-2])

    with tempfile.TemporaryDirectory() as folder:
        model.save_weights(f"{folder}/m.weights.h5")
        with h5py.File(f"{folder}/m.weights.h5") as file:
            file.visititems(visit)
    found = {}
    for number, weight in enumerate(weights):
        group = groups[number].removeprefix("cell/") if cls.__name__.endswith("Cell") else groups[number]
        if not group.startswith(PARTS) and cls.__name__ != "RNN":
            facts = {"name": group + weight.name.split("/")[-1].split(":")[0], "shape": size_names(weight.shape)}
            found[facts["name"]] = facts | ({} if weight.trainable else {"statistic": True})
    return found


def variables(cls: type) -> list[Json] | None:
    """None if no instance could be built. Under "if" is each setting with whether it must be set, or with its value."""
    plain = saved(cls)
    if plain is None or (not plain and "Attention" not in cls.__name__):
        return None if plain is None else []
    flags = {name: not one.default for name, one in parameters(cls).items() if isinstance(one.default, bool)}
    changes = {name: value for name, value in flags.items() if name not in ("trainable", "dynamic")}
    changes |= CHOICES.get(cls.__name__, {})
    adding = {name: value for name, value in changes.items() if set(saved(cls, **{name: value}) or ()) - set(plain)}
    everything = saved(cls, **adding) or {}
    for setting, value in changes.items():
        others = {name: one for name, one in adding.items() if name != setting}
        fewer = saved(cls, **others | ({} if setting in adding else {setting: value}))
        for name in set(everything) - set(everything if fewer is None else fewer):
            needed = value if setting == "score_mode" else bool(value) == (setting in adding)
            everything[name].setdefault("if", {})[setting] = needed
    return list(everything.values())
