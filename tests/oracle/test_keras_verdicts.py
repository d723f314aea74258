"""Keras 3 judges the verdict on each kind of fault, and the copy that mends it."""

import h5py
import keras
import numpy as np
import pytest
import tensorflow as tf
import tf_keras

from tests.oracle.keras_support import assert_same, edit_h5, load, outputs_of, reading, save_as

layers = tf_keras.layers
SEQUENCE, IMAGE = (5, 2), (5, 5, 2)


def chain(*steps, shape=SEQUENCE, library=tf_keras):
    value = inputs = library.Input(shape)
    for step in steps:
        value = step(value)
    return library.Model(inputs, value)


def stack(*steps, library=tf_keras):
    return library.Sequential([library.Input(SEQUENCE), *steps])


def dense(**settings):
    return layers.Dense(2, bias_initializer="ones", **settings)


def recurrent():
    return layers.LSTM(2, return_sequences=True)


def padded(*steps):
    return stack(layers.Masking(), *steps)


def with_state(x):
    return layers.GRU(2)(x, initial_state=layers.GRU(2)(x))


def partly_frozen():
    return stack(dense(trainable=False), layers.BatchNormalization(), dense())


def inputs_for(model):
    values = np.random.RandomState(0).rand(2, *model.input_shape[1:]).astype("float32") * 3
    values[:, 3:] = 0
    return [values]


def check(savelens, tmp_path, path, inputs, expected):
    """Returns the finding, if Keras fails."""
    report = savelens("diagnose", path, "--keras", "3.16", status=(0, 1))
    errors = [finding for finding in report["findings"] if finding["severity"] == "error"]
    assert bool(errors) == (reading(keras, path, inputs, expected) != "same")
    if report["findings"]:
        fixed = savelens("fix", path, "-o", tmp_path / "copy")
        assert fixed["open"].endswith(".keras") and not fixed["findings"]
        assert_same(outputs_of(keras.models.load_model(fixed["open"]), inputs), expected)
    return report["findings"][0] if report["findings"] else None


OF_KERAS_2 = {
    "functional": lambda: chain(dense()),
    "sequential": lambda: stack(dense()),
    "normalized": lambda: stack(layers.BatchNormalization()),
    "over two axes": lambda: stack(layers.LayerNormalization([1, 2])),
    "softmax over two axes": lambda: stack(dense(), layers.Softmax([1, 2])),
    "slash": lambda: chain(dense(name="conv1/conv"), dense(name="conv1_conv")),
    "mixed": lambda: chain(layers.Activation("relu", dtype="mixed_float16"), dense(dtype="float32")),
    "nested first": lambda: chain(tf_keras.Sequential([dense()]), dense()),
    "nested last": lambda: chain(dense(), tf_keras.Sequential([dense()])),
    "nested functional": lambda: chain(chain(dense()), dense()),
    "functional last": lambda: chain(dense(), chain(dense())),
    "functional as a base": lambda: tf_keras.Sequential([chain(dense()), dense()]),
    "partly frozen": lambda: stack(partly_frozen(), dense()),
    "attention": lambda: chain(lambda x: layers.MultiHeadAttention(1, 2)(x, x)),
    "dot attention": lambda: chain(lambda x: layers.Attention()([x, x])),
    "hard_sigmoid": lambda: stack(layers.Activation("hard_sigmoid")),
    "layer as activation": lambda: stack(dense(activation=layers.PReLU("ones"))),
    "shape in a wrapper": lambda: chain(layers.TimeDistributed(dense(input_shape=(2,)))),
    "state": lambda: chain(with_state),
    "masked": lambda: padded(dense(), layers.GlobalAveragePooling1D()),
    "masked state": lambda: chain(layers.Masking(), with_state),
    "masked stack": lambda: padded(recurrent(), layers.Dropout(0.1), layers.LSTM(2)),
    "masked pooling": lambda: padded(layers.Bidirectional(recurrent()), layers.GlobalAveragePooling1D()),
    "mask ended in both": lambda: padded(layers.Conv1D(2, 1), layers.GlobalAveragePooling1D()),
    "mask distributed": lambda: padded(layers.TimeDistributed(dense()), layers.GlobalAveragePooling1D()),
    "mask rescaled": lambda: padded(layers.Rescaling(2, 1), layers.GlobalAveragePooling1D()),
    "masked in a wrapper": lambda: chain(
        layers.Reshape((1, 5, 2)), layers.TimeDistributed(chain(layers.Masking(), with_state))
    ),
    "masked product": lambda: chain(layers.Masking(), lambda x: layers.Multiply()([dense()(x), dense()(x)])),
    "masked product, pooled": lambda: chain(
        layers.Masking(), lambda x: layers.Multiply()([dense()(x), dense()(x)]), layers.GlobalAveragePooling1D()
    ),
}


@pytest.mark.parametrize("form", ["h5", "keras"])
@pytest.mark.parametrize("name", OF_KERAS_2)
def test_what_keras_2_saves(savelens, tmp_path, name, form):
    tf_keras.utils.set_random_seed(0)
    model = OF_KERAS_2[name]()
    inputs = inputs_for(model)
    check(savelens, tmp_path, save_as(model, form, tmp_path), inputs, outputs_of(model, inputs))


def last(config):
    return config["config"]["layers"][-1]


def without_modules(config):
    for key in ("module", "registered_name"):
        last(config)["config"]["layer"].pop(key)


def without_input_layer(config):
    first = config["config"]["layers"].pop(0)
    last(config)["config"]["batch_input_shape"] = first["config"]["batch_input_shape"]


def as_bare_list(config):
    without_input_layer(config)
    config["config"] = config["config"]["layers"]


def with_initializer(name, **settings):
    initializer = {"module": "keras.initializers", "class_name": name, "config": settings}
    return lambda config: last(config)["config"].update(kernel_initializer=initializer)


def in_keras_3(*steps, shape=SEQUENCE):
    return lambda: chain(*steps, shape=shape, library=keras)


def with_listed_output(config):
    inner = config["config"]["layers"][1]["config"]
    inner["output_layers"] = [inner["output_layers"]]


# The words of the finding: a model, and how an earlier release would have saved its config.
EARLIER = {
    "a bare list": (OF_KERAS_2["sequential"], as_bare_list),
    "without an InputLayer": (OF_KERAS_2["sequential"], without_input_layer),
    "GlorotUniform.dtype": (OF_KERAS_2["sequential"], with_initializer("GlorotUniform", dtype="float32")),
    "OrthogonalInitializer": (in_keras_3(keras.layers.Dense(2)), with_initializer("OrthogonalInitializer")),
    "no module": (lambda: chain(layers.TimeDistributed(dense())), without_modules),
    "reset_after": (lambda: stack(layers.GRU(2, reset_after=False)), lambda c: last(c)["config"].pop("reset_after")),
    "value_range": (
        in_keras_3(keras.layers.RandomRotation(0.1), shape=IMAGE),
        lambda config: last(config)["config"].update(value_range=[0, 255]),
    ),
    "for a list": (
        lambda: stack(in_keras_3(keras.layers.Dense(2))(), keras.layers.Dense(2), library=keras),
        with_listed_output,
    ),
    "an operation": (in_keras_3(lambda x: x + x), lambda config: None),
}


@pytest.mark.parametrize("words", EARLIER)
def test_what_earlier_releases_saved(savelens, tmp_path, words):
    build, change = EARLIER[words]
    model = build()
    edit_h5(path := save_as(model, "h5", tmp_path), change)
    inputs = inputs_for(model)
    assert words in check(savelens, tmp_path, path, inputs, outputs_of(model, inputs))["message"]


@pytest.mark.parametrize("form", ["h5", "keras", "json"])
def test_settings_that_change_the_variables_are_no_fault(savelens, tmp_path, form):
    new = keras.layers
    model = chain(new.LayerNormalization(rms_scaling=True, scale=False), new.Dense(2, lora_rank=1), library=keras)
    inputs = inputs_for(model)
    assert not check(savelens, tmp_path, save_as(model, form, tmp_path), inputs, outputs_of(model, inputs))


def test_a_flag_that_early_keras_3_did_not_obey(savelens, tmp_path):
    model = chain(lambda x: keras.layers.Dropout(0.5)(x, training=True), library=keras)
    with h5py.File(path := save_as(model, "h5", tmp_path), "a") as file:
        file.attrs["keras_version"] = "3.0.5"
    inputs = inputs_for(model)
    assert "training=True" in check(savelens, tmp_path, path, inputs, inputs)["message"]


def with_lr(config):
    settings = config["optimizer_config"]["config"]
    settings["lr"] = settings.pop("learning_rate")


@pytest.mark.parametrize(("words", "loss", "change"), [("SGD.lr", "mse", with_lr), ("auto", "Huber", lambda c: None)])
def test_compile_settings_are_never_an_error(savelens, tmp_path, words, loss, change):
    model = stack(dense())
    model.compile(tf_keras.optimizers.legacy.SGD(0.25), tf_keras.losses.get(loss))
    edit_h5(path := save_as(model, "h5", tmp_path), change, "training_config")
    with pytest.raises((TypeError, ValueError)):
        load(keras, path)
    inputs = inputs_for(model)
    finding = check(savelens, tmp_path, path, inputs, outputs_of(model, inputs))
    assert words in finding["message"] and "compile=False" in finding["title"]
    assert keras.models.load_model(tmp_path / "copy/m.keras").optimizer.learning_rate == 0.25


@pytest.mark.parametrize(
    ("words", "layer", "shape"),
    [
        ("time_major=true", lambda x: layers.LSTM(2, time_major=True, name="it")(x), SEQUENCE),
        ("LocallyConnected1D", lambda x: layers.LocallyConnected1D(2, 2, name="it")(x), SEQUENCE),
        ("RandomHeight", lambda x: layers.RandomHeight(0.1, name="it")(x), IMAGE),
        ("resizes", lambda x: layers.RandomCrop(3, 3, name="it")(x), IMAGE),
        ("hard_sigmoid", lambda x: layers.LSTM(2, activation="hard_sigmoid", name="it")(x), SEQUENCE),
        ("Python code", lambda x: layers.GRU(2)(layers.Lambda(lambda y: y, name="it")(x)), SEQUENCE),
        ("tf.math.cumsum", lambda x: tf.math.cumsum(x, 1), SEQUENCE),
    ],
)
def test_what_cannot_be_carried_over_gets_no_file(savelens, tmp_path, words, layer, shape):
    model = chain(layer, shape=shape)
    path, inputs = save_as(model, "h5", tmp_path), inputs_for(model)
    assert reading(keras, path, inputs, outputs_of(model, inputs)) != "same"
    for command in (["fix"], ["convert", "--to", "keras"]):
        findings = savelens(*command, path, "-o", tmp_path / "copy", status=1)["findings"]
        reason = findings[-1]["message"].partition("It cannot be migrated.")[2]
        assert words in reason and (" it" in reason or words.startswith("tf.")) and not (tmp_path / "copy").exists()
