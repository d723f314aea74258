"""What each of TensorFlow's three loaders makes of a model. In a verdict, an "error" of None is a pass."""

import contextlib
import ctypes
import os
import re
import tempfile
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

from tools.placer.reading import read_meta_graph
from tools.placer.shim import place_untouched

v1 = tf.compat.v1
Verdict = dict[str, Any]

# Placement succeeded, and the run then reached arithmetic on a pretend GPU or a copy between two of them.
PLACED_BUT_NOT_RUN = re.compile(r"PRETEND_GPU_REACHED.*|No gpu stream is available")


@contextlib.contextmanager
def captured_stdout(lines: list[str]) -> Iterator[None]:
    """Collects what TensorFlow's C++ code prints."""
    saved = os.dup(1)
    with tempfile.TemporaryFile("w+") as sink:
        os.dup2(sink.fileno(), 1)
        try:
            yield
        finally:
            ctypes.CDLL(None).fflush(None)
            os.dup2(saved, 1)
            os.close(saved)
        sink.seek(0)
        lines.extend(sink)


def cpp_loader(graph: tf.compat.v1.GraphDef, soft: bool) -> Verdict:
    lines: list[str] = []
    with captured_stdout(lines):
        error = place_untouched(graph.SerializeToString(), soft)
    if error:
        return {"error": error}
    logged = {match[1]: match[2] for line in lines if (match := re.fullmatch(r"(\S+): \(\S+\): (\S+)\n", line))}
    return {"error": None, "placement": {node.name: logged[node.name] for node in graph.node if node.name in logged}}


def ones(dtype: tf.DType, shape: tf.TensorShape) -> np.ndarray:
    size = [] if shape.rank is None else [1 if dim is None else dim for dim in shape.as_list()]
    return np.full(size, b"1", object) if dtype == tf.string else np.ones(size, dtype.as_numpy_dtype)


def python_session(path: Path, meta: tf.compat.v1.MetaGraphDef, soft: bool) -> None:
    with v1.Session(graph=tf.Graph(), config=v1.ConfigProto(allow_soft_placement=soft)) as session:
        if path.is_dir():
            v1.saved_model.load(session, meta.meta_info_def.tags, str(path))
        elif path.suffix == ".meta":
            saver = v1.train.import_meta_graph(str(path))
            if saver and path.with_suffix(".index").exists():
                saver.restore(session, str(path.with_suffix("")))
        else:
            tf.import_graph_def(meta.graph_def, name="")
        session.run(tf.no_op())
        for name, signature in meta.signature_def.items():
            if not name.startswith("__"):
                inputs = signature.inputs.values()
                feed = {x.name: ones(tf.as_dtype(x.dtype), tf.TensorShape(x.tensor_shape)) for x in inputs}
                session.run([output.name for output in signature.outputs.values()], feed)


def python_tf2(path: Path, meta: tf.compat.v1.MetaGraphDef, soft: bool) -> None:
    tf.config.set_soft_device_placement(soft)
    model = tf.saved_model.load(str(path), tags=list(meta.meta_info_def.tags))
    for function in model.signatures.values():
        specs = function.structured_input_signature[1]
        function(**{name: tf.constant(ones(spec.dtype, spec.shape)) for name, spec in specs.items()})


def verdict(load: Callable[..., None], *arguments: object) -> Verdict:
    try:
        load(*arguments)
    except (tf.errors.OpError, ValueError, RuntimeError, OSError) as error:
        if stop := PLACED_BUT_NOT_RUN.search(str(error)):
            return {"error": None, "stopped_at": stop[0]}
        return {"error": f"{type(error).__name__}: {error}", "traceback": traceback.format_exc()}
    return {"error": None}


def verdicts(path: Path) -> dict[str, Verdict]:
    meta, result = read_meta_graph(path), {}
    for mode, soft in ("strict", False), ("soft", True):
        result[f"cpp/{mode}"] = cpp_loader(meta.graph_def, soft)
        result[f"session/{mode}"] = verdict(python_session, path, meta, soft)
        if path.is_dir():
            result[f"tf2/{mode}"] = verdict(python_tf2, path, meta, soft)
    return result
