"""Write rules.md, and the tables of rules in repairs.md, from the rules' own declarations.

Usage: python3 tools/rules_page.py SAVELENS-CLI DOCS     (through `./dev generate`)
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

Rule = dict[str, Any]

HEAD = """# Rules

`./dev generate` writes this page from the declarations in `core/diagnosis/rules`. One cause is one finding.

- An **error** means that TensorFlow refuses the model or gives wrong values.
- A **warning** means that the model loads, but is likely to cause trouble.
- A **note** needs no action.

The severity below is the usual one. [Findings and repairs](repairs.md) says when it differs, and what repairs do.
"""


def as_text(words: str) -> str:
    return re.sub(r"([\\|*_<\[`])", r"\\\1", words)


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (heads, ["---"] * len(heads), *rows))


def rules_page(rules: list[Rule]) -> str:
    rows = defaultdict(list)
    for rule in rules:
        words = (rule["severity"], rule["title"], rule["advice"], "yes" if rule["repairable"] else "")
        rows[rule["rule"].partition("/")[0]].append([f"`{rule['rule']}`", *map(as_text, words)])
    heads = ("Rule", "Severity", "Meaning", "What to change", "Repair")
    return HEAD + "".join(f"\n## {family}\n\n{table(heads, members)}" for family, members in rows.items())


def with_table(page: str, rules: list[Rule], key: str, head: str) -> str:
    """Replaces the table below the key's marker. Rules with the same words share a row."""
    ids = defaultdict(list)
    for rule in rules:
        if rule[key]:
            ids[rule[key]].append(f"`{rule['rule']}`")
    marker = f"<!-- ./dev generate writes this table from Rule::{key}. -->\n"
    before, after = page.split(marker)
    rows = ((", ".join(names), words) for words, names in ids.items())
    return before + marker + table(("Rule", head), rows) + re.sub(r"\A(\|.*\n)*", "", after)


def main(program: str, docs: Path) -> None:
    rules = json.loads(subprocess.run([program, "rules", "--json"], check=True, capture_output=True).stdout)["rules"]
    (docs / "rules.md").write_text(rules_page(rules), "utf-8")
    page = with_table((docs / "repairs.md").read_text("utf-8"), rules, "when", "Condition or severity")
    (docs / "repairs.md").write_text(with_table(page, rules, "repair", "Repair"), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
