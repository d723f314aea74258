"""TensorFlow must refuse each faulty graph in the words that we predict."""

import re
from pathlib import Path

import pytest
import tensorflow as tf
from google.protobuf import text_format

from tools.knowledge import probe

v1 = tf.compat.v1
GRAPHS = Path(__file__).parents[1] / "graphs"


@pytest.mark.parametrize("path", sorted(GRAPHS.glob("*.pbtxt")), ids=lambda path: path.stem)
def test_tensorflow_agrees(path, savelens):
    findings = savelens("inspect", path, "--gpus", 0)["findings"]

    def run_all():
        with tf.Graph().as_default() as graph, v1.Session() as session:
            tf.import_graph_def(text_format.Parse(path.read_text(), v1.GraphDef()), name="")
            session.run(graph.get_operations()[-1])

    if path.stem.startswith(("sound", "unknown-attr")):
        run_all()
        assert [finding for finding in findings if finding["severity"] == "error"] == []
        return
    with pytest.raises(Exception) as refusal:
        run_all()
    [finding] = findings
    pattern = ".*".join(map(re.escape, finding["tensorflow_says"].split("…")))
    assert re.search(pattern, str(refusal.value), re.DOTALL), finding["tensorflow_says"]


@pytest.mark.parametrize(
    "device", ["cpu:0", "CPU:0", "device:CPU:0", "/cpu:0/", "/CPU", "/cpu0", "/device:CPU", "a:b:c"]
)
def test_a_malformed_device_is_an_error_unless_python_corrects_it(savelens, tmp_path, device):
    text = f'node {{ name: "n" op: "NoOp" device: "{device}" }}'
    (tmp_path / "g.pbtxt").write_text(text)
    try:
        with tf.Graph().as_default(), v1.Session() as session:
            tf.import_graph_def(text_format.Parse(text, v1.GraphDef()), name="")
            session.run("n")
        status = 0
    except (ValueError, tf.errors.InvalidArgumentError):
        status = 1
    [finding] = savelens("diagnose", tmp_path / "g.pbtxt", status=status)["findings"]
    assert finding["rule"] == "placement/bad-device-name"


def test_the_table_has_this_tensorflows_ops():
    folder = Path(__file__).parents[2] / "core/model/registry"
    releases = [line.split("\t")[0] for line in (folder / "releases.tsv").read_text().splitlines()]
    letter = chr(ord("a") + releases.index(tf.__version__))
    rows = [line.split("\t") for line in (folder / "ops.tsv").read_text().splitlines()]
    assert {row[0] for row in rows if letter in row[1]} == set(probe.registered_ops())
