"""Prints the bytes per second at which safetensors loads FILE onto DEVICE. With no FILE, only tries whether it can.

Usage: time_safetensors.py DEVICE [FILE]     Exits with 77 where PyTorch, safetensors or the device is lacking.
"""

import statistics
import sys
import time

try:
    import torch
    from safetensors.torch import load_file

    torch.zeros(1, device=sys.argv[1])
except (ImportError, AssertionError, RuntimeError) as error:
    print(f"{sys.executable} cannot load safetensors onto {sys.argv[1]}: {error}".splitlines()[0])
    sys.exit(77)


def rate(device, path):
    start = time.perf_counter()
    tensors = load_file(path, device=device)
    if device.startswith("cuda"):
        torch.cuda.synchronize(device)
    return sum(tensor.numel() * tensor.element_size() for tensor in tensors.values()) / (time.perf_counter() - start)


if len(sys.argv) > 2:
    # The first run fills the page cache, and PyTorch's pool of device memory: a restore allocates before it is timed.
    print(statistics.median([rate(*sys.argv[1:]) for _ in range(6)][1:]))
