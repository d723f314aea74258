"""What pickle, dill and joblib write comes out as a model that TensorFlow loads."""

import io
import os
import pickle
import shutil
import subprocess
import sys
import tarfile

import dill
import joblib
import keras
import numpy as np
import pytest
import tf_keras

from tools.fixtures.keras_files import branching

IMAGES = np.random.RandomState(0).rand(2, 4, 4, 2).astype("float32")
WRITERS = {
    **{f"protocol {n}": lambda value, path, n=n: path.write_bytes(pickle.dumps(value, n)) for n in range(6)},
    "dill": lambda value, path: path.write_bytes(dill.dumps(value)),
    "joblib": joblib.dump,
    **{
        f"joblib {method}": lambda value, path, method=method: joblib.dump(value, path, (method, 3))
        for method in ("zlib", "gzip", "bz2", "xz", "lzma", "lz4")
    },
}
IN_KERAS_2_11 = """
import collections, inspect, pickle, sys
# Python 3.11 has dropped this.
inspect.ArgSpec = collections.namedtuple("ArgSpec", "args varargs keywords defaults")
import keras, numpy as np
from keras.saving.experimental.saving_lib import load_model
assert keras.__version__ == "2.11.0"
dense = lambda: keras.layers.Dense(3, "tanh", bias_initializer="normal")
inner = keras.Sequential([dense(), keras.layers.BatchNormalization(), dense()])
model = keras.Sequential([keras.Input((3,)), *(dense() for _ in range(12)), keras.layers.Dropout(0.1), inner, dense()])
np.save(sys.argv[1] + ".npy", model(np.ones((1, 3))))
pickle.dump(model, open(sys.argv[1], "wb"))
print(flush=True)
np.testing.assert_array_equal(load_model(input())(np.ones((1, 3))), model(np.ones((1, 3))))
"""


class AsKeras210:
    """Pickles as that release does, with a SavedModel in a tar in an array."""

    def __init__(self, folder, separator):
        buffer = io.BytesIO()
        with tarfile.open(fileobj=buffer, mode="w") as archive:
            for path in folder.rglob("*"):
                archive.add(path, str(path.relative_to(folder)).replace("/", separator), recursive=False)
        self.payload = np.frombuffer(buffer.getvalue(), np.uint8)

    def __reduce__(self):
        return tf_keras.models.load_model, (self.payload,)


def among_other_things(model):
    others = [np.arange(1000.0), np.array(["a", None], object), np.zeros(3, "i2,U4"), {1, 2}, 10**30, b"\x80" * 600]
    others.append(np.array(["a", "text"], np.dtypes.StringDType()))
    return {"before": others, "steps": [("model", model)], "after": np.ones((30, 30)).T}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    model = branching(tf_keras)
    model.save(folder)
    return folder, model(IMAGES)


@pytest.mark.parametrize("writer", WRITERS)
def test_a_saved_model_pickled_on_windows(savelens, tmp_path, saved, writer):
    WRITERS[writer](among_other_things(AsKeras210(saved[0], "\\")), tmp_path / "m.pkl")
    assert savelens("diagnose", tmp_path / "m.pkl", status=1)["findings"][0]["rule"] == "pickle/ram-path"
    copy = savelens("fix", tmp_path / "m.pkl", "-o", tmp_path / "copy")["open"]
    np.testing.assert_array_equal(tf_keras.models.load_model(copy)(IMAGES), saved[1])


@pytest.mark.parametrize("writer", ["protocol 2", "protocol 5", "dill", "joblib lz4"])
@pytest.mark.parametrize("library", [keras, tf_keras])
def test_a_model_that_pickles_itself(savelens, tmp_path, library, writer):
    model = branching(library)
    WRITERS[writer](among_other_things(model), tmp_path / "m.pkl")
    copy = savelens("fix", tmp_path / "m.pkl", "--keras", library.__version__, "-o", tmp_path / "copy")["open"]
    np.testing.assert_array_equal(library.models.load_model(copy)(IMAGES), model(IMAGES))


def test_a_large_vocabulary_does_not_hide_the_arrays_after_it(savelens, tmp_path):
    words = {f"w{number}": number for number in range(600_000)}
    joblib.dump([words, among_other_things(branching(keras))], tmp_path / "m.pkl")
    assert savelens("inspect", tmp_path / "m.pkl")["format"] == "keras_archive"


def test_imports_are_those_that_python_makes(savelens, tmp_path):
    class Recorder(pickle.Unpickler):
        def find_class(self, module, name):
            imported.add(f"{module}.{name}")
            return super().find_class(module, name)

    imported = set()
    (tmp_path / "m.pkl").write_bytes(pickle.dumps(among_other_things(branching(keras))))
    Recorder(io.BytesIO((tmp_path / "m.pkl").read_bytes())).load()
    assert savelens("inspect", tmp_path / "m.pkl")["containers"][0]["imports"] == sorted(imported)


def test_a_payload_of_keras_2_11_loads_there_or_is_migrated(savelens, tmp_path):
    command = [os.environ["KERAS_2_11_PYTHON"], "-c", IN_KERAS_2_11, tmp_path / "m.pkl"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as old:
        while old.stdout.readline().strip():
            pass
        fixed = savelens("fix", tmp_path / "m.pkl", "--keras", "2.11", "-o", tmp_path / "copy")
        old.communicate(fixed["open"])
    assert old.returncode == 0
    with pytest.raises((KeyError, TypeError, ValueError)):
        keras.models.load_model(fixed["open"])
    migrated = keras.models.load_model(savelens("fix", tmp_path / "m.pkl", "-o", tmp_path / "new")["open"])
    np.testing.assert_allclose(migrated(np.ones((1, 3))), np.load(tmp_path / "m.pkl.npy"), atol=1e-5)


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar", "xztar"])
def test_an_archive(savelens, tmp_path, saved, kind):
    archive = shutil.make_archive(tmp_path / "m", kind, saved[0].parent, saved[0].name)
    check = ("--python", sys.executable) if kind == "zip" else ()
    fixed = savelens("fix", archive, "-o", tmp_path / "copy", *check)
    np.testing.assert_array_equal(tf_keras.models.load_model(fixed["open"])(IMAGES), saved[1])
    assert not check or fixed["tensorflow"]["outputs"] == "identical"


def test_rarer_kinds_of_tar(savelens, tmp_path, saved):
    subprocess.run(["tar", "--format=v7", "-cf", tmp_path / "v7", "-C", saved[0], "."], check=True)
    plain = (tmp_path / "v7").read_bytes()
    # A skippable frame, as pzstd writes one, and a frame of raw blocks.
    blocks = [plain[at : at + 1024] for at in range(0, len(plain), 1024)] + [b""]
    frame = b"".join((len(block) << 3 | (not block)).to_bytes(3, "little") + block for block in blocks)
    (tmp_path / "zstd").write_bytes(bytes.fromhex("502a4d18 04000000 00000000 28b52ffd 0000") + frame)
    for name in ("v7", "zstd"):
        copy = savelens("fix", tmp_path / name, "-o", tmp_path / f"{name}-copy")["open"]
        np.testing.assert_array_equal(tf_keras.models.load_model(copy)(IMAGES), saved[1])
