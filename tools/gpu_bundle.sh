#!/usr/bin/env bash
# Gathers the GPU check into the new folder OUT, with its own C library, so that it runs on any Linux.
#
# Usage: tools/gpu_bundle.sh BUILD OUT     (from the project's root, through `./dev gpu-bundle`)
set -euo pipefail
build=$1 out=$2
readonly most_kilobytes=45000

if ! grep -q cudaLaunchKernel "$build/bin/savelens-cli"; then
  echo "savelens-cli was built without CUDA. Put nvcc on the PATH, remove $build, and try again." >&2
  exit 2
fi
rm -rf "$out"
mkdir -p "$out/bin" "$out/lib" "$out/gpu"
cp "$build/bin/savelens-cli" "$build/tests/gpu-check" "$out/bin"
cp -r tests/fixtures tests/gpu/run "$out"
cp tests/gpu/time_safetensors.py "$out/gpu"
loader=$(patchelf --print-interpreter "$out/bin/savelens-cli")
ldd "$out"/bin/* | awk '$2 == "=>" { print $3 }' | sort -u | xargs cp -L -t "$out/lib" "$loader"
# The driver's library asks for these, and they must be those of our C library.
libc=$(ldd "$out/bin/savelens-cli" | awk '$1 == "libc.so.6" { print $3 }')
needed=()
for library in libdl.so.2 libpthread.so.0 librt.so.1 libutil.so.1; do
  cp -L "${libc%/*}/$library" "$out/lib"
  needed+=(--add-needed "$library")
done
for program in "$out"/bin/*; do
  strip "$program"
  # Loaded at the start, since a library with a RUNPATH of its own would find the host's.
  patchelf "${needed[@]}" "$program"
  # An RPATH, unlike a RUNPATH, also holds for what the libraries load.
  patchelf --set-interpreter "lib/${loader##*/}" --force-rpath --set-rpath "\$ORIGIN/../lib" "$program"
done

# Packed, because libarchive drags in 30 MB of Unicode tables.
tar -czf "$out/lib.tar.gz" -C "$out" lib
rm -r "${out:?}/lib"

kilobytes=$(du -s --apparent-size --block-size=1000 "$out" | cut -f1)
echo "$out has $((kilobytes / 1000)) MB. Copy it to a machine with a GPU, and start ./run in it."
[ "$kilobytes" -lt $most_kilobytes ]
