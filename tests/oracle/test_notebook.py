"""The extension, in a real kernel with real Keras."""

import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FIXTURES = Path(__file__).parents[1] / "fixtures"

OTHER_ERRORS = [
    "1 / 0",
    "{}[0]",
    "open('absent.h5')",
    "import h5py; h5py.File(sys.executable)",
    "import absent",
    "def (",
    "raise KeyboardInterrupt",
    "None.shape",
    "'text'.decode()",
    "import json; json.loads('')",
    "b'\\xff'.decode()",
    "import zipfile; zipfile.ZipFile('old.h5')",
    "import pickle; pickle.dumps(lambda: 0)",
    "import numpy; numpy.zeros(3).reshape(2, 2)",
    "def load_model(path): return {}[0]\nload_model('a.h5')",
    "keras.ops.matmul(keras.ops.ones((2, 3)), keras.ops.ones((2, 3)))",
    "keras.layers.Dense(3, activation='rleu')",
    "keras.layers.Dense(3, colour=1)",
    "import tensorflow; tensorflow.io.read_file('absent.jpg')",
    "try: keras.models.load_model('old.h5')\nexcept Exception: a_typo",
    "import savelens; savelens.fix('old.h5', '.')",
]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs a cell, and returns its outputs."""
    folder = tmp_path_factory.mktemp("notebook")
    shutil.copy(FIXTURES / "keras/depthwise.h5", folder / "old.h5")
    client = NotebookClient(
        nbformat.v4.new_notebook(), kernel_name="python3", allow_errors=True, resources={"metadata": {"path": folder}}
    )

    def run_cell(source):
        client.nb.cells.append(nbformat.v4.new_code_cell(source))
        cell = client.execute_cell(client.nb.cells[-1], len(client.nb.cells) - 1)
        return [output for output in cell.outputs if output.output_type != "stream" or "avelens" in output.text]

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IPYTHONDIR", str(folder))
        with client.setup_kernel():
            assert run_cell("%load_ext savelens\nimport sys\nassert 'tensorflow' not in sys.modules") == []
            run_cell("import keras")
            yield run_cell


def test_a_failed_load_is_explained_confirmed_and_mended(run):
    error, explanation = run("name = 'old' + '.h5'\nkeras.models.load_model(name)")
    assert error.output_type == "error"
    text = explanation.data["text/plain"]
    assert text.startswith("Most likely")
    assert all(word in form for word in ("keras/version", "groups", "convert") for form in explanation.data.values())
    assert sorted(explanation.data) == ["text/html", "text/plain"]

    # The message does not name the file, and neither does the line that failed.
    call = text.splitlines()[-1].removeprefix("  To confirm it").strip()
    assert call == "import savelens; savelens.explain(path='old.h5')"
    run("a_typo")
    (confirmed,) = run(call)
    assert "Confirmed" in confirmed.data["text/html"]

    repair = confirmed.data["text/plain"].partition("To write a copy")[2].split("\n")[0].strip()
    (layers,) = run(f"len(keras.models.load_model({repair}['open']).layers)")
    assert int(layers.data["text/plain"]) > 0


def test_the_path_is_the_one_that_the_call_was_given(run):
    run("small, large = (keras.Sequential([keras.Input([2]), keras.layers.Dense(n)]) for n in (1, 2))")
    run("weights = 'small.weights.h5'; small.save_weights(weights)")
    _, explanation = run("other = 'old.h5'; large.load_weights(weights)")
    assert explanation.data["text/plain"].endswith("savelens.explain(path='small.weights.h5')")


@pytest.mark.parametrize(
    ("handler", "rule"),
    [("keras.models.load_model('old.h5')", "keras/version"), ("raise RuntimeError('No model')", "file/not-found")],
)
def test_an_error_that_was_handled_counts_only_if_it_is_raised_anew(run, handler, rule):
    _, explanation = run(f"try:\n    keras.models.load_model('absent.keras')\nexcept ValueError:\n    {handler}")
    assert rule in explanation.data["text/plain"].splitlines()[0]


def test_the_graph_is_a_picture(run):
    (graph,) = run("import savelens; savelens.graph('old.h5')")
    assert sorted(graph.data) == ["image/svg+xml", "text/plain"]


@pytest.mark.parametrize("source", OTHER_ERRORS)
def test_other_errors_are_left_alone(run, source):
    assert [output.output_type for output in run(source)] == ["error"]


def test_it_speaks_once_until_it_is_unloaded(run):
    failing = "keras.models.load_model('old.h5')"
    run("%reload_ext savelens")
    assert len(run(failing)) == 2
    run("%unload_ext savelens")
    assert len(run(failing)) == 1
    run("%load_ext savelens")
