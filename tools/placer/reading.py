"""Reads a model's graph as it is stored. TensorFlow's importer would correct some of its devices."""

from pathlib import Path

import tensorflow as tf
from google.protobuf import text_format
from google.protobuf.message import Message
from tensorflow.core.protobuf import saved_model_pb2

v1 = tf.compat.v1


def parse(path: Path, message: Message) -> Message:
    if path.name.endswith("txt"):
        text_format.Parse(path.read_bytes(), message)
    else:
        message.ParseFromString(path.read_bytes())
    return message


def read_meta_graph(path: Path) -> tf.compat.v1.MetaGraphDef:
    """Of a SavedModel's folder, a .meta or a GraphDef."""
    if path.is_dir():
        binary = path / "saved_model.pb"
        file = binary if binary.exists() else binary.with_suffix(".pbtxt")
        return parse(file, saved_model_pb2.SavedModel()).meta_graphs[0]
    if path.suffix == ".meta":
        return parse(path, v1.MetaGraphDef())
    return v1.MetaGraphDef(graph_def=parse(path, v1.GraphDef()))
