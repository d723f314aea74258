"""Every model of the benchmark, by the name of its folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.workloads import bloated, checkpoints, graphs, growth, jax_export, keras_chains, keras_pair, logs, resnet

WORKLOADS: dict[str, Callable[[Path], None]] = {
    "ckpt-4g": partial(checkpoints.transformer_checkpoint, width=1792, vocabulary=32_000),
    "ckpt-400m": partial(checkpoints.transformer_checkpoint, width=568, vocabulary=10_000),
    "ckpt-400m-head": partial(checkpoints.transformer_checkpoint, width=568, vocabulary=1000, root="encoder"),
    "run-400m": partial(checkpoints.transformer_run, width=568, vocabulary=10_000, steps=20),
    "keras-400m": keras_pair.keras_pair,
    "ckpt-200k": partial(checkpoints.tiny_tensor_checkpoint, count=200_000),
    "resnet50": resnet.resnet50,
    "graph-10k": partial(graphs.residual_graph, nodes=10_000, scoped=True),
    "graph-100k": partial(graphs.residual_graph, nodes=100_000, scoped=True),
    "graph-1m": partial(graphs.residual_graph, nodes=1_000_000, scoped=True),
    "flat-5k": partial(graphs.residual_graph, nodes=5_000, scoped=False),
    "graph-3g": partial(bloated.bloated_saved_model, floats=16 << 20),
    "jax-2g": partial(jax_export.jax_export, width=4120),
    "text-200m": partial(graphs.text_graph, nodes=370_000),
    "hdf5-50k": partial(keras_chains.many_datasets, count=50_000),
    "growth": growth.growth,
    "log-8m": logs.training_log,
}
