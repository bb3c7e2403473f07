"""Prints every C and GtkBuilder file, so that no list of translatable files has to be kept up."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

for pattern in ("src/**/*.[ch]", "ui/**/*.ui"):
    for path in sorted(ROOT.glob(pattern)):
        print(path.relative_to(ROOT))
