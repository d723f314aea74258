"""Print docs/rules.md from the rules' own declarations.

Usage: python3 tools/rules_page.py SAVELENS-CLI     (through `./dev generate`)
"""

import json
import re
import subprocess
import sys
from collections import defaultdict

HEAD = """# Rules

`./dev generate` writes this page from the declarations in `core/diagnosis/rules`. One cause is one finding.

- An **error** means that TensorFlow refuses the model or gives wrong values.
- A **warning** means that it loads in some way, but is likely to bite.
- A **note** calls for nothing.

The severity below is the usual one. [Findings and repairs](repairs.md) says when it differs, and what repairs do.\
"""


def as_text(words: str) -> str:
    return re.sub(r"([\\|*_<\[`])", r"\\\1", words)


def main(program: str) -> None:
    rules = json.loads(subprocess.run([program, "rules", "--json"], check=True, capture_output=True).stdout)["rules"]
    families = defaultdict(list)
    for rule in rules:
        families[rule["rule"].partition("/")[0]].append(rule)
    print(HEAD)
    for family, members in families.items():
        print(
            f"\n## {family}\n\n| Rule | Severity | Means | What to change | Repair |\n| --- | --- | --- | --- | --- |"
        )
        for rule in members:
            words = (rule["severity"], rule["title"], rule["advice"], "yes" if rule["repairable"] else "")
            print(f"| `{rule['rule']}` |", " | ".join(map(as_text, words)), "|")


if __name__ == "__main__":
    main(sys.argv[1])
