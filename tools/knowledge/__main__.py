"""Write the tables in core/model/registry. They hold facts only, read from the registries of installed TensorFlows.

Usage: python -m tools.knowledge PYTHON...     (one interpreter for each TensorFlow, oldest first)

A row's second column has a letter for each release that it holds for: "a" is the first line of releases.tsv.
Kernels come from the CUDA builds alone. Rows are sorted, so that Savelens can search them without parsing them all.
"""

import json
import string
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parents[2] / "core/model/registry"
DEVICES = ("CPU", "GPU", "DEFAULT")

Facts = dict[str, Any]
Row = tuple[str, ...]
Constraints = frozenset[tuple[str, frozenset[str]]]


def probe(python: str) -> Facts:
    facts: Facts = json.loads(subprocess.check_output([python, Path(__file__).with_name("probe.py")]))
    return facts


def merged(kernels: set[Constraints], list_attributes: list[str]) -> set[Constraints]:
    """Joins kernels that differ in one attribute. Not in a list, all of whose elements must fit the same kernel."""
    for name in sorted({name for kernel in kernels for name, _ in kernel} - set(list_attributes)):
        allowed: dict[Constraints, set[str]] = defaultdict(set)
        unconstrained = {kernel for kernel in kernels if name not in dict(kernel)}
        for kernel in kernels - unconstrained:
            allowed[frozenset(pair for pair in kernel if pair[0] != name)] |= dict(kernel)[name]
        kernels = unconstrained | {rest | {(name, frozenset(values))} for rest, values in allowed.items()}
    return kernels


def op_rows(facts: Facts) -> Iterator[Row]:
    return ((name, *columns) for name, columns in facts["ops"].items())


def kernel_rows(facts: Facts) -> Iterator[Row]:
    groups: dict[Row, set[Constraints]] = defaultdict(set)
    for op, device, label, priority, constraints in facts["kernels"] if facts["has_gpu_kernels"] else []:
        if device in DEVICES and op in facts["ops"]:
            pairs = frozenset((name, frozenset(values)) for name, values in constraints.items())
            groups[op, device, label, str(priority)].add(pairs)
    for key, kernels in groups.items():
        for kernel in merged(kernels, facts["list_attributes"][key[0]]):
            yield *key, " ".join(sorted(f"{name}={'|'.join(sorted(values))}" for name, values in kernel))


def contrib_rows(facts: Facts) -> Iterator[Row]:
    return ((name,) for name in facts["contrib"])


def table(releases: list[Facts], rows_of: Callable[[Facts], Iterable[Row]]) -> list[Row]:
    letters: dict[Row, str] = defaultdict(str)
    for letter, facts in zip(string.ascii_lowercase, releases, strict=False):
        for row in rows_of(facts):
            letters[row] += letter
    return sorted((row[0], held, *row[1:]) for row, held in letters.items())


def write(name: str, rows: Iterable[Row]) -> None:
    (FOLDER / name).write_text("".join("\t".join(row) + "\n" for row in rows))


def main(pythons: list[str]) -> None:
    releases = list(map(probe, pythons))
    write("releases.tsv", ((r["version"], "kernels" if r["has_gpu_kernels"] else "no kernels") for r in releases))
    write("ops.tsv", table(releases, op_rows))
    write("kernels.tsv", table(releases, kernel_rows))
    write("contrib.tsv", table(releases, contrib_rows))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    main(sys.argv[1:])
