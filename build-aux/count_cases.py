"""Usage: count_cases.py BUILD/meson-logs

Counts the TAP cases in Meson's test logs, since Meson counts only programs. Exits 1 if any failed or there were none.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

CASE = re.compile(r"^(not )?ok\b(?:[^#\n]*#\s*(SKIP|TODO))?", re.MULTILINE | re.IGNORECASE)


def count_program(output: str, result: str) -> Counter[str]:
    """`result` is Meson's verdict on the whole program."""
    counts = Counter("skipped" if directive else "failed" if negation else "passed"
                     for negation, directive in CASE.findall(output))
    if result in ("OK", "EXPECTEDFAIL", "SKIP"):
        return counts or Counter(["skipped" if result == "SKIP" else "passed"])
    # A crash, a timeout or a sanitizer's report leaves no "not ok" line of its own.
    if result == "TIMEOUT" or not counts["failed"]:
        counts["failed"] += 1
    return counts


def main(folder: Path) -> int:
    counts: Counter[str] = Counter()
    for log in folder.glob("*.json"):
        for line in log.read_text(encoding="utf-8", errors="replace").splitlines():
            program = json.loads(line)
            counts += count_program(program.get("stdout") or "", program["result"])
    if not counts:
        print("No test was run.")
    print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")
    return 1 if counts["failed"] or not counts else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
