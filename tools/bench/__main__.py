"""Prints the tables of docs/performance.md. Exits with 1 if a row misses its target."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tools.bench import crossings
from tools.bench.growth import measure_growth
from tools.bench.measure import Measurement, in_turn, run_once
from tools.bench.rows import Row, bucket_rows, rows
from tools.bench.slow_bucket import SlowBucket

LONGEST_STALL = 0.05
MOST_CROSSINGS = 1.5
MOST_FETCHED = 1.02
DOT_SECONDS = 60
# Other people's models, which are no part of the project. Each path is inside --corpus.
PUBLIC_MODELS = {"Inception V3": "tfnet-inception-v3-meta/InceptionV3.meta", "SSD": "ssd-mobilenet-no-shard/model"}


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.999 else f"{seconds:.2f} s"


def ratio(faster: float) -> str:
    return f"{faster:.3g}\u00d7 faster" if faster >= 1 else f"{1 / faster:.3g}\u00d7 as long"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def time_row(row: Row, scratch: Path, runs: int, bucket: SlowBucket) -> bool:
    if isinstance(row.baseline, float):
        ours, baseline = in_turn([row.ours], scratch, runs)[0], Measurement(row.baseline, 0)
    else:
        ours, baseline = in_turn([row.ours, row.baseline], scratch, runs)
    faster = baseline.seconds / ours.seconds
    holds = faster >= row.least_ratio and ours.megabytes <= (row.most_megabytes or ours.megabytes)
    figure = duration(ours.seconds)
    if "stall" in ours.reported:
        holds = holds and ours.reported["stall"] <= LONGEST_STALL
        figure += f"; longest stall {duration(ours.reported['stall'])}"
    if "items" in ours.reported:
        figure += f"; {ours.reported['items']:,.0f} items"
    if row.remote_bytes:
        bucket.sent.clear()
        run_once(row.ours, scratch)
        holds = holds and sum(bucket.sent) <= MOST_FETCHED * row.remote_bytes
        figure += f"; {sum(bucket.sent) / row.remote_bytes:.1%} of its bytes fetched"
    memory = f"{ours.megabytes:.0f}" + (f" of {row.most_megabytes:.0f}" if row.most_megabytes else "")
    theirs = f"{row.against}: {duration(baseline.seconds)}"
    print_row(row.work, figure, theirs, ratio(faster), ratio(row.least_ratio), memory, "yes" if holds else "**no**")
    return holds


def print_growth(cli: Path, models: Path, scratch: Path) -> list[bool]:
    print_heading("Workload", "Command", "Usual size", "Ten times that", "Holds")
    results = []
    for one in measure_growth(cli, models, scratch):
        sizes = [f"{duration(size.seconds)}, {size.megabytes:.0f} MB" for size in (one.usual, one.large)]
        print_row(one.workload, f"`{one.command}`", *sizes, "yes" if one.holds() else "**no**")
        results.append(one.holds())
    return results


def compare_layouts(name: str, command: list[str | Path], has_target: bool) -> bool:
    with tempfile.TemporaryDirectory() as temporary:
        layout, source, theirs = (Path(temporary, "graph" + ending) for ending in (".json", ".dot", ".plain"))
        subprocess.run([*command, "-o", source], check=True, stdout=subprocess.DEVNULL)
        start = time.perf_counter()
        subprocess.run([*command, "-o", layout], check=True, stdout=subprocess.DEVNULL)
        middle = time.perf_counter()
        try:
            subprocess.run(
                ["dot", "-Tplain", "-o", theirs, source], check=True, timeout=DOT_SECONDS, capture_output=True
            )
            dot_time, dot_count = duration(time.perf_counter() - middle), crossings.count(crossings.of_graphviz(theirs))
        except subprocess.SubprocessError as error:
            dot_time = f"over {DOT_SECONDS} s" if isinstance(error, subprocess.TimeoutExpired) else "failed"
            dot_count = None
        count = crossings.count(crossings.ours(layout))
    print_row(name, duration(middle - start), f"{count:,}", dot_time, "" if dot_count is None else f"{dot_count:,}")
    return not has_target or (dot_count is not None and count <= MOST_CROSSINGS * dot_count)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    for name in ("build", "models", "python", "corpus"):
        parser.add_argument(f"--{name}", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--runs", type=int, default=5, help="of each command, after one that warms the cache")
    parser.add_argument("words", nargs="*", help="only the rows that have one of these, such as bucket or growth")
    options = parser.parse_args()

    def is_wanted(name: str) -> bool:
        return not options.words or any(word in name for word in options.words)

    def drawing(model: Path, *flags: str) -> list[str | Path]:
        return [options.build / "bin/savelens-cli", "graph", model, *flags]

    results = []
    # Beside the models, so that what is written goes to the same disk.
    with tempfile.TemporaryDirectory(dir=options.models) as temporary:
        scratch, flat_dot = Path(temporary, "scratch"), Path(temporary, "flat.dot")
        flat = drawing(options.models / "flat-5k", "--expand-all")
        subprocess.run([*flat, "-o", flat_dot], check=True, stdout=subprocess.DEVNULL)
        print_heading("Work", "Savelens", "Baseline", "Ratio", "Target", "Memory, MB", "Holds")
        bucket = SlowBucket(options.models)
        os.environ.update(bucket.environment())
        for row in [
            *rows(options.build, options.models, scratch, options.python, flat_dot),
            *bucket_rows(options.build, options.models, scratch, bucket.endpoint),
        ]:
            if is_wanted(row.work):
                results.append(time_row(row, scratch, options.runs, bucket))
        if is_wanted("growth"):
            results += print_growth(options.build / "bin/savelens-cli", options.models / "growth", scratch)
    if is_wanted("layout"):
        print_heading("Layout", "Savelens", "Crossings", "dot", "Crossings")
        results.append(compare_layouts("flat-5k, every node", flat, True))
        absent = []
        for name, path in PUBLIC_MODELS.items():
            if not (options.corpus / path).exists():
                absent.append(name)
                continue
            compare_layouts(f"{name}, first picture", drawing(options.corpus / path), False)
            compare_layouts(f"{name}, every node", drawing(options.corpus / path, "--expand-all"), False)
        if absent:
            print(
                f"\nSkipped the layout rows of {' and '.join(absent)}: they need other people's models, "
                f"which are no part of the project and were not found in {options.corpus.resolve()}."
            )
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
