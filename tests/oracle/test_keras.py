"""Keras 2 and Keras 3 judge how Savelens reads their files."""

import sys
import zipfile

import google_crc32c
import h5py
import keras
import numpy as np
import pytest
import tensorflow as tf
import tf_keras

from tests.oracle.keras_support import save_as
from tools.fixtures.keras_files import branching


def rules(report):
    return [finding["rule"] for finding in report["findings"]]


def outputs(model):
    inputs = np.random.RandomState(0).rand(2, *model.input_shape[1:]).astype("float32")
    return np.asarray(model(inputs, training=False))


def loads_in_keras_3(path):
    try:
        keras.models.load_model(path, compile=False)
    except (IndexError, TypeError, ValueError):
        return False
    return True


def checksums(arrays):
    return sorted(google_crc32c.value(np.ascontiguousarray(array).tobytes()) for array in arrays)


@pytest.mark.parametrize(
    ("library", "name"), [(keras, "m.keras"), (keras, "m.h5"), (tf_keras, "m.keras"), (tf_keras, "m.h5")]
)
def test_weights_are_those_of_the_model(savelens, tmp_path, library, name):
    model = branching(library)
    model.save(str(tmp_path / name))
    variables = savelens("inspect", tmp_path / name, "--stats")["variables"]
    assert sorted(variable["stats"]["crc32c"] for variable in variables) == checksums(model.get_weights())


@pytest.mark.parametrize(
    "options",
    [{}, {"chunks": (3, 2), "compression": "gzip", "shuffle": True, "fletcher32": True}, {"compression": "lzf"}],
)
def test_every_type_and_layout_of_hdf5(savelens, tmp_path, options):
    values = np.random.RandomState(0).rand(7, 5) * 100
    arrays = {name: values.astype(name) for name in ("f2", "f4", ">f4", "f8", "i1", "u2", ">i8", "?", "c8")}
    with h5py.File(tmp_path / "m.weights.h5", "w") as file:
        for name, array in arrays.items():
            file.create_dataset(f"vars/{name}", data=array, **options)
    for variable in savelens("inspect", tmp_path / "m.weights.h5", "--stats")["variables"]:
        array = arrays.pop(variable["name"].removeprefix("vars/"))
        assert (variable["dtype"], variable["shape"]) == (array.dtype.name, [7, 5])
        assert [variable["stats"]["crc32c"]] == checksums([array.astype(array.dtype.newbyteorder("<"))])
    assert not arrays


@pytest.mark.parametrize("library", [keras, tf_keras])
@pytest.mark.parametrize("name", ["m.keras", "m.h5"])
def test_only_a_model_s_own_code_is_custom(savelens, tmp_path, library, name):
    def sharp_loss(truth, prediction):
        return tf.abs(truth - prediction)

    model = library.Sequential([library.Input((2,)), library.layers.Dense(2, "gelu", kernel_regularizer="l2")])
    model.compile("adam", "mse", metrics=["accuracy", library.metrics.AUC()])
    model.save(str(tmp_path / name))
    assert "keras/custom-object" not in rules(savelens("diagnose", tmp_path / name))
    model.compile("adam", sharp_loss)
    model.save(str(tmp_path / name))
    assert savelens("diagnose", tmp_path / name)["findings"][0]["subjects"] == ["sharp_loss"]
    with pytest.raises((TypeError, ValueError), match="sharp_loss"):
        library.models.load_model(str(tmp_path / name)).evaluate(np.ones((1, 2)), np.ones((1, 2)))


@pytest.mark.parametrize(
    ("saved", "name", "status"), [("a.h5", "m.keras", 1), ("a.keras", "m.h5", 1), ("a.h5", "m.H5", 0)]
)
def test_a_renamed_file_is_refused_in_our_words(savelens, tmp_path, saved, name, status):
    model = branching(keras)
    model.save(tmp_path / saved)
    path = (tmp_path / saved).rename(tmp_path / name)
    [finding] = savelens("diagnose", path, status=status)["findings"]
    with pytest.raises((OSError, ValueError)) as refusal:
        keras.models.load_model(path)
    assert finding["tensorflow_says"] in str(refusal.value)
    copy = savelens("fix", path, "-o", tmp_path / "copy")["open"]
    np.testing.assert_array_equal(outputs(keras.models.load_model(copy)), outputs(model))


def test_a_folder_and_its_zip_in_any_order_are_the_whole_model(savelens, tmp_path):
    model = branching(keras)
    model.save(tmp_path / "folder", zipped=False)
    with zipfile.ZipFile(tmp_path / "m.keras", "w") as archive:
        archive.writestr("assets/first", "")
        for path in (tmp_path / "folder").glob("*.*"):
            archive.write(path, path.name)
    for name in ("folder", "m.keras"):
        copy = savelens("fix", tmp_path / name, "-o", tmp_path / f"{name}-copy")["open"]
        np.testing.assert_array_equal(outputs(keras.models.load_model(copy)), outputs(model))


def test_shards_are_one_model(savelens, tmp_path):
    model = keras.Sequential([keras.Input((100,)), *(keras.layers.Dense(100) for _ in range(3))])
    model.save_weights(str(tmp_path / "m.weights.json"), max_shard_size=5e-5)
    variables = savelens("inspect", tmp_path, "--stats")["variables"]
    assert sorted(variable["stats"]["crc32c"] for variable in variables) == checksums(model.get_weights())
    (tmp_path / "m_00001.weights.h5").unlink()
    assert savelens("diagnose", tmp_path, status=1)["findings"][0]["subjects"] == ["m_00001.weights.h5"]


def test_a_listed_layer_must_be_there(savelens, tmp_path):
    branching(keras).save(tmp_path / "m.h5")
    with h5py.File(tmp_path / "m.h5", "a") as file:
        del file["model_weights/depthwise"]
    assert rules(savelens("diagnose", tmp_path / "m.h5", status=1)) == ["parse/corrupt"]


def test_a_changed_weight_in_a_large_zip(savelens, tmp_path):
    keras.Sequential([keras.Input((4200,)), keras.layers.Dense(4200)]).save(tmp_path / "m.keras")
    with open(tmp_path / "m.keras", "r+b") as file:
        file.seek(30_000_000)
        file.write(bytes(64))
    assert rules(savelens("diagnose", tmp_path / "m.keras", status=1)) == ["parse/corrupt"]


def test_the_tensorflow_check_calls_a_keras_model(savelens, tmp_path):
    branching(keras).save(tmp_path / "m.keras")
    check = savelens("restore", tmp_path / "m.keras", "--device", "cpu", "--python", sys.executable)["tensorflow"]
    assert check["loaded"] and check["signatures"][0]["outputs"][0]["type"] == "float32 [1, 2]"


@pytest.mark.parametrize("name", ["m.h5", "m.keras"])
@pytest.mark.parametrize("library", [keras, tf_keras])
def test_bfloat16_weights_load_only_from_keras_3_s_own_format(savelens, tmp_path, library, name):
    path = str(tmp_path / name)
    model = library.Sequential([library.Input((2,)), library.layers.Dense(2, dtype="bfloat16")])
    model.save(path)
    if library is keras and name == "m.keras":
        keras.models.load_model(path)
        assert rules(savelens("diagnose", path)) == []
    else:
        with pytest.raises((TypeError, ValueError)):
            library.models.load_model(path)
        assert rules(savelens("diagnose", path, status=1))[0] == "keras/bfloat16"
        copy = keras.models.load_model(savelens("fix", path, "-o", tmp_path / "copy")["open"])
        assert [one.tobytes() for one in copy.get_weights()] == [one.tobytes() for one in model.get_weights()]


def test_the_old_layout_under_the_new_ending(savelens, tmp_path):
    saved, loaded = (
        library.Sequential([library.Input((2,)), library.layers.Dense(2)]) for library in (tf_keras, keras)
    )
    saved.save_weights(str(tmp_path / "m.h5"))
    path = (tmp_path / "m.h5").rename(tmp_path / "m.weights.h5")
    with pytest.raises(ValueError, match="expected 2 variables"):
        loaded.load_weights(path)
    assert rules(savelens("diagnose", path, status=1))[0] == "file/wrong-extension"
    loaded.load_weights(savelens("fix", path, "-o", tmp_path / "copy")["open"])
    np.testing.assert_allclose(outputs(loaded), outputs(saved), atol=1e-6)


@pytest.mark.parametrize("link", [h5py.SoftLink("/layers/dense/vars/0"), h5py.ExternalLink("other.h5", "/w")])
def test_a_weight_that_is_a_link(savelens, tmp_path, link):
    model = keras.Sequential([keras.Input((2,)), keras.layers.Dense(2)])
    model.save_weights(path := tmp_path / "m.weights.h5")
    with h5py.File(path, "a") as file:
        del file["layers/dense/vars/1"]
        file["layers/dense/vars/1"] = link
    with pytest.raises(ValueError, match="Not allowed"):
        model.load_weights(path)
    [finding] = savelens("diagnose", path, status=1)["findings"]
    assert finding["rule"] == "keras/linked-weights" and "layers/dense/vars/1" in finding["subjects"]
    assert savelens("extract", path, "-o", tmp_path / "out.npz", status=1)["incomplete"]
    assert rules(savelens("diff", path, path, status=1))[0] == "keras/linked-weights"


def test_a_group_is_listed_under_each_of_its_names(savelens, tmp_path):
    model = keras.Sequential([keras.Input((2,)), keras.layers.Dense(2), keras.layers.Dense(2)])
    model.save_weights(path := tmp_path / "m.weights.h5")
    with h5py.File(path, "a") as file:
        del file["layers/dense_1"]
        file["layers/dense_1"] = file["layers/dense"]
        file["layers/ring"] = file["/"]
    model.load_weights(path)
    variables = savelens("inspect", path, "--stats")["variables"]
    assert sorted(variable["stats"]["crc32c"] for variable in variables) == checksums(model.get_weights())


def test_groups_that_double_their_names_at_each_level_are_sound(savelens, tmp_path):
    model = keras.Sequential([keras.Input((2,)), keras.layers.Dense(2)])
    model.save_weights(path := tmp_path / "m.weights.h5")
    with h5py.File(path, "a") as file:
        group = file.create_group("extra")
        for _ in range(40):
            group["b"] = group = group.create_group("a")
    model.load_weights(path)
    variables = savelens("inspect", path, "--stats")["variables"]
    assert sorted(variable["stats"]["crc32c"] for variable in variables) == checksums(model.get_weights())


def test_strings_in_another_file_are_not_fetched(savelens, tmp_path):
    (tmp_path / "private").write_bytes(b"password")
    with h5py.File(path := tmp_path / "m.weights.h5", "w", userblock_size=512) as file:
        file.create_dataset("layers/a/vars/0", (1,), "S8", external=[(str(tmp_path / "private"), 0, 8)])
        file["layers/a/vars/1"] = np.ones(2, "f4")
    savelens("extract", path, "-o", tmp_path / "out.npz", status=1)
    assert list(np.load(tmp_path / "out.npz")) == ["layers/a/vars/1"]


def test_a_shard_from_transformers_is_sound(savelens, tmp_path):
    with h5py.File(path := tmp_path / "tf_model-00001-of-00002.h5", "w") as file:
        file["bert/dense/kernel:0"] = np.ones((2, 2), "f4")
        file.attrs["layer_names"] = [b"bert/dense/kernel:0"]
    assert [finding["severity"] for finding in savelens("diagnose", path)["findings"]] == ["note"]


def test_a_user_block_comes_before_the_signature(savelens, tmp_path):
    model = branching(keras)
    model.save(tmp_path / "plain.h5")
    with h5py.File(tmp_path / "plain.h5") as plain, h5py.File(tmp_path / "m.h5", "w", userblock_size=1024) as file:
        file.attrs.update(plain.attrs)
        plain.copy("model_weights", file)
    assert loads_in_keras_3(tmp_path / "m.h5")
    variables = savelens("inspect", tmp_path / "m.h5", "--stats")["variables"]
    assert sorted(variable["stats"]["crc32c"] for variable in variables) == checksums(model.get_weights())


def test_shards_that_lack_a_part_are_not_extracted_as_whole(savelens, tmp_path):
    model = keras.Sequential([keras.Input((100,)), *(keras.layers.Dense(100) for _ in range(3))])
    model.save_weights(str(tmp_path / "m.weights.json"), max_shard_size=5e-5)
    (tmp_path / "m_00002.weights.h5").write_bytes((tmp_path / "m_00001.weights.h5").read_bytes())
    assert rules(savelens("diagnose", tmp_path, status=1)) == ["parse/corrupt"]
    (tmp_path / "m.weights.json").unlink()
    assert savelens("diagnose", tmp_path, status=1)["findings"][0]["subjects"] == ["m.weights.json"]
    assert savelens("extract", tmp_path, "-o", tmp_path / "out.npz", status=1)["incomplete"]
    for epoch in range(2):
        model.save_weights(tmp_path / f"epoch_{epoch:05}.weights.h5")
    assert rules(savelens("diagnose", tmp_path / "epoch_00001.weights.h5")) == []


def test_a_folder_with_a_cut_config_is_not_taken_for_weights(savelens, tmp_path):
    branching(keras).save(tmp_path / "m", zipped=False)
    config = tmp_path / "m/config.json"
    config.write_bytes(config.read_bytes()[:300])
    [finding] = savelens("diagnose", tmp_path / "m", status=1)["findings"]
    assert (finding["rule"], finding["subjects"]) == ("parse/corrupt", ["config.json"])


@pytest.mark.parametrize("library", [keras, tf_keras])
@pytest.mark.parametrize("form", ["h5", "keras", "json"])
def test_each_weight_has_its_name(savelens, tmp_path, library, form):
    layers, inputs = library.layers, library.Input((3, 2))
    inner = library.Sequential([layers.BatchNormalization(name="norm"), layers.Dense(2, name="ffn")], name="block")
    value = inner(layers.GRU(2, return_sequences=True, name="steps")(inputs))
    model = library.Model(inputs, layers.MultiHeadAttention(1, 2, name="look")(value, value))
    model.set_weights([np.random.rand(*one.shape) for one in model.get_weights()])
    variables = savelens("inspect", save_as(model, form, tmp_path), "--stats")["variables"]
    found = {one["variable"]: one["stats"]["crc32c"] for one in variables}
    assert len(found) == len(model.weights)
    for name, weight in {
        "steps/recurrent_kernel": model.get_layer("steps").cell.recurrent_kernel,
        "block/norm/moving_mean": inner.get_layer("norm").moving_mean,
        "block/ffn/bias": inner.get_layer("ffn").bias,
        "look/value/kernel": model.get_layer("look")._value_dense.kernel,
    }.items():
        assert [found[name]] == checksums([weight.numpy()])
