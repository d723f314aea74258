"""Random models of Keras 2 go to Keras 3 and back. KERAS_SEEDS=N tries every layer N times, and not once."""

import inspect
import os
import random

import keras
import numpy as np
import pytest
import tensorflow as tf
import tf_keras

from tests.oracle.keras_support import FORMS, assert_same, convert, outputs_of, reading, save_as
from tests.oracle.random_keras import CATALOGUE, NOT_DRAWN, OF_TEXT, REFUSED, random_model

BRANCHES = int(os.environ.get("KERAS_BRANCHES", 6))


def cases():
    for round_ in range(int(os.environ.get("KERAS_FIRST_SEED", 0)), int(os.environ.get("KERAS_SEEDS", 1))):
        kinds = random.Random(round_).sample(sorted(CATALOGUE), len(CATALOGUE))
        for start in range(0, len(kinds), BRANCHES):
            seed = 1000 * round_ + start // BRANCHES
            yield pytest.param(seed, kinds[start : start + BRANCHES], id=str(seed))


def test_every_built_in_layer_is_drawn():
    classes = [one for one in vars(tf_keras.layers).values() if inspect.isclass(one)]
    names = {one.__name__ for one in classes if issubclass(one, tf_keras.layers.Layer)}
    assert names - {*CATALOGUE, *OF_TEXT, *REFUSED, *NOT_DRAWN} == set()


@pytest.mark.parametrize(("seed", "kinds"), cases())
def test_there_and_back(savelens, tmp_path, monkeypatch, seed, kinds):
    # The SpectralNormalization of tf_keras takes that of Keras 3 by mistake.
    monkeypatch.setattr(tf.keras.layers, "InputSpec", tf_keras.layers.InputSpec)
    model, inputs = random_model(seed, kinds)
    model.compile(random.Random(seed).choice(["adam", "sgd", "rmsprop"]), "mse", metrics=["mae"])
    expected = outputs_of(model, inputs)
    path = save_as(model, FORMS[seed % len(FORMS)], tmp_path)

    findings = savelens("diagnose", path, "--keras", "3.16", status=(0, 1))["findings"]
    assert any(one["severity"] == "error" for one in findings) == (reading(keras, path, inputs, expected) != "same")

    migrated = keras.models.load_model(there := convert(savelens, path, "3.16", tmp_path / "there"))
    assert_same(outputs_of(migrated, inputs), expected)
    sizes = [sum(np.prod(weight.shape) for weight in one.trainable_weights) for one in (model, migrated)]
    assert sizes[0] == sizes[1]
    if not any(isinstance(one, tf_keras.layers.SpectralNormalization) for one in model.layers):  # Keras 2 loads none.
        back = tf_keras.models.load_model(convert(savelens, there, "2.15", tmp_path / "back"))
        assert_same(outputs_of(back, inputs), expected)
    if migrated.compiled and migrated.trainable_weights:
        migrated.run_eagerly = True
        migrated.train_on_batch(inputs, expected)
