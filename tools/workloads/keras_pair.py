"""A large Keras model, and the same with another head."""

from pathlib import Path

import keras


def keras_pair(folder: Path) -> None:
    for name, classes in (("pretrained", 1000), ("new_head", 10)):
        body = [keras.layers.Dense(2048, name=f"block{i}") for i in range(24)]
        keras.Sequential([keras.Input((2048,)), *body, keras.layers.Dense(classes)]).save(folder / f"{name}.keras")
