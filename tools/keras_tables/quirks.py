"""How a loader treats what an earlier release wrote. Each function holds for a release, or fails or returns False."""

import json
import tempfile
from collections.abc import Callable
from typing import Any

import h5py
import numpy as np

from tools.keras_tables.installed import keras
from tools.keras_tables.samples import Json

layers = keras.layers


def chain(*steps: Any, shape: tuple[int, ...] = (2, 3)) -> Any:
    value = inputs = keras.Input(shape)
    for step in steps:
        value = step(value)
    return keras.Model(inputs, value)


def through_h5(model: Any, change: Callable[[Json], object] | None = None, **training: Any) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        model.save(path := f"{folder}/m.h5")
        with h5py.File(path, "a") as file:
            config = json.loads(file.attrs["model_config"])
            if change:
                change(config)
            file.attrs["model_config"] = json.dumps(config)
            if training:
                plain = {"optimizer_config": {"class_name": "SGD", "config": {}}, "loss": None, "loss_weights": None}
                file.attrs["training_config"] = json.dumps(plain | training)
        loaded = keras.models.load_model(path)
    loaded(np.ones((1, *model.input_shape[1:]), "float32"))
    return loaded


def unfreezes_layers() -> bool:
    model = chain(layers.Dense(2, trainable=False))
    return bool(through_h5(model, lambda config: config["config"].update(trainable=True)).trainable_weights)


def takes_short_names_in_h5() -> bool:
    return bool(through_h5(chain(layers.Dense(2)), loss="mse"))


def takes_keras2_optimizer_in_h5() -> bool:
    optimizer = {"class_name": "Custom>Adam", "config": {"jit_compile": False, "is_legacy_optimizer": False}}
    return bool(through_h5(chain(layers.Dense(2)), optimizer_config=optimizer))


def takes_score_mode_in_h5() -> bool:
    return bool(through_h5(chain(lambda x: layers.Attention()([x, x]))))


def takes_axes_in_h5() -> bool:
    return bool(through_h5(chain(layers.LayerNormalization([1, 2]))))


def takes_statistics_in_h5() -> bool:
    layer = layers.Normalization()
    layer.adapt(np.full((4, 2, 3), 5, "float32"))
    return bool(np.asarray(through_h5(chain(layer))(np.full((1, 2, 3), 5, "float32"))).max() < 1)


def takes_slices() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        chain(lambda x: x[:, 1:]).save(path := f"{folder}/m.keras")
        return bool(keras.models.load_model(path))


def takes_layer_as_activation() -> bool:
    return bool(layers.Dense.from_config(layers.Dense(2, activation=layers.ReLU()).get_config()))


def takes_slash_in_name() -> bool:
    return bool(layers.Dense(2, name="a/b"))


def takes_policy_as_object() -> bool:
    policy = {"module": "keras", "class_name": "DTypePolicy", "config": {"name": "float32"}, "registered_name": None}
    return bool(layers.Dense.from_config({"units": 2, "dtype": policy}).variable_dtype == "float32")


def takes_listed_output_in_sequential() -> bool:
    def listed(config: Json) -> None:
        inner = config["config"]["layers"][1]["config"]
        if isinstance(inner["output_layers"][0], str):
            inner["output_layers"] = [inner["output_layers"]]

    return bool(through_h5(keras.Sequential([keras.Input((2, 3)), chain(layers.Dense(2)), layers.Dense(2)]), listed))


def counts_nested_output_from_one() -> bool:
    config = chain(chain(layers.Dense(2))).get_config()
    config["output_layers"] = [[config["layers"][-1]["name"], 1, 0]]
    return bool(keras.Model.from_config(config))


def obeys_saved_training() -> bool:
    model = chain(lambda x: layers.Dropout(0.5)(x, training=True), shape=(200,))
    return bool((np.asarray(model(np.ones((1, 200), "float32"), training=False)) == 0).any())


def padded() -> Any:
    steps = np.ones((1, 2, 3), "float32")
    steps[0, 1] = 0
    return layers.Masking()(steps)


def masks_rnn_with_state() -> bool:
    state = layers.Identity()(np.ones((1, 2), "float32"))
    output = np.asarray(layers.GRU(2, return_sequences=True)(padded(), initial_state=state))
    return bool((output[0, 0] == output[0, 1]).all())


def merges_skip_padding() -> bool:
    other = layers.Identity()(np.ones((1, 2, 3), "float32"))
    return bool(np.asarray(layers.Multiply()([padded(), other]))[0, 1].any())


def merges_need_all_masks() -> bool:
    other = layers.Identity()(np.ones((1, 2, 3), "float32"))
    return getattr(layers.Add()([padded(), other]), "_keras_mask", None) is None


def resizes_in_random_crop() -> bool:
    image = np.zeros((1, 8, 8, 1), "float32")
    image[0, :2] = 1
    output = np.asarray(layers.RandomCrop(4, 4)(image, training=False))
    return output.shape == (1, 4, 4, 1) and bool(output.any())


QUIRKS = (
    unfreezes_layers,
    takes_short_names_in_h5,
    takes_keras2_optimizer_in_h5,
    takes_score_mode_in_h5,
    takes_axes_in_h5,
    takes_statistics_in_h5,
    takes_slices,
    takes_layer_as_activation,
    takes_slash_in_name,
    takes_policy_as_object,
    takes_listed_output_in_sequential,
    counts_nested_output_from_one,
    obeys_saved_training,
    masks_rnn_with_state,
    merges_skip_padding,
    merges_need_all_masks,
    resizes_in_random_crop,
)
