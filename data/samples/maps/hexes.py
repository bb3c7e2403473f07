"""The terrain that a sample's script marks on its hexes, so that the picture and the rules cannot disagree."""

import cmath
import math
import re
from dataclasses import dataclass
from pathlib import Path

from geometry import Line

ACROSS = 40
ORIGIN = 24 + 20j
PITCH = ACROSS * math.sqrt(3) / 2

Hex = tuple[int, int]  # Its column and row, from 1.


def middle(at: Hex) -> complex:
    column, row = at
    return ORIGIN + complex((column - 1) * PITCH, (row - 1 + (column % 2 == 0) / 2) * ACROSS)


def corners(at: Hex) -> Line:
    return [middle(at) + cmath.rect(ACROSS / math.sqrt(3), math.tau * i / 6) for i in range(6)]


def name(at: Hex) -> str:
    column, row = at
    return chr(ord("A") + (column - 1) % 26) * ((column - 1) // 26 + 1) + str(row)


def named(text: str) -> Hex:
    letters = text.rstrip("0123456789")
    return 26 * (len(letters) - 1) + ord(letters[0]) - ord("A") + 1, int(text[len(letters):])


@dataclass(frozen=True)
class Stretch:
    """One word of a script: a hex, a line with the grain, or a block."""

    terrain: str
    first: Hex
    last: Hex
    block: bool

    def hexes(self) -> list[Hex]:
        (left, top), (right, bottom) = self.first, self.last
        if self.block or left == right:
            return [(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]
        start, step = middle(self.first), (middle(self.last) - middle(self.first)) / (right - left)
        return [(column, round(((start + step * (column - left)) - middle((column, 0))).imag / ACROSS))
                for column in range(left, right + 1)]


def read(script: Path) -> list[Stretch]:
    """In the order marked, so a later one lies over an earlier."""
    text = script.read_text(encoding="utf-8").replace("\\\n", " ")
    return [Stretch(terrain, named(ends[0]), named(ends[-1]), ":" in word)
            for terrain, words in re.findall(r"^upfront\.mark terrain='?(.+?)'? hexes='(.+)'$", text, re.MULTILINE)
            for word in words.split() for ends in [re.split("[-:]", word)]]
