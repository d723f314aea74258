"""Keras files of very many small layers, written without Keras, which would take minutes."""

import io
import json
import zipfile
from pathlib import Path
from typing import Any

import h5py

from tools.workloads.values import values

WIDTH = 4


def name_of(index: int) -> str:
    return f"dense_{index}" if index else "dense"


def weights_of(index: int, units: int, seed: str) -> list[Any]:
    return [values(f"{seed}{index}/kernel", (WIDTH, units)), values(f"{seed}{index}/bias", (units,))]


def write_weights(file: Path | io.BytesIO, widths: list[int], seed: str = "") -> None:
    """Two datasets for each layer."""
    with h5py.File(file, "w") as root:
        root.create_group("vars")
        for index, units in enumerate(widths):
            for number, weight in enumerate(weights_of(index, units, seed)):
                root[f"layers/{name_of(index)}/vars/{number}"] = weight


def sequential(widths: list[int], shape_key: str, **spelling: str) -> dict[str, Any]:
    layers = [{"class_name": "InputLayer", "config": {"name": "input", shape_key: [None, WIDTH]}}]
    layers += [
        {"class_name": "Dense", "config": {"name": name_of(i), "units": units}} for i, units in enumerate(widths)
    ]
    return {"class_name": "Sequential", "config": {"name": "chain", "layers": [spelling | layer for layer in layers]}}


def write_archive(path: Path, widths: list[int], seed: str = "") -> None:
    weights = io.BytesIO()
    write_weights(weights, widths, seed)
    config = {"module": "keras"} | sequential(widths, "batch_shape", module="keras.layers")
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("metadata.json", json.dumps({"keras_version": "3.5.0"}))
        archive.writestr("config.json", json.dumps(config))
        archive.writestr("model.weights.h5", weights.getvalue())


def write_legacy(path: Path, widths: list[int]) -> None:
    with h5py.File(path, "w") as root:
        root.attrs.update(keras_version="2.15.0", model_config=json.dumps(sequential(widths, "batch_input_shape")))
        layers = root.create_group("model_weights")
        layers.attrs.update(keras_version="2.15.0", backend="tensorflow")
        # An attribute holds at most 64 KiB.
        for part, first in enumerate(range(0, len(widths), 1000)):
            layers.attrs[f"layer_names{part}"] = [name_of(i) for i in range(first, min(first + 1000, len(widths)))]
        for index, units in enumerate(widths):
            layer = layers.create_group(name_of(index))
            names = layer.attrs["weight_names"] = [f"{name_of(index)}/{kind}:0" for kind in ("kernel", "bias")]
            for name, weight in zip(names, weights_of(index, units, ""), strict=True):
                layer[name] = weight


def many_datasets(folder: Path, count: int) -> None:
    write_weights(folder / "model.weights.h5", [WIDTH] * (count // 2))
