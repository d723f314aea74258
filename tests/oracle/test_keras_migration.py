"""Keras judges what a migration keeps besides the outputs, and the forms that it reads."""

import io
import json
import sys
import zipfile

import h5py
import keras
import numpy as np
import pytest
import tensorflow as tf
import tf_keras

from tests.oracle.keras_support import assert_same, convert, edit_h5, outputs_of, save_as

X = np.random.RandomState(0).rand(8, 3).astype("float32")
Y = np.random.RandomState(1).rand(8, 2).astype("float32")


def network(library):
    layers, inputs = library.layers, library.Input((3,))
    left, right = layers.Dense(4, "tanh")(inputs), layers.Dense(4, trainable=False)(inputs)
    inner = library.Sequential([layers.Dense(4), layers.LayerNormalization(), layers.Dense(2)])
    return library.Model(inputs, inner(layers.Add()([layers.Dense(4)(left), right])))


def trained(model, steps):
    for _ in range(steps):
        model.train_on_batch(X, Y)
    return model


def edits(report):
    return " ".join(edit["edit"] for edit in report["edits"])


OLD, NEW = tf_keras.optimizers.legacy, tf_keras.optimizers


@pytest.mark.parametrize(
    ("library", "form", "optimizer"),
    [
        (tf_keras, "h5", lambda: OLD.Adam(0.05, decay=0.2)),
        (tf_keras, "savedmodel", lambda: OLD.Adam(0.05)),
        (tf_keras, "h5", lambda: OLD.SGD(0.05, momentum=0.9, nesterov=True)),
        (tf_keras, "keras", lambda: NEW.Adam(NEW.schedules.ExponentialDecay(0.05, 2, 0.5))),
        (tf_keras, "savedmodel", lambda: NEW.AdamW(0.05, weight_decay=0.1)),
        (tf_keras, "h5", lambda: NEW.SGD(0.05, momentum=0.9)),
        (keras, "h5", lambda: keras.optimizers.RMSprop(0.05)),
        (keras, "keras", lambda: keras.optimizers.Nadam(0.05)),
    ],
)
def test_training_resumes_the_same(savelens, tmp_path, library, form, optimizer):
    model = network(library)
    model.compile(optimizer(), "mse", metrics=["mae", library.metrics.RootMeanSquaredError()])
    path = save_as(trained(model, 3), form, tmp_path)
    report = savelens("convert", path, "--to", "keras", "-o", tmp_path / "copy")
    assert "Keep the optimizer's state" in edits(report)
    copy = keras.models.load_model(report["open"])
    assert sorted(one.tobytes() for one in copy.get_weights()) == sorted(one.tobytes() for one in model.get_weights())
    assert_same(outputs_of(trained(copy, 3), [X]), outputs_of(trained(model, 3), [X]))
    assert set(copy.evaluate(X, Y, return_dict=True, verbose=0)) == {"loss", "mae", "root_mean_squared_error"}


def test_training_resumes_the_same_in_keras_2(savelens, tmp_path):
    model = network(keras)
    model.compile(keras.optimizers.Adam(0.05), keras.losses.Huber(), metrics=["mae"])
    path = save_as(trained(model, 3), "keras", tmp_path)
    copy = tf_keras.models.load_model(convert(savelens, path, "2.15", tmp_path / "copy"))
    assert_same(outputs_of(trained(copy, 3), [X]), outputs_of(trained(model, 3), [X]))


def test_a_state_that_would_not_resume_the_same_is_left_out(savelens, tmp_path):
    model = network(tf_keras)
    model.compile(OLD.RMSprop(), "mse")
    report = savelens("convert", save_as(trained(model, 2), "h5", tmp_path), "--to", "keras", "-o", tmp_path / "copy")
    assert "Leave out the optimizer's state" in edits(report)
    assert trained(keras.models.load_model(report["open"]), 1).optimizer.iterations == 1


@pytest.mark.parametrize("form", ["h5", "keras", "savedmodel"])
@pytest.mark.parametrize("is_trained", [False, True])
def test_several_outputs_keep_their_losses_and_metrics(savelens, tmp_path, form, is_trained):
    inputs = tf_keras.Input((3,))
    model = tf_keras.Model(inputs, [tf_keras.layers.Dense(2, name=name)(inputs) for name in ("a/x", "b")])
    model.compile("sgd", {"a/x": "mse", "b": "mae"}, ["accuracy"], {"a/x": 2.0, "b": 0.5})
    path = None if is_trained else save_as(model, form, tmp_path)
    expected = model.evaluate(X, [Y, Y], verbose=0)
    copy = keras.models.load_model(convert(savelens, path or save_as(model, form, tmp_path), "3.16", tmp_path / "copy"))
    results = copy.evaluate(X, [Y, Y], return_dict=True, verbose=0)
    assert results["loss"] == pytest.approx(expected[0], 1e-4) and {"a_x_accuracy", "b_accuracy"} <= set(results)


def own_layers(library):
    class Gain(library.layers.Layer):
        def __init__(self, factor, **settings):
            super().__init__(**settings)
            self.factor = factor

        def build(self, shape):
            self.shift = self.add_weight(name="shift", shape=shape[-1:], initializer="uniform", trainable=False)
            self.gain = self.add_weight(name="gain", shape=shape[-1:], initializer="uniform")

        def call(self, x):
            return x * self.gain * self.factor + self.shift

        def get_config(self):
            return super().get_config() | {"factor": self.factor}

    class Block(library.layers.Layer):
        def __init__(self, **settings):
            super().__init__(**settings)
            self.look = library.layers.MultiHeadAttention(1, 2)
            self.ffn = library.Sequential([library.layers.Dense(3), library.layers.Dense(3)])
            self.heads = [library.layers.Dense(3), Gain(2)]

        def call(self, x):
            return self.heads[1](self.heads[0](self.ffn(self.look(x, x))))

        def get_config(self):
            return super().get_config()

    return {"Gain": Gain, "Block": Block}


@pytest.mark.parametrize(
    ("form", "name"), [("h5", "Gain"), ("keras", "Gain"), ("keras", "Block"), ("savedmodel", "Block")]
)
def test_a_custom_layer_keeps_its_config_and_weights(savelens, tmp_path, form, name):
    layer = own_layers(tf_keras)[name](*[3] * (name == "Gain"))
    model = tf_keras.Sequential([tf_keras.Input((8, 3)), layer, tf_keras.layers.LSTM(2)])
    report = savelens("convert", save_as(model, form, tmp_path), "--to", "keras", "-o", tmp_path / "copy")
    scope = own_layers(keras)
    exec(report["loading_code"], scope)
    assert_same(outputs_of(scope["model"], [X[None]]), outputs_of(model, [X[None]]))


def test_an_h5_does_not_tell_the_attributes_of_a_custom_layer(savelens, tmp_path):
    model = tf_keras.Sequential([tf_keras.Input((8, 3)), own_layers(tf_keras)["Block"](name="block")])
    report = savelens("convert", save_as(model, "h5", tmp_path), "--to", "keras", "-o", tmp_path / "copy", status=2)
    assert "block has layers within it" in report["error"] and not (tmp_path / "copy").exists()


def with_own_weight():
    model = network(tf_keras)
    model.heat = model.add_weight("heat", initializer="ones")
    return model


def with_hidden_vocabulary():
    layer = type("Coder", (tf_keras.layers.Layer,), {"call": lambda self, x: self.words(x)})()
    layer.words = tf_keras.layers.IntegerLookup()
    layer.words.adapt([3, 4])
    return tf_keras.Sequential([tf_keras.Input((1,), dtype="int64"), layer])


def with_adapted_bins():
    (layer := tf_keras.layers.Discretization(num_bins=3)).adapt(X)
    return tf_keras.Sequential([tf_keras.Input((3,)), layer])


@pytest.mark.parametrize("form", ["keras", "savedmodel"])
@pytest.mark.parametrize("build", [with_own_weight, with_hidden_vocabulary, with_adapted_bins])
def test_no_copy_loses_what_was_learned(savelens, tmp_path, form, build):
    path = save_as(build(), form, tmp_path)
    report = savelens("convert", path, "--to", "keras", "-o", tmp_path / "copy", status=(1, 2))
    assert "It cannot be migrated" in json.dumps(report) and not (tmp_path / "copy").exists()


@pytest.mark.parametrize("form", ["h5", "savedmodel"])
def test_a_model_that_two_nested_models_share(savelens, tmp_path, form):
    shared, inputs = network(tf_keras), tf_keras.Input((3,))
    sides = [tf_keras.Sequential([tf_keras.Input((3,)), shared, tf_keras.layers.Dense(2)]) for _ in range(2)]
    model = tf_keras.Model(inputs, [side(inputs) for side in sides])
    copy = keras.models.load_model(convert(savelens, save_as(model, form, tmp_path), "3.16", tmp_path / "copy"))
    assert_same(outputs_of(copy, [X]), outputs_of(model, [X]))


@pytest.mark.parametrize("form", ["keras", "savedmodel"])
@pytest.mark.parametrize("mode", ["int", "multi_hot", "tf_idf"])
def test_an_adapted_vocabulary(savelens, tmp_path, form, mode):
    texts = np.array([["the café is shut"], ["the cat, the hat"]], object)
    inputs = tf_keras.Input((1,), dtype="string")
    words, whole = tf_keras.layers.TextVectorization(output_mode=mode), tf_keras.layers.StringLookup(output_mode=mode)
    for layer in (words, whole):
        layer.adapt(tf.constant(texts))
    model = tf_keras.Model(inputs, [words(inputs), whole(inputs)])
    copy = keras.models.load_model(convert(savelens, save_as(model, form, tmp_path), "3.16", tmp_path / "copy"))
    texts[0, 0] += " today"
    assert_same(*([one.astype("f") for one in outputs_of(each, [texts])] for each in (copy, model)))


def test_a_normalization_that_left_the_input_without_a_width(savelens, tmp_path):
    (layer := tf_keras.layers.Normalization()).adapt(X)
    model = tf_keras.Sequential([layer, tf_keras.layers.Dense(2)])
    copy = keras.models.load_model(savelens("fix", save_as(model, "h5", tmp_path), "-o", tmp_path / "copy")["open"])
    assert_same(outputs_of(copy, [X]), outputs_of(model, [X]))


def test_the_bidirectional_of_standalone_keras(savelens, tmp_path):
    layers = tf_keras.layers
    both = layers.Bidirectional(layers.GRU(2, return_sequences=True))
    model = tf_keras.Sequential([tf_keras.Input((8, 3)), layers.Masking(), both, layers.Flatten()])
    with h5py.File(path := save_as(model, "h5", tmp_path), "a") as file:
        file.attrs["keras_version"] = "2.3.1"
    for direction in (both.forward_layer, both.backward_layer):
        direction.zero_output_for_mask = False
    inputs = [X[None] * (np.arange(8) % 3 > 0)[:, None].astype("f")]
    for library, reader in ((keras, "3.16"), (tf_keras, "2.15")):
        copy = library.models.load_model(convert(savelens, path, reader, tmp_path / reader))
        assert_same(outputs_of(copy, inputs), outputs_of(model, inputs))


def test_operators_and_metrics_go_back_to_keras_2(savelens, tmp_path):
    inputs = keras.Input((3,))
    gate = keras.layers.Dense(2, "sigmoid")(inputs)
    model = keras.Model(inputs, [keras.layers.Dense(2)(1 - gate), keras.layers.Dense(2)(2 * gate[..., :1])])
    model.compile("sgd", "mse", metrics=["mae", "mae"])
    copy = tf_keras.models.load_model(convert(savelens, save_as(model, "keras", tmp_path), "2.15", tmp_path / "copy"))
    assert_same(outputs_of(copy, [X]), outputs_of(model, [X]))
    assert len(copy.train_on_batch(X, [Y, Y])) == 5


@pytest.mark.parametrize("form", ["h5", "keras", "savedmodel"])
def test_the_layers_of_keras_applications_need_no_code(savelens, tmp_path, form):
    from tf_keras.src.applications import convnext, inception_resnet_v2

    inputs = tf_keras.Input((3,))
    scaled = inception_resnet_v2.CustomScaleLayer(0.3)([inputs, convnext.LayerScale(0.7, 3, name="scale")(inputs)])
    path = save_as(model := tf_keras.Model(inputs, scaled), form, tmp_path)
    copy = keras.models.load_model(convert(savelens, path, "3.16", tmp_path / "copy"))
    assert_same(outputs_of(copy, [X]), outputs_of(model, [X]))


def rezip(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    change(members)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def arrays_of(members):
    with h5py.File(io.BytesIO(members.pop("model.weights.h5"))) as file:
        names = []
        file.visititems(lambda name, item: names.append(name) if isinstance(item, h5py.Dataset) else None)
        return {name: file[name][()] for name in names}


def hdf5_of(arrays):
    with h5py.File(content := io.BytesIO(), "w") as file:
        file.update(arrays)
    return content.getvalue()


def as_npz(members):
    groups = {"__root__": {}}
    for name, array in arrays_of(members).items():
        group, _, number = name.rpartition("/vars/")
        groups.setdefault(group, {})[number] = array
    np.savez(content := io.BytesIO(), **groups)
    members["model.weights.npz"] = content.getvalue()


def as_shards(members):
    places = {}
    for number, (name, array) in enumerate(arrays_of(members).items()):
        members[shard := f"model_{number:05}.weights.h5"] = hdf5_of({name: array})
        places.setdefault("/" + name.rpartition("/")[0], []).append(shard)
    members["model.weights.json"] = json.dumps({"weight_map": places})


def as_keras_2_13_on_windows(members):
    def renamed(name):
        # Each layer with weights was counted twice.
        name = name.replace("dense_2", "dense_4").replace("dense_1", "dense_2")
        group, _, number = name.replace("layers", "_layer_checkpoint_dependencies").rpartition("/vars/")
        return group.replace("/", "\\") + "/vars/" + number

    members["model.weights.h5"] = hdf5_of({renamed(name): array for name, array in arrays_of(members).items()})


@pytest.mark.parametrize(
    ("library", "change"), [(keras, as_npz), (keras, as_shards), (tf_keras, as_keras_2_13_on_windows)]
)
def test_other_stores_of_weights(savelens, tmp_path, library, change):
    model = network(library)
    rezip(path := save_as(model, "keras", tmp_path), change)
    with pytest.raises((TypeError, ValueError)):
        keras.models.load_model(path)
    copy = keras.models.load_model(savelens("fix", path, "-o", tmp_path / "copy")["open"])
    assert_same(outputs_of(copy, [X]), outputs_of(model, [X]))


def test_json_and_weights_in_an_archive(savelens, tmp_path):
    model = network(tf_keras)
    save_as(model, "json", tmp_path)
    with zipfile.ZipFile(tmp_path / "both.zip", "w") as archive:
        archive.write(tmp_path / "m.h5", "run/weights.h5")
        archive.writestr("run/architecture.json", json.dumps(network(tf_keras).to_json()))
    copy = keras.models.load_model(savelens("fix", tmp_path / "both.zip", "-o", tmp_path / "copy")["open"])
    assert_same(outputs_of(copy, [X]), outputs_of(model, [X]))


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("keras/incomplete-save", lambda layers: layers[1]["config"].update(units=5)),
        ("keras/incomplete-save", lambda layers: layers[1]["config"].update(use_bias=False)),
        ("keras/incomplete-save", lambda layers: layers[0]["config"].update(batch_input_shape=[None, 7])),
        ("keras/bad-config", lambda layers: layers.pop(1)),
    ],
)
def test_a_contradictory_file_is_not_converted(savelens, tmp_path, rule, change):
    edit_h5(path := save_as(network(tf_keras), "h5", tmp_path), lambda config: change(config["config"]["layers"]))
    if rule == "keras/incomplete-save":  # With a layer missing, it never returns.
        with pytest.raises(ValueError):
            tf_keras.models.load_model(path)
    report = savelens("convert", path, "--to", "keras", "-o", tmp_path / "copy", status=1)
    assert report["findings"][0]["rule"] == rule and not (tmp_path / "copy").exists()


@pytest.mark.parametrize("form", ["h5", "savedmodel", "json"])
def test_python_compares_with_the_original_in_tf_keras(savelens, tmp_path, form):
    inputs = {name: tf_keras.Input((4, 3), name=name) for name in ("b", "a")}
    gated = tf_keras.layers.GRU(2, recurrent_activation="hard_sigmoid")(inputs["a"] - 2 * inputs["b"])
    path = save_as(tf_keras.Model(inputs, {"y": gated}), form, tmp_path)
    report = savelens("convert", path, "--to", "keras", "-o", tmp_path / "copy", "--python", sys.executable)
    assert report["tensorflow"]["outputs"] in ("identical", "close")
