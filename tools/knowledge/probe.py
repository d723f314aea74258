"""Print, as JSON, the ops and kernels of the TensorFlow that runs this. Must work on Python 3.7, for TensorFlow 1."""

from __future__ import annotations

import contextlib
import importlib
import json
import pkgutil
import sys
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import tensorflow as tf
from tensorflow.core.framework import op_def_pb2
from tensorflow.python.framework import kernels

IS_VERSION_1 = tf.__version__.startswith("1.")
C_API = importlib.import_module(
    "tensorflow.python.pywrap_tensorflow" if IS_VERSION_1 else "tensorflow.python.client.pywrap_tf_session"
)
OPAQUE = "?"


def items_of(value: Any) -> list[str]:
    """An attribute's value as core/model/registry/attr_text.cpp spells it."""
    kind = value.WhichOneof("value")
    if kind == "list":
        pairs = [(field.name, item) for field, items in value.list.ListFields() for item in items]
    else:
        pairs = [(kind, getattr(value, kind))]
    spellings: dict[str, Callable[[Any], str]] = {
        "s": lambda text: quote(text, safe=""),
        "i": str,
        "type": str,
        "b": lambda truth: str(int(truth)),
        "f": lambda number: f"{number:g}",
        "shape": lambda shape: "*" if shape.unknown_rank else OPAQUE,
    }
    return [spellings.get(name, lambda _: OPAQUE)(item) for name, item in pairs]


def argument_text(argument: Any) -> str:
    """name:type:count. The type is a number, an attribute, or an attribute in [] for a list; & marks a reference."""
    kind = f"[{argument.type_list_attr}]" if argument.type_list_attr else argument.type_attr or argument.type
    return f"{argument.name}:{'&' if argument.is_ref else ''}{kind}:{argument.number_attr}".rstrip(":")


def attribute_text(attribute: Any) -> str:
    default = "=" + "|".join(items_of(attribute.default_value)) if attribute.HasField("default_value") else ""
    return str(attribute.name) + default


def registered_ops() -> dict[str, Any]:
    return {op.name: op for op in op_def_pb2.OpList.FromString(C_API.TF_GetBuffer(C_API.TF_GetAllOpList())).op}


def contrib_ops(core: dict[str, Any]) -> list[str]:
    """The ops that appear only once tf.contrib is imported."""
    if not IS_VERSION_1:
        return []
    contrib = importlib.import_module("tensorflow.contrib")
    for module in pkgutil.iter_modules(contrib.__path__):
        with contextlib.suppress(Exception):  # Some need packages that are not installed.
            importlib.import_module(f"tensorflow.contrib.{module.name}")
    return sorted(set(registered_ops()) - set(core))


def main() -> None:
    ops = registered_ops()
    facts = {
        "version": tf.__version__,
        "ops": {
            name: [
                " ".join(map(argument_text, op.input_arg)),
                " ".join(map(argument_text, op.output_arg)),
                " ".join(sorted(map(attribute_text, op.attr))),
            ]
            for name, op in ops.items()
        },
        "list_attributes": {name: [a.name for a in op.attr if a.type.startswith("list")] for name, op in ops.items()},
        "has_gpu_kernels": tf.test.is_built_with_cuda(),
        "kernels": [
            [k.op, k.device_type, k.label, k.priority, {c.name: items_of(c.allowed_values) for c in k.constraint}]
            for k in kernels.get_all_registered_kernels().kernel
        ],
    }
    with contextlib.redirect_stdout(sys.stderr):
        facts["contrib"] = contrib_ops(ops)
    json.dump(facts, sys.stdout)


if __name__ == "__main__":
    main()
