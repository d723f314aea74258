"""Keras 2 and Keras 3 judge what Savelens says of their files."""

import json
import sys
import zipfile

import google_crc32c
import h5py
import keras
import numpy as np
import pytest
import tensorflow as tf
import tf_keras

from tools.fixtures.keras_files import branching

layers = tf_keras.layers
SEQUENCE, IMAGE, VOLUME = (5, 2), (5, 5, 2), (3, 3, 3, 2)
KERAS_2_LAYERS = {
    "DepthwiseConv1D": (SEQUENCE, 2),
    "DepthwiseConv2D": (IMAGE, 2),
    "SeparableConv1D": (SEQUENCE, 2, 2),
    "SeparableConv2D": (IMAGE, 2, 2),
    "Conv1DTranspose": (SEQUENCE, 2, 2),
    "Conv2DTranspose": (IMAGE, 2, 2),
    "Conv3DTranspose": (VOLUME, 2, 2),
    "Conv2D": (IMAGE, 2, 2),
    "SimpleRNN": (SEQUENCE, 2),
    "GRU": (SEQUENCE, 2),
    "LSTM": (SEQUENCE, 2),
    "ConvLSTM2D": (VOLUME, 2, 2, 1, "valid", None, 1, "tanh", "sigmoid"),
    "SpatialDropout2D": (IMAGE, 0.5),
    "RandomFlip": (IMAGE,),
    "RandomRotation": (IMAGE, 0.1),
    "RandomZoom": (IMAGE, 0.1),
    "RandomTranslation": (IMAGE, 0.1, 0.1),
    "LayerNormalization": (IMAGE, [1, 2]),
    "BatchNormalization": (IMAGE,),
    "LocallyConnected1D": (SEQUENCE, 2, 2),
    "ThresholdedReLU": (IMAGE,),
}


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


@pytest.mark.parametrize("name", KERAS_2_LAYERS)
def test_the_version_warning_foretells_keras_3(savelens, tmp_path, name):
    shape, *arguments = KERAS_2_LAYERS[name]
    inputs = tf_keras.Input(shape)
    model = tf_keras.Model(inputs, getattr(layers, name)(*arguments)(inputs))
    model.save(tmp_path / "m.h5")
    report = savelens("diagnose", tmp_path / "m.h5")
    assert rules(report) == ([] if loads_in_keras_3(tmp_path / "m.h5") else ["keras/version"])
    if report["findings"] and report["findings"][0]["repair"]:
        copy = savelens("fix", tmp_path / "m.h5", "-o", tmp_path / "copy")["open"]
        np.testing.assert_array_equal(outputs(tf_keras.models.load_model(copy)), outputs(model))
        np.testing.assert_allclose(outputs(keras.models.load_model(copy)), outputs(model), atol=1e-5)


@pytest.mark.parametrize("layer", [lambda: layers.Activation("hard_sigmoid"), lambda: layers.RandomCrop(3, 3)])
def test_what_keras_3_has_redefined(savelens, tmp_path, layer):
    model = tf_keras.Sequential([tf_keras.Input(IMAGE), layer()])
    model.save(tmp_path / "m.h5")
    with h5py.File(tmp_path / "m.h5", "a") as file:
        file.attrs["model_config"] = file.attrs["model_config"].replace(', "rng_type": "stateful"', "")
    assert rules(savelens("diagnose", tmp_path / "m.h5")) == ["keras/version"]
    new, old = outputs(keras.models.load_model(tmp_path / "m.h5")), outputs(model)
    assert new.shape != old.shape or not np.allclose(new, old, atol=1e-3)


@pytest.mark.parametrize("layer", [lambda x: layers.LSTM(2, time_major=True)(x), lambda x: tf.exp(x)])
def test_what_the_model_depends_on_is_not_dropped(savelens, tmp_path, layer):
    inputs = tf_keras.Input(SEQUENCE)
    tf_keras.Model(inputs, layer(inputs)).save(tmp_path / "m.h5")
    [finding] = savelens("diagnose", tmp_path / "m.h5")["findings"]
    assert (finding["rule"], finding["repair"]) == ("keras/version", None)
    assert not loads_in_keras_3(tmp_path / "m.h5")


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


def chain(*steps):
    value = inputs = tf_keras.Input(SEQUENCE)
    for step in steps:
        value = step(value)
    return tf_keras.Model(inputs, value)


TRAITS = {
    "functional": lambda: chain(layers.Dense(2)),
    "sequential": lambda: tf_keras.Sequential([tf_keras.Input(SEQUENCE), layers.Dense(2)]),
    "normalized": lambda: tf_keras.Sequential([tf_keras.Input(SEQUENCE), layers.BatchNormalization()]),
    "slash": lambda: chain(layers.Dense(2, name="conv1/conv")),
    "mixed": lambda: chain(layers.Dense(2, dtype=tf_keras.mixed_precision.Policy("mixed_float16"))),
    "nested first": lambda: chain(tf_keras.Sequential([layers.Dense(2)]), layers.Dense(2)),
    "nested last": lambda: chain(layers.Dense(2), tf_keras.Sequential([layers.Dense(2)])),
    "nested functional": lambda: chain(chain(layers.Dense(2)), layers.Dense(2)),
    "functional last": lambda: chain(layers.Dense(2), chain(layers.Dense(2))),
    "functional as a base": lambda: tf_keras.Sequential([chain(layers.Dense(2)), layers.Dense(2)]),
    "attention": lambda: chain(lambda x: layers.MultiHeadAttention(1, 2)(x, x)),
}


@pytest.mark.parametrize("name", ["m.h5", "m.keras"])
@pytest.mark.parametrize("trait", TRAITS)
def test_what_else_keras_3_refuses(savelens, tmp_path, trait, name):
    TRAITS[trait]().save(tmp_path / name)
    findings = [(found["rule"], found["repair"]) for found in savelens("diagnose", tmp_path / name)["findings"]]
    assert findings == ([] if loads_in_keras_3(tmp_path / name) else [("keras/version", None)])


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


def test_a_rewritten_zip_keeps_its_other_members(savelens, tmp_path):
    model = tf_keras.Sequential([tf_keras.Input(IMAGE), layers.DepthwiseConv2D(2)])
    model.save(tmp_path / "m.keras")
    copy = savelens("fix", tmp_path / "m.keras", "-o", tmp_path / "copy")["open"]
    with zipfile.ZipFile(tmp_path / "m.keras") as before, zipfile.ZipFile(copy) as after:
        assert [name for name in before.namelist() if before.read(name) != after.read(name)] == ["config.json"]
        assert "groups" not in json.dumps(json.loads(after.read("config.json")))
    np.testing.assert_array_equal(outputs(tf_keras.models.load_model(copy)), outputs(model))
    assert loads_in_keras_3(copy)


def test_the_tensorflow_check_calls_a_keras_model(savelens, tmp_path):
    branching(keras).save(tmp_path / "m.keras")
    check = savelens("restore", tmp_path / "m.keras", "--device", "cpu", "--python", sys.executable)["tensorflow"]
    assert check["loaded"] and check["signatures"][0]["outputs"][0]["type"] == "float32 [1, 2]"


@pytest.mark.parametrize("name", ["m.h5", "m.keras"])
@pytest.mark.parametrize("library", [keras, tf_keras])
def test_bfloat16_weights_load_only_from_keras_3_s_own_format(savelens, tmp_path, library, name):
    path = str(tmp_path / name)
    library.Sequential([library.Input((2,)), library.layers.Dense(2, dtype="bfloat16")]).save(path)
    if library is keras and name == "m.keras":
        keras.models.load_model(path)
        assert rules(savelens("diagnose", path)) == []
    else:
        with pytest.raises((TypeError, ValueError)):
            library.models.load_model(path)
        assert rules(savelens("diagnose", path, status=1))[0] == "keras/bfloat16"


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


@pytest.mark.parametrize("name", ["m.h5", "m.keras"])
def test_no_copy_loads_and_computes_something_else(savelens, tmp_path, name):
    model = chain(layers.GRU(2, recurrent_activation="hard_sigmoid"))
    model.save(tmp_path / "m.h5")
    path = (tmp_path / "m.h5").rename(tmp_path / name)
    fixed = savelens("fix", path, "-o", tmp_path / "copy", status=1 if name == "m.h5" else 0)
    assert not fixed["written"] or not loads_in_keras_3(fixed["open"])
    copy = savelens("fix", path, "--tensorflow", "2.15", "-o", tmp_path / "old")["open"]
    np.testing.assert_array_equal(outputs(tf_keras.models.load_model(copy)), outputs(model))


def layer_of(config):
    return config["config"]["layers"][-1]


def as_saved_before_2_13(config):
    for key in ("module", "registered_name"):
        layer_of(config)["config"]["layer"].pop(key)


def without_input_layer(config):
    first = config["config"]["layers"].pop(0)
    layer_of(config)["config"]["batch_input_shape"] = first["config"]["batch_input_shape"]


def with_initializer(name, **settings):
    initializer = {"module": "keras.initializers", "class_name": name, "config": settings}
    return lambda config: layer_of(config)["config"].update(kernel_initializer=initializer)


def with_state():
    inputs, state = tf_keras.Input(SEQUENCE), tf_keras.Input((2,))
    return tf_keras.Model([inputs, state], layers.GRU(2)(inputs, initial_state=state))


def in_keras_3(step, shape=SEQUENCE):
    inputs = keras.Input(shape)
    return keras.Model(inputs, step(inputs))


def compiled(loss="mean_squared_error"):
    model = TRAITS["sequential"]()
    model.compile(tf_keras.optimizers.legacy.SGD(), loss)
    return model


def with_lr(config):
    settings = config["optimizer_config"]["config"]
    settings["lr"] = settings.pop("learning_rate")


# The words of the finding: a model, and how an earlier release would have saved its config.
EARLIER = {
    "a bare list": (TRAITS["sequential"], lambda config: config.update(config=config["config"]["layers"])),
    "without an InputLayer": (TRAITS["sequential"], without_input_layer),
    "that has a dtype": (TRAITS["sequential"], with_initializer("GlorotUniform", dtype="float32")),
    "its early Keras 3 name": (lambda: in_keras_3(keras.layers.Dense(2)), with_initializer("OrthogonalInitializer")),
    "a wrapped layer": (lambda: chain(layers.TimeDistributed(layers.Dense(2))), as_saved_before_2_13),
    "a layer other than": (lambda: chain(layers.TimeDistributed(layers.Dense(2, input_shape=(2,)))), None),
    "an initial state": (with_state, None),
    "score_mode": (lambda: chain(lambda x: layers.Attention()([x, x])), None),
    "value_range": (
        lambda: in_keras_3(keras.layers.RandomRotation(0.1), IMAGE),
        lambda config: layer_of(config)["config"].update(value_range=[0, 255]),
    ),
    "an operator": (lambda: in_keras_3(lambda x: x + x), None),
    "“lr”": (compiled, with_lr),
    "“auto”": (lambda: compiled(tf_keras.losses.Huber()), None),
}


@pytest.mark.parametrize("words", EARLIER)
def test_what_keras_3_refuses_of_earlier_releases(savelens, tmp_path, words):
    build, change = EARLIER[words]
    model = build()
    model.save(path := tmp_path / "m.h5")
    if change:
        assert words not in json.dumps(savelens("diagnose", path), ensure_ascii=False)
        with h5py.File(path, "a") as file:
            name = "training_config" if "training_config" in file.attrs else "model_config"
            change(config := json.loads(file.attrs[name]))
            file.attrs[name] = json.dumps(config)
    with pytest.raises((AttributeError, TypeError, ValueError)):
        keras.models.load_model(path)([np.ones((1, *tensor.shape[1:]), "float32") for tensor in model.inputs])
    [finding] = savelens("diagnose", path)["findings"]
    assert words in finding["message"] and finding["repair"] is None


def test_a_refused_loss_does_not_hold_back_a_copy_for_inference(savelens, tmp_path):
    model = tf_keras.Sequential([tf_keras.Input(IMAGE), layers.DepthwiseConv2D(2)])
    model.compile("sgd", tf_keras.losses.Huber())
    model.save(tmp_path / "m.h5")
    fixed = savelens("fix", tmp_path / "m.h5", "-o", tmp_path / "copy")
    assert "compile=False" in fixed["findings"][0]["message"]
    np.testing.assert_allclose(
        outputs(keras.models.load_model(fixed["open"], compile=False)), outputs(model), atol=1e-5
    )


def recurrent():
    return layers.LSTM(2, return_sequences=True)


PADDED = {
    "one recurrent layer": lambda: [layers.Masking(), layers.Dense(2), layers.LSTM(2)],
    "no mask": lambda: [recurrent(), layers.LSTM(2)],
    "stacked": lambda: [layers.Masking(), recurrent(), layers.Dropout(0.1), layers.LSTM(2)],
    "pooled": lambda: [layers.Masking(), layers.Bidirectional(recurrent()), layers.GlobalAveragePooling1D()],
    "ended by both": lambda: [layers.Masking(), recurrent(), layers.Conv1D(2, 1), layers.LSTM(2)],
    "distributed": lambda: [layers.Masking(), layers.TimeDistributed(layers.Dense(2)), layers.LSTM(2)],
    "rescaled": lambda: [layers.Masking(), layers.Rescaling(2), layers.LSTM(2)],
    "one axis": lambda: [recurrent(), layers.Softmax([1])],
    "two axes": lambda: [recurrent(), layers.Softmax([1, 2])],
}


@pytest.mark.parametrize("name", PADDED)
@pytest.mark.parametrize("build", [chain, lambda *steps: tf_keras.Sequential([tf_keras.Input(SEQUENCE), *steps])])
def test_a_copy_is_withheld_just_where_it_would_compute_otherwise(savelens, tmp_path, name, build):
    tf_keras.utils.set_random_seed(0)
    model = build(*PADDED[name]())
    model.save(path := tmp_path / "m.h5")
    [finding, *_] = savelens("diagnose", path)["findings"]
    with h5py.File(path, "a") as file:
        file.attrs["model_config"] = file.attrs["model_config"].replace('"time_major": false, ', "")
    inputs = np.random.RandomState(0).rand(2, *SEQUENCE).astype("float32") * 3
    inputs[:, 3:] = 0
    is_same = np.allclose(keras.models.load_model(path)(inputs), model(inputs), atol=1e-5)
    assert bool(finding["repair"]) == is_same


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
