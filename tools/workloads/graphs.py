"""GraphDefs of an exact number of nodes, with residual edges and devices."""

import functools
from pathlib import Path

import tensorflow as tf
from tensorflow.core.framework import graph_pb2, node_def_pb2

from tools.workloads.values import values

GRAPH_WIDTH = 16
GRAPH_PRODUCER = 2129
NODES_PER_BLOCK = 10


@functools.cache
def template(op: str) -> node_def_pb2.NodeDef:
    """A float32 node of this op, lacking only its name, inputs and device."""
    node = node_def_pb2.NodeDef(op=op)
    typed_by_dtype = op in ("Placeholder", "Const", "VarHandleOp", "ReadVariableOp")
    node.attr["dtype" if typed_by_dtype else "T"].type = tf.float32.as_datatype_enum
    if op in ("Placeholder", "VarHandleOp"):
        rows = None if op == "Placeholder" else GRAPH_WIDTH
        node.attr["shape"].shape.CopyFrom(tf.TensorShape([rows, GRAPH_WIDTH]).as_proto())
    if op == "Const":
        node.attr["value"].tensor.CopyFrom(tf.make_tensor_proto(values("bias", [GRAPH_WIDTH])))
    return node


def residual_graph(folder: Path, nodes: int, scoped: bool) -> None:
    graph = graph_pb2.GraphDef()
    graph.versions.producer = GRAPH_PRODUCER

    def add(scope: str, device: str, name: str, op: str, *inputs: str) -> str:
        node = graph.node.add()
        node.CopyFrom(template(op))
        node.name = scope + name if scoped else (scope + name).replace("/", "_")
        node.input.extend(inputs)
        node.device = device
        return str(node.name)

    blocks = (nodes - 2) // NODES_PER_BLOCK
    biases = values("biases", [blocks, GRAPH_WIDTH])
    x = add("", "/device:CPU:0", "input", "Placeholder")
    for i in range(blocks):
        scope = f"model/stage_{i // 2000}/group_{i // 40 % 50}/layer_{i // 2 % 20}/{('attention', 'mlp')[i % 2]}/"
        on_cpu = functools.partial(add, scope, "/device:CPU:0")
        on_gpu = functools.partial(add, scope, f"/device:GPU:{4 * i // blocks}")
        kernel = on_cpu("dense/kernel", "VarHandleOp")
        graph.node[-1].attr["shared_name"].s = kernel.encode()
        kernel = on_cpu("dense/ReadVariableOp", "ReadVariableOp", kernel)
        bias = on_gpu("dense/bias", "Const")
        graph.node[-1].attr["value"].tensor.tensor_content = biases[i].tobytes()
        y = on_gpu("dense/MatMul", "MatMul", on_gpu("Tanh", "Tanh", x), kernel)
        y = on_gpu("dense/BiasAdd", "BiasAdd", y, bias)
        y = on_gpu("gate/Mul", "Mul", on_gpu("gate/Relu", "Relu", y), on_gpu("gate/Sigmoid", "Sigmoid", y))
        x = on_gpu("residual", "AddV2", x, y)
    while len(graph.node) < nodes - 1:
        x = add("head/", "/device:CPU:0", f"Identity_{len(graph.node)}", "Identity", x)
    add("", "/device:CPU:0", "output", "Identity", x)
    (folder / "graph.pb").write_bytes(graph.SerializeToString(deterministic=True))


def text_graph(folder: Path, nodes: int) -> None:
    residual_graph(folder, nodes, scoped=True)
    graph = graph_pb2.GraphDef.FromString((folder / "graph.pb").read_bytes())
    (folder / "graph.pb").unlink()
    for node in graph.node:
        node.attr["_output_shapes"].list.shape.append(tf.TensorShape([None, GRAPH_WIDTH]).as_proto())
    (folder / "graph.pbtxt").write_text(str(graph))
