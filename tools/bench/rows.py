"""What is timed, against what, and to which target."""

from dataclasses import dataclass
from pathlib import Path

from tools.bench.measure import Command

LIST = "import sys, tensorflow as tf; tf.train.list_variables(sys.argv[1])"
READ = """import sys, tensorflow as tf
reader = tf.train.load_checkpoint(sys.argv[1])
for key in reader.get_variable_to_shape_map(): reader.get_tensor(key)"""
IMPORT = """import sys, tensorflow as tf
with tf.Graph().as_default(): tf.import_graph_def(tf.compat.v1.GraphDef.FromString(open(sys.argv[1], "rb").read()))"""

RESAVE = "import sys, tf_keras; tf_keras.models.load_model(sys.argv[1]).save(sys.argv[2])"
SUMMARIZE = "import sys, tf_keras; tf_keras.models.load_model(sys.argv[1]).summary()"
FREEZE = """import sys, tensorflow as tf
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2
frozen = convert_variables_to_constants_v2((model := tf.saved_model.load(sys.argv[1])).signatures["serving_default"])
open(sys.argv[2], "wb").write(frozen.graph.as_graph_def().SerializeToString())"""
LIST_HDF5 = """import sys, h5py
h5py.File(sys.argv[1]).visititems(lambda name, item: (getattr(item, "shape", 0), getattr(item, "dtype", 0)) and None)"""


@dataclass
class Row:
    work: str
    ours: Command
    against: str
    baseline: Command | float  # Or its stated seconds.
    least_ratio: float  # Of the baseline's time to ours.
    most_megabytes: float | None = None
    remote_bytes: int = 0  # Of the model in the bucket, which is to be fetched once.


def rows(build: Path, models: Path, scratch: Path, python: Path, flat_dot: Path) -> list[Row]:
    def cli(command: str, model: str, *options: str | Path) -> Command:
        return [build / "bin/savelens-cli", command, models / model, *options]

    def window(work: str, model: str) -> Command:
        return [build / "tests/window_bench", work, models / model]

    def tensorflow(code: str, path: str) -> Command:
        return [python, "-c", code, models / path]

    def copy(*paths: Path) -> Command:
        return ["sh", "-c", 'for f; do cp --reflink=never "$f" "$0/$((i += 1))"; done && sync "$0"/*', scratch, *paths]

    def transfer(model: str, other: str) -> Command:
        return cli("fix", model, "--against", models / other, "--keep-new", "-o", scratch / "moved")

    shards: Command = ["cat", *sorted((models / "ckpt-4g").glob("*.data-*"))]
    text = models / "text-200m/graph.pbtxt"
    huge = models / "graph-3g/saved_model.pb"
    export = models / "jax-2g/saved_model.pb"
    repairs = ("--only", "gradient/bloat", "--only", "parse/over-2gib", "-o", scratch / "fixed")
    medium = cli("diagnose", "graph-100k", "--gpus", "2")
    flat = cli("graph", "flat-5k", "--expand-all", "-o", scratch / "flat.svg")
    # fmt: off
    return [
        Row("inspect ckpt-4g", cli("inspect", "ckpt-4g"), "list_variables", tensorflow(LIST, "ckpt-4g/model"), 100, 40),
        Row("diagnose ckpt-4g", cli("diagnose", "ckpt-4g"), "cat", shards, 1, 100),
        Row("inspect --stats ckpt-4g", cli("inspect", "ckpt-4g", "--stats"), "cat", shards, 1 / 1.5, 100),
        Row("diagnose ckpt-200k", cli("diagnose", "ckpt-200k"),
            "TensorFlow reading it", tensorflow(READ, "ckpt-200k/model"), 15, 150),
        Row("diagnose graph-100k --gpus 2", medium,
            "TensorFlow importing it", tensorflow(IMPORT, "graph-100k/graph.pb"), 25, 120),
        Row("diagnose graph-1m --gpus 2", cli("diagnose", "graph-1m", "--gpus", "2"),
            "ours on graph-100k", medium, 1 / 12, 550),
        Row("diagnose graph-1m --json", cli("diagnose", "graph-1m", "--json"),
            "ours without --json", cli("diagnose", "graph-1m"), 1 / 2, 550),
        Row("inspect text-200m", cli("inspect", "text-200m"),
            "ours on one core", ["taskset", "-c", "0", *cli("inspect", "text-200m")], 1.5, 2e-6 * text.stat().st_size),
        Row("inspect hdf5-50k", cli("inspect", "hdf5-50k"),
            "h5py", tensorflow(LIST_HDF5, "hdf5-50k/model.weights.h5"), 3, 100),
        Row("extract ckpt-4g to .npz", cli("extract", "ckpt-4g", "-o", scratch / "all.npz"),
            "cp and sync", copy(*map(Path, shards[1:])), 1 / 1.25, 100),
        Row("inspect graph-3g", cli("inspect", "graph-3g"), "cat", ["cat", huge], 5, 100),
        Row("fix graph-3g", cli("fix", "graph-3g", *repairs), "cp and sync", copy(huge), 1 / 1.5, 300),
        Row("inspect jax-2g", cli("inspect", "jax-2g"), "cat", ["cat", export], 5, 100),
        Row("fix jax-2g", cli("fix", "jax-2g", "-o", scratch / "fixed"), "cp and sync", copy(export), 1 / 1.5, 300),
        Row("steps run-400m --all", cli("steps", "run-400m", "--all"),
            "cat", ["cat", *sorted((models / "run-400m").glob("*.data-*"))], 1 / 1.5, 100),
        Row("transfer ckpt-400m", transfer("ckpt-400m", "ckpt-400m-head"),
            "cp and sync", copy(*sorted((models / "ckpt-400m").glob("*.data-*"))), 1 / 1.5, 100),
        Row("transfer keras-400m", transfer("keras-400m/pretrained.keras", "keras-400m/new_head.keras"),
            "cp and sync", copy(models / "keras-400m/pretrained.keras"), 1 / 1.5, 100),
        Row("convert resnet50 --to keras", cli("convert", "resnet50", "--to", "keras", "-o", scratch / "converted"),
            "tf_keras loading and saving it", [*tensorflow(RESAVE, "resnet50"), scratch / "m.keras"], 20, 100),
        Row("summary resnet50", cli("summary", "resnet50"),
            "tf_keras loading and printing it", tensorflow(SUMMARIZE, "resnet50"), 100),
        Row("summary graph-100k", cli("summary", "graph-100k"), "our diagnose", cli("diagnose", "graph-100k"), 1 / 3),
        Row("convert resnet50 --to frozen", cli("convert", "resnet50", "--to", "frozen", "-o", scratch / "frozen"),
            "TensorFlow loading and freezing it", [*tensorflow(FREEZE, "resnet50"), scratch / "m.pb"], 20, 150),
        Row("explain log-8m", cli("explain", "log-8m/train.log"), "half a second", 0.5, 1),
        Row("graph flat-5k --expand-all", flat, "dot", ["dot", "-Tsvg", flat_dot], 50, 200),
        Row("first picture, resnet50", window("picture", "resnet50"), "Netron, as stated", 3.0, 10, 250),
        Row("first picture, graph-100k", window("picture", "graph-100k"), "Model Explorer, as stated", 11.6, 25, 300),
        Row("first picture, graph-1m", window("picture", "graph-1m"),
            "ours on graph-100k", window("picture", "graph-100k"), 1 / 12, 600),
        Row("pan and zoom graph-100k", window("pan", "graph-100k"), "a frame at 60 Hz", 1 / 60, 1),
        Row("scroll and filter ckpt-200k", window("scroll", "ckpt-200k"), "a frame at 60 Hz", 1 / 60, 1),
    ]
    # fmt: on


def bucket_rows(build: Path, models: Path, scratch: Path, endpoint: str) -> list[Row]:
    def row(work: str, model: str, *options: str | Path, megabytes: float = 200) -> Row:
        files = [path for path in sorted(models.glob(model + "/*")) or [models / model] if path.is_file()]
        urls = [f"{endpoint}/models/{path.relative_to(models)}" for path in files]
        ours: Command = [build / "bin/savelens-cli", work, f"s3://models/{model}", *options]
        size = sum(path.stat().st_size for path in files)
        return Row(f"{work} {model.partition('/')[0]} in a bucket", ours, "curl", [*curl, *urls], 4, megabytes, size)

    curl: Command = ["curl", "--silent", "--fail", "--noproxy", "*"]
    shards = ",".join(map(str, sorted((models / "ckpt-400m").glob("*.data-*"))))
    upload: Command = [build / "bin/savelens-cli", "fix", models / "ckpt-400m", "-o", "s3://models/copy"]
    return [
        row("diagnose", "ckpt-400m"),
        row("diagnose", "keras-400m/pretrained.keras"),
        row("restore", "ckpt-400m", "--device", "cpu", megabytes=600),
        row("fix", "ckpt-400m", "-o", scratch / "fixed"),
        row("extract", "ckpt-400m", "-o", scratch / "all.safetensors"),
        Row(
            "fix ckpt-400m into a bucket",
            upload,
            "curl",
            [*curl, "-H", "Expect:", "-T", f"{{{shards}}}", f"{endpoint}/models/copy/"],
            4,
            200,
        ),
    ]
