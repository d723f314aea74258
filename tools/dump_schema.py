"""Write core/model/protobuf/schema.tsv: the field numbers and types of TensorFlow's file formats.

Usage: python tools/dump_schema.py OUT     (needs tensorflow)

The table holds facts only, read from the descriptors of the installed TensorFlow.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import tensorflow as tf
from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor
from tensorflow.core.framework import variable_pb2
from tensorflow.core.protobuf import (
    meta_graph_pb2,
    saved_model_pb2,
    tensor_bundle_pb2,
    trackable_object_graph_pb2,
)
from tensorflow.core.util import saved_tensor_slice_pb2
from tensorflow.python.training import checkpoint_state_pb2

ROOTS = (
    saved_model_pb2.SavedModel,
    checkpoint_state_pb2.CheckpointState,
    trackable_object_graph_pb2.TrackableObjectGraph,
    meta_graph_pb2.AssetFileDef,  # Carried inside an Any.
    variable_pb2.VariableDef,  # Carried as bytes in a collection.
    tensor_bundle_pb2.BundleHeaderProto,
    tensor_bundle_pb2.BundleEntryProto,
    saved_tensor_slice_pb2.SavedTensorSlices,
)
TYPE_NAMES = {
    getattr(FieldDescriptor, name): name.removeprefix("TYPE_").lower()
    for name in dir(FieldDescriptor)
    if name.startswith("TYPE_")
}


def reachable() -> tuple[list[Descriptor], list[EnumDescriptor]]:
    messages: dict[str, Descriptor] = {}
    enums: dict[str, EnumDescriptor] = {}
    pending = [root.DESCRIPTOR for root in ROOTS]
    while pending:
        message = pending.pop()
        if message.full_name in messages:
            continue
        messages[message.full_name] = message
        pending += [field.message_type for field in message.fields if field.message_type]
        enums |= {field.enum_type.full_name: field.enum_type for field in message.fields if field.enum_type}
    return [messages[name] for name in sorted(messages)], [enums[name] for name in sorted(enums)]


def field_row(field: FieldDescriptor) -> tuple[object, ...]:
    target = field.message_type or field.enum_type
    return (
        "field",
        field.name,
        field.number,
        TYPE_NAMES[field.type],
        "repeated" if field.is_repeated else "single",
        target.full_name if target else "-",
        field.containing_oneof.name if field.containing_oneof else "-",
    )


def rows() -> Iterator[tuple[object, ...]]:
    messages, enums = reachable()
    for message in messages:
        yield "message", message.full_name
        yield from map(field_row, message.fields)
    for enum in enums:
        yield "enum", enum.full_name
        yield from (("value", value.name, value.number) for value in enum.values)


def main(out: Path) -> None:
    heading = f"# Written by tools/dump_schema.py from TensorFlow {tf.__version__}.\n"
    out.write_text(heading + "".join("\t".join(map(str, row)) + "\n" for row in rows()))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
