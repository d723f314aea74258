"""Checkpoints of a few large tensors, or of very many small ones."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import tensorflow as tf

from tools.workloads.values import values

TRANSFORMER_LAYERS = 37


@dataclass(frozen=True)
class Variable:
    name: str
    shape: tuple[int, ...]
    dtype: tf.DType = tf.float32


def write_checkpoint(folder: Path, variables: Sequence[Variable], batches: int) -> None:
    """One shard per batch, merged as a sharded Saver does."""
    prefixes = []
    for batch in range(batches):
        part = variables[batch * len(variables) // batches : (batch + 1) * len(variables) // batches]
        prefixes.append(str(folder / "parts" / f"part-{batch}"))
        tf.raw_ops.SaveV2(
            prefix=prefixes[-1],
            tensor_names=[v.name for v in part],
            shape_and_slices=[""] * len(part),
            tensors=[tf.constant(values(v.name, v.shape).astype(v.dtype.as_numpy_dtype)) for v in part],
        )
    tf.raw_ops.MergeV2Checkpoints(checkpoint_prefixes=prefixes, destination_prefix=str(folder / "model"))
    (folder / "checkpoint").write_text('model_checkpoint_path: "model"\nall_model_checkpoint_paths: "model"\n')


def transformer_checkpoint(folder: Path, width: int, vocabulary: int, root: str = "transformer") -> None:
    variables = [
        Variable(f"{root}/embeddings/tokens", (vocabulary, width)),
        Variable(f"{root}/embeddings/positions", (512, width)),
    ]
    for layer in range(TRANSFORMER_LAYERS):
        scope = f"{root}/layer_{layer}"
        dense = [(f"attention/{part}", width, width, tf.float32) for part in ("query", "key", "value", "output")]
        dense += [("mlp/up", width, 4 * width, tf.bfloat16), ("mlp/down", 4 * width, width, tf.bfloat16)]
        for name, rows, columns, dtype in dense:
            variables.append(Variable(f"{scope}/{name}/kernel", (rows, columns), dtype))
            variables.append(Variable(f"{scope}/{name}/bias", (columns,), dtype))
        for name in ("attention/norm/gamma", "attention/norm/beta", "mlp/norm/gamma", "mlp/norm/beta"):
            variables.append(Variable(f"{scope}/{name}", (width,)))
    variables += [Variable(f"{root}/final_norm/{name}", (width,)) for name in ("gamma", "beta")]
    write_checkpoint(folder, variables, batches=4)


def transformer_run(folder: Path, width: int, vocabulary: int, steps: int) -> None:
    """Each step has files of its own. Their values are equal, which saves a reader no work."""
    transformer_checkpoint(folder, width, vocabulary)
    for file in list(folder.glob("model.*")):
        for step in range(1, steps + 1):
            shutil.copyfile(file, folder / file.name.replace("model", f"ckpt-{step}"))
        file.unlink()
    (folder / "checkpoint").write_text(f'model_checkpoint_path: "ckpt-{steps}"\n')


def tiny_tensor_checkpoint(folder: Path, count: int) -> None:
    names = (f"features/group_{i // 10_000}/table_{i // 100 % 100}/slot_{i % 100}" for i in range(count))
    write_checkpoint(folder, [Variable(name, (8,)) for name in names], batches=1)
