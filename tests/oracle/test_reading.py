import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy
import tensorflow as tf

from tools import dump_schema
from tools.fixtures import checkpoints, truth
from tools.fixtures.catalogue import MODELS, write_model

ROOT = Path(__file__).parents[2]


def assert_holds(expected, actual, key=""):
    """`actual` may have further keys."""
    if isinstance(expected, dict):
        for name, value in expected.items():
            assert_holds(value, actual[name], name)
    elif isinstance(expected, list):
        for pair in zip(expected, actual, strict=True):
            assert_holds(*pair)
    else:
        assert actual == (pytest.approx(expected, abs=1e-6) if key == "mean" else expected), key


@pytest.mark.parametrize("name", MODELS)
def test_reads_what_tensorflow_has_just_written(name, model, savelens):
    path = model(name)
    assert_holds(truth.describe(path), savelens("inspect", path, "--stats"))


def test_the_recorded_truth_is_tensorflows():
    recorded = json.loads((ROOT / "tests/fixtures/truth.json").read_text())
    assert len(recorded) == len(MODELS)
    for path, expected in recorded.items():
        assert truth.describe(ROOT / "tests/fixtures" / path) == expected


def test_the_schema_is_tensorflows(tmp_path):
    dump_schema.main(tmp_path / "schema.tsv")
    assert (tmp_path / "schema.tsv").read_text() == (ROOT / "core/model/protobuf/schema.tsv").read_text()


def test_tensors_larger_than_a_chunk(tmp_path, savelens):
    values = np.random.default_rng(0).normal(size=9_000_001)
    values[[5, 4_000_000, -1]] = np.nan, np.inf, np.nan
    tensors = {dtype.name: tf.cast(values, dtype) for dtype in (tf.float16, tf.bfloat16, tf.float32, tf.float64)}
    prefix = checkpoints.save(tmp_path / "large", tensors)
    assert_holds(truth.describe(prefix), savelens("inspect", prefix, "--stats"))


@pytest.mark.parametrize("name", ["every-type", "sharded", "version-1"])
@pytest.mark.parametrize(("suffix", "load"), [(".npz", np.load), (".safetensors", safetensors.numpy.load_file)])
def test_extracted_values_are_tensorflows(name, suffix, load, model, savelens, tmp_path):
    prefix, out = str(model(name)), tmp_path / f"out{suffix}"
    result = savelens("extract", prefix, "-o", out)
    arrays = load(out)
    dtypes = tf.train.load_checkpoint(prefix).get_variable_to_dtype_map()
    skipped = {entry["name"] for entry in result["skipped"]}
    assert set(arrays) == set(dtypes) - skipped
    assert all(dtypes[key] in (tf.string, tf.variant) or dtypes[key].is_complex for key in skipped)
    for key in arrays:
        expected = truth.numbers_of(truth.read_variable(prefix, key, dtypes[key]))
        assert arrays[key].tolist() == expected.tolist(), key
        assert arrays[key].shape == expected.shape, key


def test_a_constant_extracts_as_npy(model, savelens, tmp_path):
    savelens("extract", model("frozen"), "dense/bias", "-o", tmp_path / "bias.npy")
    assert np.load(tmp_path / "bias.npy").tolist() == [0.25, 0.25]


@pytest.mark.parametrize("name", MODELS)
def test_the_offered_code_loads_the_model(name, tmp_path, savelens):
    code = savelens("inspect", write_model(name, tmp_path / 'it\'s "new"'))["python"]
    defined = {}
    exec(code, defined)
    assert defined.keys() & {"model", "session", "reader", "outputs"}


def test_no_member_of_an_npz_leads_out_of_its_folder(savelens, tmp_path):
    names = ["../../up", "/absolute", "a/../../b", "c:\\d", "plain/w"]
    prefix = checkpoints.save(tmp_path / "model", {name: tf.constant([n]) for n, name in enumerate(names)})
    savelens("extract", prefix, "-o", tmp_path / "out.npz")
    with zipfile.ZipFile(tmp_path / "out.npz") as archive:
        assert [name for name in archive.namelist() if "/" in name or "\\" in name] == ["plain/w.npy"]
    assert sorted(array[0] for array in np.load(tmp_path / "out.npz").values()) == list(range(len(names)))
