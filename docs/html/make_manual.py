"""Usage: make_manual.py FOLDER [DEPFILE]

Turns the README and docs/ into web pages that need no network. The README's table of pages is their contents.
"""

import html
import os
import re
import shutil
import sys
from pathlib import Path
from string import Template

import markdown  # type: ignore[import]

HERE = Path(__file__).resolve().parent
DOCS = HERE.parent
ROOT = DOCS.parent
README = ROOT / "README.md"
ICON = ROOT / "resources/icons/scalable/apps/org.acetate.Acetate.svg"


def place(source: Path) -> Path:
    """Where a file of the checkout is in the manual."""
    outside = {README: "index.html", ROOT / "COPYING": "licence.txt", ICON: "icon.svg",
               HERE / "manual.css": "manual.css"}
    if source in outside:
        return Path(outside[source])
    inside = Path(os.path.relpath(source, DOCS))
    return inside.with_suffix(".html") if inside.suffix == ".md" else inside


def link(page: Path, target: Path) -> str:
    return os.path.relpath(place(target), place(page).parent)


def anchor(heading: str, separator: str) -> str:
    """As the sites that show Markdown make them, so that one link serves both."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", separator)


def contents(page: Path) -> str:
    items = []
    for title, path in re.findall(r"^\| \[([^]]+)\]\((docs/[^)]+\.md)\)", README.read_text("utf-8"), re.MULTILINE):
        current = ' aria-current="page"' if ROOT / path == page else ""
        items.append(f'<li><a href="{link(page, ROOT / path)}"{current}>{html.escape(title)}</a></li>')
    return "\n".join(items)


def render(page: Path) -> str:
    text = page.read_text("utf-8")
    body = markdown.markdown(text, extensions=["tables", "fenced_code", "toc"],
                             extension_configs={"toc": {"slugify": anchor}})
    body = re.sub(r'\b(href|src)="([^"#:]+)(?=["#])',
                  lambda found: f'{found[1]}="{link(page, (page.parent / found[2]).resolve())}', body)
    return Template((HERE / "page.html").read_text("utf-8")).substitute(
        title=html.escape(text.partition("\n")[0].lstrip("# ")), top=link(page, README).removesuffix("index.html"),
        contents=contents(page), body=body)


def main(folder: Path, depfile: str | None = None) -> None:
    pages = [README, *sorted(DOCS.rglob("*.md"))]
    copied = [ROOT / "COPYING", ICON, HERE / "manual.css", *sorted(DOCS.rglob("*.png"))]

    shutil.rmtree(folder, ignore_errors=True)
    for source in pages + copied:
        target = folder / place(source)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(render(source).encode() if source in pages else source.read_bytes())
    if depfile:
        # A folder changes when a page is added to it.
        read = {HERE / "page.html", *pages, *copied, *(each.parent for each in pages + copied if DOCS in each.parents)}
        names = (re.sub(r"([ #])", r"\\\1", str(each)).replace("$", "$$") for each in sorted(read))
        Path(depfile).write_text(f"{folder}: {' '.join(names)}\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:3])
