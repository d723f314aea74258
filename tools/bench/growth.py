"""Runs the growth workloads' commands at the usual size and at ten times that."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.bench.measure import Measurement, in_turn

MOST_GROWTH = 15
# Below these, the start of the program and noise decide the ratio.
SMALL_SECONDS, SMALL_MEGABYTES = 0.5, 200


@dataclass
class Growth:
    workload: str
    command: str
    usual: Measurement
    large: Measurement

    def holds(self) -> bool:
        return self.large.seconds <= max(
            SMALL_SECONDS, MOST_GROWTH * self.usual.seconds
        ) and self.large.megabytes <= max(SMALL_MEGABYTES, MOST_GROWTH * self.usual.megabytes)


def arguments_of(command: str, folder: Path, scratch: Path) -> list[str | Path]:
    words: list[str | Path] = []
    for word in command.split():
        words += [scratch / word] if word.startswith("out") else sorted(folder.glob(word)) or [word]
    return words


def measure_growth(cli: Path, models: Path, scratch: Path) -> Iterator[Growth]:
    for workload in sorted(models.iterdir()):
        for command in json.loads((workload / "1x/commands.json").read_text()):
            sizes = [[cli, *arguments_of(command, workload / size, scratch)] for size in ("1x", "10x")]
            yield Growth(workload.name, command, *in_turn(sizes, scratch, runs=3))
