"""Usage: rulings_with_cases.py PATH/TO/acetate-cli CASES_FOLDER

Prints the rulings that the program has and the folder has cases for, one a line.
"""

import json
import subprocess
import sys
from pathlib import Path


def main(cli: str, cases: str) -> None:
    described = json.loads(subprocess.check_output([cli, "describe", "--json"]))
    built = {item["name"] for item in described if item["kind"] == "ruling"}
    covered = {json.loads(line)["rule"]
               for file in Path(cases).glob("*.jsonl") for line in file.read_text(encoding="utf-8").splitlines()}
    for name in sorted(built & covered):
        print(name)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2])
