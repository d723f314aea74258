"""`summary` against the shapes that TensorFlow infers and computes, and against what Keras says of its layers."""

import keras
import numpy as np
import pytest
import tensorflow as tf
import tf_keras
from tensorflow.python.ops import control_flow_util, control_flow_util_v2

from tests.oracle.keras_support import convert, save_as
from tests.oracle.op_samples import SAMPLES
from tests.oracle.random_keras import random_model
from tests.oracle.test_keras_random import cases

v1 = tf.compat.v1
BATCH = 2


def fits(ours, sizes):
    return ours is None or tf.TensorShape([None if size < 0 else size for size in ours]).is_compatible_with(sizes)


def knows(ours, sizes):
    return ours is not None and all(size in (None, own) for own, size in zip(ours, sizes, strict=True))


def sampled_graph():
    """Every sample with its gradients, and what to feed."""
    feeds = {}

    def ones(*shape):
        tensor = v1.placeholder(tf.float32, shape)
        feeds[tensor] = np.ones([size or BATCH for size in shape])
        return tensor

    results = []
    for sample in SAMPLES:
        before = len(feeds)
        results += (own := [one for one in tf.nest.flatten(sample(ones), True) if tf.is_tensor(one)])
        try:
            tf.gradients([one for one in own if one.dtype == tf.float32], list(feeds)[before:])
        except (LookupError, ValueError, NotImplementedError):  # Not every op has a gradient.
            continue
    return results, feeds


@pytest.mark.parametrize("has_functions", [False, True])
def test_shapes_of_ops(savelens, tmp_path, monkeypatch, has_functions):
    monkeypatch.setattr(control_flow_util, "EnableControlFlowV2", lambda _: has_functions)
    with tf.Graph().as_default() as graph:
        results, feeds = sampled_graph()
        (path := tmp_path / "graph.pb").write_bytes((graph_def := graph.as_graph_def()).SerializeToString())
        with v1.Session() as session:
            computed = session.run(results, feeds)
    ours = savelens("summary", path, "--shapes")["shapes"]
    assert [
        (one.name, ours[one.name])
        for one, value in zip(results, computed, strict=True)
        if not fits(ours[one.name], np.shape(value))
    ] == []
    with tf.Graph().as_default() as imported:
        tf.import_graph_def(graph_def, name="")
    known = [one for op in imported.get_operations() for one in op.outputs if one.shape.rank is not None]
    assert [(one.name, one.shape, ours[one.name]) for one in known if not fits(ours[one.name], one.shape)] == []
    vague = [
        (one.name, one.op.type, one.shape, ours[one.name]) for one in known if not knows(ours[one.name], one.shape)
    ]
    assert len(vague) < 0.005 * len(known), vague


def assert_layers(summary, model):
    rows = {row["name"]: row for row in summary["layers"]}
    for layer in model.layers:
        shapes = [list(one.shape) for one in tf.nest.flatten(layer._inbound_nodes[-1].outputs)]
        ours = rows[layer.name]["outputs"]
        assert len(ours) == len(shapes) and all(map(knows, ours, shapes)), (layer.name, ours, shapes)
        assert rows[layer.name]["parameters"] == layer.count_params(), layer.name
    assert summary["trainable"] == sum(np.prod(weight.shape) for weight in model.trainable_weights)


@pytest.mark.parametrize(("seed", "kinds"), cases())
def test_layers_of_keras(savelens, tmp_path, monkeypatch, seed, kinds):
    monkeypatch.setattr(tf.keras.layers, "InputSpec", tf_keras.layers.InputSpec)
    model, _ = random_model(seed, kinds)
    path = save_as(model, "h5", tmp_path)
    if path.suffix == ".h5":
        assert_layers(savelens("summary", path), model)
    there = convert(savelens, path, "3.16", tmp_path / "there")
    assert_layers(savelens("summary", there), keras.models.load_model(there))


def test_a_keras_file_and_its_export_have_the_same_figures(savelens, tmp_path):
    layers = keras.layers
    image = keras.Input((None, None, 3), name="image")
    x = layers.BatchNormalization()(layers.Conv2D(4, 3, strides=2, groups=1)(image))
    x = layers.Conv2DTranspose(6, 2, 2)(layers.SeparableConv2D(4, 3, depth_multiplier=2, padding="same")(x))
    x = layers.Reshape((-1, 6))(layers.Dropout(0.5)(x))
    shared = layers.Dense(6)
    x = layers.MultiHeadAttention(2, 3)(shared(x), shared(x * 2))
    model = keras.Model(image, layers.GRU(5)(layers.Bidirectional(layers.LSTM(3, return_sequences=True))(x)))
    model.save(tmp_path / "m.keras")
    model.export(tmp_path / "export", verbose=False)
    assert savelens("summary", tmp_path / "m.keras")["multiply_adds"] is None
    file, export = (savelens("summary", tmp_path / name, "--input", "image=?,9,9,3") for name in ("m.keras", "export"))
    assert file["parameters"] == export["parameters"] == model.count_params()
    assert file["trainable"] == export["trainable"] < model.count_params()
    assert file["multiply_adds"] == export["multiply_adds"] > 0


@pytest.mark.parametrize("library", [keras, tf_keras], ids=["keras3", "keras2"])
def test_frozen_layers_and_state(savelens, tmp_path, library):
    layers = library.layers
    base = library.Sequential([library.Input((3, 4), batch_size=2), layers.Dense(4), layers.Dense(5)])
    base.trainable = False
    base.layers[1].trainable = library is keras
    x = library.Input((3, 4), batch_size=2)
    model = library.Model(x, layers.LSTM(2, stateful=True)(base(x)))
    model.save(file := tmp_path / ("m.keras" if library is keras else "m.h5"))
    model.export(tmp_path / "export", verbose=False) if library is keras else model.save(tmp_path / "export")
    for summary in (savelens("summary", path) for path in (file, tmp_path / "export")):
        assert summary["parameters"] == model.count_params()
        assert summary["trainable"] == sum(np.prod(weight.shape) for weight in model.trainable_weights)


@pytest.mark.parametrize("has_functions", [False, True])
def test_the_network_of_a_training_graph(savelens, tmp_path, monkeypatch, has_functions):
    monkeypatch.setattr(control_flow_util, "EnableControlFlowV2", lambda _: has_functions)
    with tf.Graph().as_default(), v1.Session() as session:
        data = tf.data.Dataset.from_tensors((np.ones([2, 4], "f"), np.ones([2, 3], "f")))
        x, wanted = v1.data.make_one_shot_iterator(data).get_next()
        mix, head = v1.get_variable("mix", [4, 4]), v1.get_variable("head", [4, 3])
        _, x = tf.while_loop(lambda i, _: i < 5, lambda i, x: (i + 1, tf.tanh(x @ mix)), [0, x])
        x, _ = tf.cond(v1.placeholder(tf.bool, []), lambda: (x * 2, x * 3), lambda: (x * 4, x * 5))
        y = tf.matmul(x, head, name="y")
        monkeypatch.setattr(control_flow_util_v2, "output_all_intermediates", lambda: True)  # As within Keras's layers.
        with tf.control_dependencies([tf.cond(v1.placeholder(tf.bool, []), lambda: tf.tanh(x) * x, lambda: x)]):
            v1.train.AdamOptimizer().minimize(tf.reduce_mean(tf.square(y - wanted)))
        tf.train.ExponentialMovingAverage(0.9).apply([mix, head])
        session.run(v1.global_variables_initializer())
        path = v1.train.Saver().save(session, str(tmp_path / "model"))
    summary = savelens("summary", path)
    assert [output["name"] for output in summary["outputs"]] == ["y"]
    assert (summary["parameters"], summary["multiply_adds"]) == (16 + 12, 5 * 16 + 12)
    (tmp_path / "model.meta").unlink()
    assert savelens("summary", path)["parameters"] == 16 + 12
