"""Exports that are the same, weights that were ported, and variables by their own names."""

import keras
import numpy as np
import pytest
import safetensors.numpy
import tensorflow as tf
import tf_keras


def build(library, rate=0.1):
    layers = library.layers
    return library.Sequential(
        [
            library.Input((6, 6, 3)),
            layers.Conv2D(3, 3, name="stem"),
            layers.BatchNormalization(name="norm"),
            layers.Reshape((16, 3)),
            layers.LSTM(4, name="reader"),
            layers.Dropout(rate),
            layers.Dense(4, name="head"),
        ],
        name="net",
    )


@pytest.mark.parametrize("library", [keras, tf_keras])
def test_two_exports_of_one_model_are_the_same(savelens, tmp_path, library):
    build(library).save(str(tmp_path / "m.keras"))
    for name in "ab":
        library.backend.clear_session()
        model = library.models.load_model(str(tmp_path / "m.keras"))
        model.export(str(tmp_path / name), verbose=False) if library is keras else model.save(str(tmp_path / name))
    savelens("diff", tmp_path / "a", tmp_path / "b")
    assert savelens("diff", tmp_path / "a", tmp_path / "m.keras")["variables"]["same"] == len(model.weights)


def test_a_changed_setting_is_named_and_a_tolerance_holds(savelens, tmp_path):
    first, second = build(keras), build(keras, 0.5)
    second.set_weights([weight + 1e-4 for weight in first.get_weights()])
    first.save(tmp_path / "a.keras")
    second.save(tmp_path / "b.keras")
    assert (
        savelens("diff", tmp_path / "a.keras", tmp_path / "b.keras", "--tolerance", 1e-5, status=1)["variables"]["same"]
        == 0
    )
    report = savelens("diff", tmp_path / "a.keras", tmp_path / "b.keras", "--tolerance", 1e-3, status=1)
    assert report["variables"]["changed"] == []
    assert [node["fields"] for node in report["graph"]["nodes"]["changed"]] == [{"rate": ["0.1", "0.5"]}]


@pytest.mark.parametrize("form", ["npz", "compressed", "safetensors"])
def test_ported_weights_are_paired_by_their_values(savelens, tmp_path, form):
    model = build(keras)
    model.save(tmp_path / "m.keras")
    orders = {1: (0,), 2: (1, 0), 4: (3, 2, 0, 1)}
    port = {
        f"{layer.name}.{weight.name.replace('kernel', 'weight')}": weight.numpy().transpose(orders[weight.ndim])
        for layer in model.layers
        for weight in layer.weights
    }
    path = tmp_path / ("port.safetensors" if form == "safetensors" else "port.npz")
    if form == "safetensors":
        safetensors.numpy.save_file({name: np.ascontiguousarray(value) for name, value in port.items()}, path)
    else:
        (np.savez if form == "npz" else np.savez_compressed)(path, **port)
    moved = savelens("diff", tmp_path / "m.keras", path, status=1)["variables"]["moved"]
    assert {one["variable"].replace("/", ".").replace("kernel", "weight"): one["b"] for one in moved} == {
        name: name for name in port
    }
    assert {one["b"] for one in moved if one["transposed"]} == {name for name in port if port[name].ndim > 1}


def test_every_kind_of_array_reads_back(savelens, tmp_path):
    arrays = {
        "columns": np.asfortranarray(np.arange(24.0).reshape(2, 3, 4)),
        "big": np.arange(5, dtype=">i4"),
        "flag": np.array(True),
        "empty": np.zeros((0, 3), "float16"),
        "bytes": np.array([b"a", b"long"]),
    }
    np.savez(tmp_path / "a.npz", words=np.array(["größe", "a"]), **arrays)
    savelens("extract", tmp_path / "a.npz", "-o", tmp_path / "b.npz")
    back = np.load(tmp_path / "b.npz")
    assert [word.decode() for word in back["words"]] == ["größe", "a"]
    for name, value in arrays.items():
        np.testing.assert_array_equal(back[name], value)
    savelens("diff", tmp_path / "a.npz", tmp_path / "b.npz")


def test_variables_go_by_their_own_names(savelens, tmp_path):
    model = build(keras)
    model.get_layer("head").kernel.assign(np.full((4, 4), np.nan))
    path = tf.train.Checkpoint(model=model).write(str(tmp_path / "old/ckpt"))
    finding = savelens("diagnose", path, status=1)["findings"][0]
    assert "in net/head/kernel." in finding["message"]
    assert finding["subjects"][0].endswith("/.ATTRIBUTES/VARIABLE_VALUE")
    savelens("extract", path, "stem/kernel", "net/stem/bias", "--variable-names", "-o", tmp_path / "named.npz")
    assert set(np.load(tmp_path / "named.npz")) == {"net/stem/kernel", "net/stem/bias"}
    savelens("extract", path, "--variable-names", "-o", tmp_path / "all.npz")
    assert savelens("diff", path, tmp_path / "all.npz", status=(0, 1))["variables"]["same"] == len(model.weights)
    copy = savelens("fix", path, "--drop", "/head/", "--rename", "^net/stem", "net/first", "-o", tmp_path / "copy")[
        "open"
    ]
    names = {variable.get("variable") for variable in savelens("inspect", copy)["variables"]}
    assert "net/first/kernel" in names
    assert "net/head/kernel" not in names
    loaded = build(keras)
    tf.train.Checkpoint(model=loaded).read(copy).expect_partial()
    np.testing.assert_array_equal(loaded.get_layer("stem").kernel, model.get_layer("stem").kernel)


def test_a_model_that_is_built_again_exports_the_same(savelens, tmp_path):
    layers = keras.layers
    weights = None
    for name, activation in (("a", "relu"), ("b", "relu"), ("c", "tanh")):
        x = keras.Input((3, 4), name="x")
        model = keras.Model(x, layers.Dense(2)(layers.Dropout(0.1)(layers.LSTM(4, activation)(x))))
        weights = weights or model.get_weights()
        model.set_weights(weights)
        model.export(str(tmp_path / name), verbose=False)
    savelens("diff", tmp_path / "a", tmp_path / "b")
    assert savelens("diff", tmp_path / "a", tmp_path / "c", status=1)["variables"]["changed"] == []


def test_the_end_of_a_tensorflow_1_name_will_do(savelens, tmp_path):
    prefix = str(tmp_path / "m")
    tf.raw_ops.SaveV2(
        prefix=prefix, tensor_names=["net/a/w", "net/b/w"], shape_and_slices=["", ""], tensors=[[1.0], [2.0]]
    )
    savelens("extract", prefix, "b/w", "-o", tmp_path / "b.npy")
    assert np.load(tmp_path / "b.npy") == [2.0]
    assert "Several" in savelens("extract", prefix, "w", "-o", tmp_path / "w.npy", status=2)["error"]
