"""Frozen and cut copies compute in TensorFlow what their originals do."""

from pathlib import Path

import keras
import numpy as np
import pytest
import tensorflow as tf
import tf_keras
from tensorflow.python.ops import control_flow_util

from tests.oracle.loaders import SIGNATURE, WIDTH, X, outputs

v1 = tf.compat.v1
FORMS = ("frozen", "saved_model")


def run(result, **inputs):
    """In a Session, twice; and a SavedModel through tf.saved_model.load too."""
    path = Path(result["open"])
    with tf.Graph().as_default() as graph, v1.Session() as session:
        if path.is_dir():
            v1.saved_model.load(session, ["serve"], str(path))
        else:
            tf.import_graph_def(v1.GraphDef.FromString(path.read_bytes()), name="")
            assert not [op for op in graph.get_operations() if "Variable" in op.type or op.type == "VarHandleOp"]
        feeds = {result["inputs"][key]: value for key, value in inputs.items()}
        values, again = (session.run(result["outputs"], feeds) for _ in range(2))
    np.testing.assert_equal(again, values)
    if path.is_dir():
        [function] = (loaded := tf.saved_model.load(str(path))).signatures.values()
        for key, value in function(**{key: tf.constant(value) for key, value in inputs.items()}).items():
            np.testing.assert_equal(value.numpy(), values[key])
        del loaded
    return values


def ops_in(result):
    return {node.op for node in v1.GraphDef.FromString(Path(result["open"]).read_bytes()).node}


def assert_close(actual, expected):
    np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=1e-5)


@pytest.fixture
def cut(savelens, tmp_path):
    def convert(path, form, *options, status=0):
        out = tmp_path / f"out{len(list(tmp_path.iterdir()))}"
        result = savelens("convert", path, "--to", form, *options, "-o", out, status=status)
        assert out.exists() == (status == 0)
        return result if status == 0 else result["error"]

    return convert


@pytest.fixture(params=[False, True], ids=["references", "resources"])
def trained(request, tmp_path, monkeypatch):
    """A checkpoint of TensorFlow 1 with a switch for training, a loop and a partitioned table, and what it computes."""
    monkeypatch.setattr(control_flow_util, "EnableControlFlowV2", lambda _: False)
    with tf.Graph().as_default(), v1.variable_scope("", use_resource=request.param):
        x, is_training = v1.placeholder(tf.float32, [None, WIDTH], "x"), v1.placeholder(tf.bool, [], "is_training")
        table = v1.get_variable("table", [9, WIDTH], partitioner=v1.fixed_size_partitioner(2))
        kernel = v1.get_variable("kernel", [WIDTH, WIDTH], partitioner=v1.fixed_size_partitioner(2, 1))
        hidden = tf.nn.relu(x @ kernel + tf.nn.embedding_lookup(table, [7]), "hidden")
        mean = v1.get_variable("norm/moving_mean", [WIDTH], trainable=False)

        def with_batch():
            with tf.name_scope("AssignMovingAvg"):
                update = v1.assign_sub(mean, 0.1 * (mean - tf.reduce_mean(hidden, 0)))
            with tf.control_dependencies([update]):
                return hidden - tf.reduce_mean(hidden, 0) * 1.0

        y = tf.cond(is_training, with_batch, lambda: hidden - mean)
        mix = v1.get_variable("mix", [WIDTH, WIDTH])
        _, y = tf.while_loop(lambda i, _: i < 3, lambda i, y: (i + 1, tf.tanh(y @ mix + tf.gather(mix, i))), [0, y])
        logits = tf.identity(y, "logits")
        labels = v1.placeholder(tf.int32, [None], "labels")
        loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits))
        train = v1.train.AdamOptimizer().minimize(loss, v1.train.get_or_create_global_step())
        with v1.Session() as session:
            session.run(v1.global_variables_initializer())
            session.run(train, {x: X, labels: [0, 1, 2], is_training: True})
            path = v1.train.Saver().save(session, str(tmp_path / "run/model"))
            return path, [session.run([hidden, logits], {x: X, is_training: mode}) for mode in (False, True)]


@pytest.mark.parametrize("form", FORMS)
def test_a_training_checkpoint(cut, trained, form):
    path, ((hidden, served), (_, in_training)) = trained
    assert_close(run(result := cut(path, form, "--set", "is_training=false"), x=X)["logits"], served)
    if form == "frozen":
        assert not ops_in(result) & {"Mean", "AssignSub", "SparseSoftmaxCrossEntropyWithLogits", "RestoreV2"}
    either = cut(path, form, "--output", "y=logits")
    assert_close(run(either, x=X, is_training=False)["y"], served)
    assert_close(run(either, x=X, is_training=True)["y"], in_training)
    head = cut(path, form, "--input", "features=hidden", "--output", "logits", "--set", "is_training=false")
    assert_close(run(head, features=hidden)["logits"], served)


def test_what_cannot_be_cut_is_named(cut, trained):
    path, _ = trained
    assert "is_training unfed" in cut(path, "frozen", "--input", "x", "--output", "logits", status=2)
    assert "input labels" in cut(path, "frozen", "--input", "x", "--input", "labels", "--output", "hidden", status=2)
    assert "while/Tanh lies in a loop" in cut(path, "frozen", "--output", "while/Tanh", status=2)
    assert "cannot be set to “2”" in cut(path, "frozen", "--set", "is_training=2", status=2)
    assert "keyword" in cut(path, "saved_model", "--input", "in=x", "--output", "hidden", status=2)
    assert "Similar names: logits" in cut(path, "frozen", "--output", "logit", status=2)
    for file in Path(path).parent.glob("model.[di]*"):
        file.unlink()
    assert "no checkpoint" in cut(path + ".meta", "frozen", "--output", "hidden", status=2)


class Router(tf.Module):
    def __init__(self):
        self.weights = [tf.Variable(tf.random.normal([WIDTH, WIDTH]) / 4, name="same") for _ in range(3)]
        self.calls = tf.Variable(0)

    @tf.function(jit_compile=True)
    def compiled(self, x):
        return x @ self.weights[2]

    @tf.function(input_signature=SIGNATURE)
    def predict(self, x):
        self.calls.assign_add(1)
        tf.debugging.assert_all_finite(x, "x")
        y = tf.cond(tf.reduce_sum(x) > 0, lambda: x @ self.weights[0], lambda: x @ self.weights[1])
        for i in tf.range(3):
            y = tf.tanh(self.compiled(y) + tf.gather(self.weights[0], i))
        return {"y": self.compiled(y)}

    @tf.function(input_signature=SIGNATURE)
    def count(self, x):
        return {"y": x * tf.cast(self.calls.assign_add(1), tf.float32)}


@pytest.fixture
def router(tmp_path):
    module = Router()
    tf.saved_model.save(module, str(tmp_path / "router"), {"serving_default": module.predict, "count": module.count})
    return tmp_path / "router"


@pytest.mark.parametrize("form", FORMS)
def test_calls_branches_and_loops(cut, router, form):
    result = cut(router, form)
    for x in (X, -X):
        assert_close(run(result, x=x)["y"], outputs(router, x)[0])


def test_state_stays_in_a_saved_model_and_refuses_a_frozen_graph(cut, router):
    assert "keeps no state" in cut(router, "frozen", "--signature", "count", status=2)
    loaded = tf.saved_model.load(cut(router, "saved_model", "--signature", "count", "--as", "next")["open"])
    for call in (1, 2):
        assert_close(loaded.signatures["next"](x=tf.constant(X))["y"], X * call)


def test_signatures_are_renamed_and_dropped(savelens, router, tmp_path):
    options = ("--drop-signature", "serving_default", "--rename-signature", "count", "serving_default")
    copy = savelens("fix", router, *options, "-o", tmp_path / "copy")["open"]
    assert list(tf.saved_model.load(copy).signatures) == ["serving_default"]
    for values in outputs(copy):
        assert_close(values, X)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("library", [keras, tf_keras], ids=["keras3", "keras2"])
def test_a_keras_export_is_cut_at_its_layers(cut, tmp_path, library, form):
    layers = library.layers
    x = library.Input((WIDTH,), name="x")
    steps = layers.Reshape((8, 4), name="steps")(
        layers.BatchNormalization(name="norm")(layers.Dense(WIDTH, name="first")(x))
    )
    state = layers.LSTM(5, name="lstm")(layers.Dropout(0.5)(steps))
    model = library.Model(x, layers.Dense(2, name="head")(state), name="net")
    model.export(str(tmp_path / "m")) if library is keras else model.save(tmp_path / "m")
    want = [np.asarray(one) for one in library.Model(x, [steps, state, model.output])(X)]
    [whole] = run(cut(tmp_path / "m", form), x=X).values()
    assert_close(whole, want[2])
    middle = cut(tmp_path / "m", form, "--input", "steps=steps", "--output", "out=net/lstm")
    assert_close(run(middle, steps=want[0])["out"], want[1])


class Words(tf.Module):
    def __init__(self, table):
        self.table, self.vectors = table, tf.Variable([0.0, 10.0, 20.0, 30.0])

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string, "x")])
    def predict(self, x):
        return {"y": tf.gather(self.vectors, self.table.lookup(x))}


@pytest.mark.parametrize("is_saved_again", [False, True])
@pytest.mark.parametrize(
    ("kind", "refusal"), [("constant", None), ("file", "asset words.txt"), ("mutable", "can change")]
)
def test_tables_and_assets(cut, tmp_path, kind, refusal, is_saved_again):
    (words := tmp_path / "words.txt").write_text("a\nb\nc\n")
    keys, values = tf.constant(["a", "b", "c"]), tf.range(3, dtype=tf.int64)
    if kind == "mutable":
        (table := tf.lookup.experimental.MutableHashTable(tf.string, tf.int64, 3)).insert(keys, values)
    elif kind == "file":
        table = tf.lookup.StaticHashTable(tf.lookup.TextFileInitializer(str(words), tf.string, -2, tf.int64, -1), 3)
    else:
        table = tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(keys, values), 3)
    tf.saved_model.save(module := Words(table), str(path := tmp_path / "m"), module.predict)
    if is_saved_again:  # Its table is then made in a function.
        tf.saved_model.save(loaded := tf.saved_model.load(str(path)), str(path := tmp_path / "again"), loaded.predict)
    words.unlink()
    copies = [cut(path, "saved_model")]
    if refusal:
        assert refusal in cut(path, "frozen", status=2)
    else:
        copies += [frozen := cut(path, "frozen"), cut(frozen["open"], "saved_model")]
    path.rename(tmp_path / "gone")
    for copy in copies:
        assert_close(run(copy, x=["c", "z", "a"])["y"], [20, 30, 0])


@pytest.mark.parametrize("form", FORMS)
def test_an_input_pipeline_gives_way_to_an_input(cut, tmp_path, form):
    with tf.Graph().as_default(), v1.Session() as session:
        batch, _ = v1.data.make_one_shot_iterator(tf.data.Dataset.from_tensors((X, [1, 2, 3]))).get_next()
        y = tf.matmul(batch, v1.get_variable("kernel", [WIDTH, 2]), name="y")
        session.run(v1.global_variables_initializer())
        path, want = v1.train.Saver().save(session, str(tmp_path / "run/model")), session.run(y)
    assert_close(run(cut(path, form), IteratorGetNext_0=X)["y"], want)
    assert_close(run(cut(path, form, "--input", "x=IteratorGetNext:0"), x=X)["y"], want)


def checkpoint(session, tmp_path):
    session.run([v1.global_variables_initializer(), v1.tables_initializer()])
    return v1.train.Saver().save(session, str(tmp_path / "run/model"))


class Accumulator(tf.Module):
    def __init__(self):
        self.total, self.step = tf.Variable(1.0), tf.Variable(1.0)

    @tf.function(input_signature=SIGNATURE)
    def predict(self, x):
        before = self.total.read_value()
        self.step.assign_add(1.0)
        tf.function(lambda: self.total.assign_add(self.step))()
        return {"before": x * before, "after": tf.function(lambda: x * self.total)()}


def test_reads_and_updates_keep_their_order(cut, tmp_path):
    tf.saved_model.save(module := Accumulator(), str(tmp_path / "m"), module.predict)
    loaded = tf.saved_model.load(cut(tmp_path / "m", "saved_model")["open"])
    for _ in range(4):
        values = loaded.signatures["serving_default"](x=tf.constant(X))
        for key, want in module.predict(X).items():
            assert_close(values[key], want)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("is_resource", [False, True])
def test_old_loops_with_branches_and_gradients(cut, tmp_path, monkeypatch, form, is_resource):
    monkeypatch.setattr(control_flow_util, "EnableControlFlowV2", lambda _: False)
    with tf.Graph().as_default(), v1.variable_scope("", use_resource=is_resource), v1.Session() as session:
        x, flag = v1.placeholder(tf.float32, [None, WIDTH], "x"), v1.placeholder(tf.bool, [], "flag")
        table = v1.get_variable("table", [3, WIDTH])

        def step(i, y):
            return i + 1, tf.tanh(y + tf.cond(flag, lambda: tf.gather(table, i), lambda: tf.ones([WIDTH])))

        y = tf.identity(tf.while_loop(lambda i, _: i < 3, step, [0, x])[1], "y")
        saliency = tf.identity(tf.gradients(y, x)[0], "saliency")
        path = checkpoint(session, tmp_path)
        wanted = {mode: session.run({"y": y, "saliency": saliency}, {x: X, flag: mode}) for mode in (False, True)}
    ends = ("--output", "y", "--output", "saliency")
    either = cut(path, form, *ends)
    for mode, want in wanted.items():
        for values in (run(either, x=X, flag=mode), run(cut(path, form, *ends, "--set", f"flag={mode}"), x=X)):
            for key, value in want.items():
                assert_close(values[key], value)


def test_settings_and_inputs_hold_as_they_are_fed(cut, tmp_path):
    with tf.Graph().as_default() as graph:
        rate, seed = v1.placeholder(tf.float32, [], "rate"), v1.placeholder(tf.int64, [], "seed")
        tf.cond(rate > 0.1, lambda: 1, lambda: 2, name="side")
        tf.strings.join([v1.placeholder(tf.string, [], "word"), tf.as_string(seed)], name="text")
        tf.zeros(tf.constant([2, 3], name="sizes") + 0, name="zeros")
        (path := tmp_path / "graph.pb").write_bytes(graph.as_graph_def().SerializeToString())
    assert run(cut(path, "frozen", "--output", "y=side/Identity", "--set", "rate=0.1")) == {"y": 2}
    text = cut(path, "frozen", "--output", "text", "--set", "word=a=b", "--set", f"seed={2**53 + 1}")
    assert run(text) == {"text": f"a=b{2**53 + 1}".encode()}
    zeros = cut(path, "saved_model", "--input", "sizes", "--output", "zeros")
    assert run(zeros, sizes=[4, 1])["zeros"].shape == (4, 1)
    assert tf.saved_model.load(zeros["open"]).signatures["serving_default"].outputs[0].shape == [None, None]


@pytest.mark.parametrize("form", FORMS)
def test_a_table_is_filled_through_its_shared_name(cut, tmp_path, form):
    with tf.Graph().as_default() as graph:
        filled, used, empty = (
            tf.raw_ops.HashTableV2(key_dtype=tf.string, value_dtype=tf.int32, shared_name=name) for name in "aab"
        )
        tf.raw_ops.InitializeTableV2(table_handle=filled, keys=["a", "b"], values=[1, 2])
        x = v1.placeholder(tf.string, [None], "x")
        for name, table in {"y": used, "z": empty}.items():
            tf.raw_ops.LookupTableFindV2(table_handle=table, keys=x, default_value=0, name=name)
        (path := tmp_path / "graph.pb").write_bytes(graph.as_graph_def().SerializeToString())
    assert list(run(cut(path, form, "--output", "y"), x=["b", "c"])["y"]) == [2, 0]
    assert "Nothing in the graph fills" in cut(path, form, "--output", "z", status=2)
