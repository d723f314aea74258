#!/usr/bin/env bash
# Installs conda-forge's CUDA build of TensorFlow 2.14 in FOLDER, and builds pretend_gpu.cpp against it. Linux x86-64.
#
# Usage: tools/placer/install.sh FOLDER     (through `./dev oracle --placer`)
set -euo pipefail
folder=$1
shim=$(dirname "$0")/pretend_gpu.cpp
tensorflow=$folder/lib/python3.11/site-packages/tensorflow

if [ ! -e "$folder/complete" ]; then
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba on the PATH, to install TensorFlow 2.14. Debian 12 has no package of it." >&2
    echo "It is one file: take bin/micromamba from conda-forge's package \"micromamba\" for linux-64." >&2
    exit 2
  fi
  echo "Installing the CUDA build of TensorFlow 2.14, a 2 GB download" >&2
  # Without the override, micromamba refuses a CUDA build on a machine with no driver.
  CONDA_OVERRIDE_CUDA=11.8 micromamba create -q -y -p "$folder" --override-channels -c conda-forge \
    'tensorflow=2.14.0=cuda118py311*'
  touch "$folder/complete"
fi

# By content and not by date, so that a fresh clone finds the library again.
built_from=$(cat "$0" "$shim" | sha256sum)
[ "$built_from" != "$(cat "$folder/pretend_gpu.sha256" 2>/dev/null)" ] || exit 0
echo "Building the pretend GPUs" >&2
"${CXX:-g++}" -std=c++17 -O1 -DNDEBUG -DEIGEN_MAX_ALIGN_BYTES=64 -shared -fPIC -w \
  -isystem "$tensorflow/include" -isystem "$folder/include" "$shim" \
  -L"$tensorflow" -l:libtensorflow_framework.so.2 -l:libtensorflow_cc.so.2 -o "$folder/lib/libpretend_gpu.so"
echo "$built_from" >"$folder/pretend_gpu.sha256"
