"""Models that grow along one axis. Each maker returns the commands to run in its folder."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax.numpy as jnp
import tensorflow as tf
from jax.experimental import jax2tf
from tensorflow.core.protobuf import saved_model_pb2

from tools.workloads import graphs, keras_chains
from tools.workloads.values import values

WIDTH = keras_chains.WIDTH


def save(prefix: Path, shapes: dict[str, tuple[int, ...]], scale: float = 1) -> None:
    tensors = [values(name, shape) * scale for name, shape in shapes.items()]
    tf.raw_ops.SaveV2(
        prefix=str(prefix), tensor_names=list(shapes), shape_and_slices=[""] * len(shapes), tensors=tensors
    )


def dense_shapes(scope: str, layers: int, classes: int = WIDTH) -> dict[str, tuple[int, ...]]:
    shapes: dict[str, tuple[int, ...]] = {}
    for index, units in enumerate([WIDTH] * layers + [classes]):
        shapes |= {f"{scope}/layer_{index}/kernel": (WIDTH, units), f"{scope}/layer_{index}/bias": (units,)}
    return shapes


def keras_layers(folder: Path, count: int) -> list[str]:
    keras_chains.write_archive(folder / "a.keras", [WIDTH] * count)
    keras_chains.write_archive(folder / "b.keras", [WIDTH] * (count - 1) + [2], "new")
    keras_chains.write_legacy(folder / "a.h5", [WIDTH] * count)
    return [
        "summary a.keras",
        "convert a.h5 --to keras -o out",
        "convert a.keras --to keras --keras 2.15 -o out",
        "fix a.keras --against b.keras --keep-new -o out",
        "fix a.h5 --against b.keras --keep-new -o out",
    ]


def stablehlo(folder: Path, count: int) -> list[str]:
    def apply(x: Any) -> Any:
        for index in range(count):
            x = jnp.tanh(x @ values(f"kernel_{index}", (32, 32)))
        return x

    module = tf.Module()
    module.predict = tf.function(jax2tf.convert(apply), [tf.TensorSpec([1, 32])], autograph=False)
    tf.saved_model.save(module, str(folder / "a"), module.predict)
    return ["diagnose a", "summary a", "graph a --expand-all -o out.svg", "extract a -o out.npz", "diff a a"]


def shapes(folder: Path, count: int) -> list[str]:
    with tf.Graph().as_default():
        x = tf.compat.v1.placeholder(tf.float32, [None, WIDTH], "x")
        for index in range(count):
            kernel = tf.Variable(values(str(index), (WIDTH, WIDTH)), name=f"layer_{index}/kernel")
            x = tf.reshape(tf.matmul(x, kernel), tf.shape(x))
        tf.identity(x, "y")
        with tf.compat.v1.Session() as session:
            session.run(tf.compat.v1.global_variables_initializer())
            tf.compat.v1.train.Saver(save_relative_paths=True).save(session, str(folder / "a/model"))
    return ["summary a --json", "convert a --to frozen -o out", "convert a --to saved_model -o out"]


def run_steps(folder: Path, count: int) -> list[str]:
    with tf.summary.create_file_writer(str(folder / "a")).as_default():
        for step in range(1, count + 1):
            tf.summary.write("loss", 1 / step, step)
            save(
                folder / f"a/ckpt-{step}",
                dense_shapes("net", 4),
                float("nan") if step > count * 0.9 else 1 + step / count,
            )
    lines = [f'all_model_checkpoint_paths: "ckpt-{step}"' for step in range(1, count + 1)]
    (folder / "a/checkpoint").write_text("\n".join([f'model_checkpoint_path: "ckpt-{count}"', *lines]))
    return ["steps a --all", "diagnose a/*.index", "fix a --only values/non-finite -o out"]


def run_epochs(folder: Path, count: int) -> list[str]:
    (folder / "a").mkdir()
    for epoch in range(count):
        keras_chains.write_archive(folder / f"a/epoch-{epoch}.keras", [WIDTH] * 2, str(epoch))
    return ["steps a --all", "diagnose a/*"]


def transfer(folder: Path, count: int) -> list[str]:
    save(folder / "a/model", dense_shapes("net", count))
    save(folder / "b/model", dense_shapes("encoder", count, classes=2))
    return ["fix a --against b --keep-new -o out"]


def v1_blocks(folder: Path, count: int) -> list[str]:
    names = [f"net/layer_{index}/bias" for index in range(count)]
    tf.raw_ops.Save(filename=str(folder / "a.ckpt"), tensor_names=names, data=[tf.ones([WIDTH])] * count)
    return ["diagnose a.ckpt", "extract a.ckpt -o out.npz"]


def callbacks(folder: Path, count: int) -> list[str]:
    """Signatures on one long body, of which only the last needs the callback."""
    model = saved_model_pb2.SavedModel(saved_model_schema_version=1)
    meta_graph = model.meta_graphs.add(meta_info_def={"tags": ["serve"]})

    def add(name: str, op: str, *inputs: str) -> None:
        meta_graph.graph_def.node.add(name=name, input=inputs).MergeFrom(graphs.template(op))

    add("body_0", "Placeholder")
    for index in range(10 * count):
        add(f"body_{index + 1}", "Relu", f"body_{index}")
    types = {"list": {"type": [tf.float32.as_datatype_enum]}}
    attributes = {"token": {"s": b"pyfunc_0"}, "Tin": types, "Tout": types}
    meta_graph.graph_def.node.add(name="callback", op="PyFunc", input=[f"body_{10 * count}"], attr=attributes)
    for index in range(count):
        add(f"head_{index}", "Relu", "callback" if index == count - 1 else f"body_{10 * count}")
        signature = meta_graph.signature_def[f"task_{index:05}"]
        for tensor, name in ((signature.inputs["x"], "body_0:0"), (signature.outputs["y"], f"head_{index}:0")):
            tensor.name, tensor.dtype = name, tf.float32.as_datatype_enum
            tensor.tensor_shape.unknown_rank = True
    (folder / "a/variables").mkdir(parents=True)
    (folder / "a/saved_model.pb").write_bytes(model.SerializeToString())
    return ["diagnose a"]


def text_graph(folder: Path, count: int) -> list[str]:
    graphs.text_graph(folder, count)
    return ["diagnose graph.pbtxt", "fix graph.pbtxt --clear-devices -o out"]


USUAL_SIZES: dict[Callable[[Path, int], list[str]], int] = {
    keras_layers: 500,
    stablehlo: 200,
    shapes: 300,
    run_steps: 200,
    run_epochs: 50,
    transfer: 1000,
    v1_blocks: 5000,
    callbacks: 500,
    text_graph: 5000,
}


def growth(folder: Path) -> None:
    for make, usual in USUAL_SIZES.items():
        for factor in (1, 10):
            own = folder / make.__name__.replace("_", "-") / f"{factor}x"
            own.mkdir(parents=True)
            (own / "commands.json").write_text(json.dumps(make(own, usual * factor)))
