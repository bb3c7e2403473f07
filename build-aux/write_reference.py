#!/usr/bin/env python3
"""Usage: write_reference.py CLI [FOLDER]

Writes the command reference, by default in docs/reference, from what `acetate-cli describe` says of the declarations.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Declaration = dict[str, Any]

COMMON = "common"
PAGES = {
    COMMON: "Common commands and rulings",
    "asl": "ASL and GURPS commands and rulings",
    "syw": "Seven Years War commands and rulings",
    "piquet": "Piquet commands and rulings",
    "upfront": "Up Front commands and rulings",
    "stargrunt": "Stargrunt commands and rulings",
    "free": "Free campaign commands and rulings",
}
NOTICE = "<!-- Written by build-aux/write_reference.py. Change the declarations in src/, and run it again. -->"


def plain(text: str) -> str:
    return re.sub(r"([\\`*_|\[\]])", r"\\\1", text).replace("<", "&lt;")


def page_of(entry: Declaration) -> str:
    family: str = entry["name"].split(".")[0]
    if family in entry["systems"]:
        return family
    return str(entry["systems"][0]) if len(entry["systems"]) == 1 else "asl" if family == "gurps" else COMMON


def values(field: Declaration) -> str:
    if "choices" in field:
        return ", ".join(f"`{choice}`" for choice in field["choices"])
    if "min" in field:
        return f"{field['min']:.10g} to {field['max']:.10g}"
    if "item" in field:
        return f"list: {values(field['item'])}"
    return str(field.get("kind", field["type"]))


def rows(fields: list[Declaration], within: str = "") -> Iterator[str]:
    for field in fields:
        name = within + field["name"]
        meaning = ". ".join(filter(None, [field["label"], field.get("help")]))
        yield f"| `{name}`{' (required)' if field['required'] else ''} | {plain(meaning)} | {values(field)} |"
        yield from rows(field.get("fields", []), f"{name}.")
        yield from rows(field.get("item", {}).get("fields", []), f"{name}[].")


def table(heading: str, fields: list[Declaration]) -> list[str]:
    return ["\n".join([f"| {heading} | Meaning | Values |", "|---|---|---|", *rows(fields)])] if fields else []


def section(entry: Declaration, page: str) -> list[str]:
    words = plain(entry.get("summary", entry["title"])).rstrip(".…") + "."
    if entry["systems"] != [page] and len(entry["systems"]) < len(PAGES) - 1:
        words += " In " + ", ".join(f"`{system}`" for system in entry["systems"]) + "."
    return [f"### `{entry['name']}`", words, *table("Field", entry["fields"]),
            *table("Result", entry.get("results", []))]


def write_page(page: str, entries: list[Declaration]) -> str:
    blocks = [f"# {PAGES[page]}", NOTICE, "See [the command reference](../reference.md) for how to read this page."]
    for kind, heading in (("command", "## Commands"), ("ruling", "## Rulings")):
        chosen = sorted((entry for entry in entries if entry["kind"] == kind), key=lambda entry: str(entry["name"]))
        blocks += [heading] if chosen else []
        blocks += [block for entry in chosen for block in section(entry, page)]
    return "\n\n".join(blocks) + "\n"


def main(cli: str, folder: str = str(Path(__file__).resolve().parents[1] / "docs/reference")) -> None:
    entries = json.loads(subprocess.check_output([cli, "describe", "--json"], env={"LC_ALL": "C.UTF-8"}))
    pages: dict[str, list[Declaration]] = {}
    for entry in entries:
        pages.setdefault(page_of(entry), []).append(entry)
    Path(folder).mkdir(exist_ok=True)
    for page, own in pages.items():
        Path(folder, f"{page}.md").write_text(write_page(page, own), "utf-8")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
