"""Write the benchmark's models, one folder each. Needs tensorflow, tf_keras and 20 GB of disk.

Usage: python -m tools.workloads OUT [NAME]...     (from the project's root; with no NAME, all of them)

  ckpt-4g     model.index + 4 shards: 596 transformer tensors, float32 and bfloat16, 4 GB
  ckpt-400m   the same names, a tenth of the bytes
  ckpt-400m-head  the same under another scope, with a smaller vocabulary
  run-400m    20 steps of ckpt-400m
  keras-400m  two .keras files of 400 MB, with different heads
  ckpt-200k   model.index + 1 shard: 200,000 tensors of 8 floats
  resnet50    a tf_keras ResNet50 SavedModel
  graph-10k   graph.pb: a GraphDef of exactly that many nodes, with nested scopes, residual edges and devices
  graph-100k
  graph-1m
  flat-5k     graph.pb: the same network with no name scopes
  graph-3g    a SavedModel whose saved_model.pb is 3 GiB: 1.5 GiB of constants, repeated in registered gradients
  text-200m   graph.pbtxt: the same network as text, with its shapes
  hdf5-50k    model.weights.h5: 50,000 datasets
  growth      small models of several kinds, each at a usual size and at ten times that
  log-8m      train.log: 8 MiB of progress bars and tracebacks

Values are random, non-zero and the same on every run. A folder that exists is complete and is left alone.
"""

import argparse
import multiprocessing
import os
import shutil
import sys
from pathlib import Path

# TensorFlow reads these as it is imported.
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("NO_GCE_CHECK", "true")
os.environ["CUDA_VISIBLE_DEVICES"] = "-1"
# No fingerprint.pb: graph-3g is rewritten after saving, and some builds of TensorFlow 2.19 crash computing it.
os.environ["TF_FLAG_SAVED_MODEL_FINGERPRINTING"] = "false"

from tools.workloads.catalogue import WORKLOADS


def make(name: str, folder: Path) -> None:
    """Build in a child process, so that TensorFlow's name counters start afresh, and rename when whole."""
    partial = folder.with_name(f"{name}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    child = multiprocessing.get_context("fork").Process(target=WORKLOADS[name], args=(partial,))
    child.start()
    child.join()
    if child.exitcode != 0:
        sys.exit(f"{name}: failed with exit code {child.exitcode}")
    partial.rename(folder)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.workloads", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("out", type=Path, metavar="OUT")
    parser.add_argument("names", nargs="*", metavar="NAME")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in WORKLOADS]:
        parser.error(f"unknown workload {', '.join(unknown)}; choose from {', '.join(WORKLOADS)}")
    for name in args.names or WORKLOADS:
        folder = args.out.resolve() / name
        if not folder.exists():
            make(name, folder)
        size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
        print(f"{name:<12}{size:>15,} bytes", flush=True)


if __name__ == "__main__":
    main()
