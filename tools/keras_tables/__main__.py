"""Write core/model/registry/keras.tsv: what each release of Keras accepts, as found by trying it.

Usage: python -m tools.keras_tables PYTHON...     (one interpreter for each release, oldest first)

The first line names the releases, whose letters are a, b and so on. Each other line has a key, the letters of the
releases for which it holds, and JSON. core/formats/keras/tables.h says what that holds.
"""

import json
import os
import string
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    releases = []
    rows: dict[tuple[str, str], str] = defaultdict(str)
    for letter, python in zip(string.ascii_lowercase, sys.argv[1:], strict=False):
        environment = os.environ | {"NO_GCE_CHECK": "true", "TF_CPP_MIN_LOG_LEVEL": "3"}
        printed = subprocess.check_output([python, "-m", "tools.keras_tables.probe"], cwd=ROOT, env=environment)
        release, table = json.loads(printed.splitlines()[-1])
        releases.append(release)
        for key, facts in table.items():
            rows[key, json.dumps(facts, separators=(",", ":"), sort_keys=True)] += letter
    lines = sorted(f"{key}\t{letters}\t{facts}" for (key, facts), letters in rows.items())
    (ROOT / "core/model/registry/keras.tsv").write_text("\n".join(["\t".join(releases), *lines, ""]))


main()
