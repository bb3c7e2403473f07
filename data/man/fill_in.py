"""Usage: fill_in.py CLI TEMPLATE

Prints a manual page with the version, the systems and the verbs that the program itself gives.
"""

import re
import subprocess
import sys
from pathlib import Path


def ask(cli: str, option: str) -> str:
    return subprocess.check_output([cli, option], env={"LC_ALL": "C.UTF-8"}, encoding="utf-8")


def roff(text: str) -> str:
    return text.replace("-", r"\-").replace("’", "'")


def verb(name: str, usage: str, summary: str) -> str:
    words = re.sub(r"\b[A-Z][A-Z-]*\b", r"\\fI\g<0>\\fR", usage)
    return f".TP\n\\fB{name}\\fR {roff(words)}\n{roff(summary)}."


def main(cli: str, template: str) -> None:
    usage = ask(cli, "--help")
    page = Path(template).read_text("utf-8")
    for name, text in {
        "VERSION": ask(cli, "--version").split()[-1],
        "SYSTEMS": ", ".join(usage.rpartition("Systems:")[2].split()),
        "VERBS": "\n".join(verb(*found) for found in re.findall(r"^  (\w+) (.*)\n +(.*)$", usage, re.MULTILINE)),
    }.items():
        page = page.replace(f"@{name}@", text)
    sys.stdout.buffer.write(page.encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
