"""Quantities that vary over the sheet, such as height, and the contours traced through them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random
from typing import Any

from geometry import Line, edges

# Cells beyond each edge of the sheet, so that outlines close out of sight.
MARGIN = 4


def _box_blur(row: list[float], radius: int) -> list[float]:
    sums = [0.0, *accumulate(row[radius:0:-1] + row + row[-2:-radius - 2:-1])]
    span = 2 * radius + 1
    return [(b - a) / span for a, b in zip(sums, sums[span:])]


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    cell: float
    values: list[float]

    @staticmethod
    def covering(size: complex, cell: float) -> "Grid":
        columns, rows = (math.ceil(side / cell) + 2 * MARGIN + 1 for side in (size.real, size.imag))
        return Grid(columns, rows, cell, [0.0] * (columns * rows))

    def holding(self, values: Iterable[float]) -> "Grid":
        return replace(self, values=list(values))

    def mix(self, formula: Callable[..., Any], *others: "Grid") -> "Grid":
        """Apply a formula, cell by cell, to this grid's values and the others'."""
        return self.holding(map(formula, self.values, *(other.values for other in others)))

    def place(self, index: int) -> complex:
        return complex(index % self.columns - MARGIN, index // self.columns - MARGIN) * self.cell

    def index(self, at: complex) -> int:
        column = min(max(round(at.real / self.cell) + MARGIN, 0), self.columns - 1)
        row = min(max(round(at.imag / self.cell) + MARGIN, 0), self.rows - 1)
        return row * self.columns + column

    def at(self, at: complex) -> float:
        return self.values[self.index(at)]

    def rim(self) -> list[int]:
        count, width = len(self.values), self.columns
        return [*range(width), *range(count - width, count), *range(0, count, width), *range(width - 1, count, width)]

    def blurred(self, metres: float, passes: int = 3) -> "Grid":
        radius = max(1, round(metres / self.cell))
        values = self.values
        # Each round writes its result transposed, so the second runs down the columns.
        for stride in (self.columns, self.rows):
            lines = [values[start::stride] for start in range(stride)]
            for _ in range(passes):
                lines = [_box_blur(line, radius) for line in lines]
            values = [value for line in lines for value in line]
        return self.holding(values)

    def noise(self, rng: Random, metres: float) -> "Grid":
        """Smooth noise with a standard deviation of one."""
        smooth = self.holding(rng.random() - 0.5 for _ in self.values).blurred(metres).values
        mean = math.fsum(smooth) / len(smooth)
        deviation = math.sqrt(math.fsum((value - mean) ** 2 for value in smooth) / len(smooth))
        return self.holding((value - mean) / deviation for value in smooth)

    def patches(self, discs: Iterable[tuple[complex, float]]) -> "Grid":
        """One at the centre of each disc, falling to zero at twice its radius."""
        values = [0.0] * len(self.values)
        for middle, radius in discs:
            first, last = (self.index(middle + side * radius * (2 + 2j)) for side in (-1, 1))
            for start in range(first, last + 1, self.columns):
                for i in range(start, start + (last - first) % self.columns + 1):
                    values[i] = max(values[i], 1 - abs(self.place(i) - middle) / (2 * radius))
        return self.holding(values)

    def warped(self, east: "Grid", south: "Grid", metres: float) -> "Grid":
        """Push the values about by two noises, which turns discs into natural shapes."""
        return self.holding(self.at(self.place(i) + complex(x, y) * metres)
                            for i, (x, y) in enumerate(zip(east.values, south.values))).blurred(0, passes=1)

    def inside(self, polygon: Line) -> "Grid":
        """One inside a polygon and minus one outside."""
        values = [-1.0] * len(self.values)
        sides = list(edges(polygon))
        for row in range(self.rows):
            y = (row - MARGIN) * self.cell
            cuts = sorted(a.real + (b - a).real * (y - a.imag) / (b - a).imag
                          for a, b in sides if (a.imag < y) != (b.imag < y))
            for west, east in zip(cuts[::2], cuts[1::2]):
                for column in range(math.ceil(west / self.cell), math.ceil(east / self.cell)):
                    values[row * self.columns + column + MARGIN] = 1.0
        return self.holding(values)

    def nearest(self, seeds: Iterable[tuple[complex, float]]) -> tuple["Grid", "Grid"]:
        """The distance to the nearest seed, and the value which that seed carries."""
        count, width = len(self.values), self.columns
        places = [self.place(i) for i in range(count)]
        owners, distances, carried = [1e9 + 0j] * count, [1e8] * count, [0.0] * count
        for at, value in seeds:
            i = self.index(at)
            if abs(at - places[i]) < distances[i]:
                owners[i], distances[i], carried[i] = at, abs(at - places[i]), value
        for order, steps in ((range(width + 1, count), (-1, -width - 1, -width, -width + 1)),
                             (range(count - width - 2, -1, -1), (1, width + 1, width, width - 1))):
            for i in order:
                here = places[i]
                for step in steps:
                    distance = abs(owners[i + step] - here)
                    if distance < distances[i]:
                        owners[i], distances[i], carried[i] = owners[i + step], distance, carried[i + step]
        return self.holding(distances), self.holding(carried)

    def distance_to(self, lines: Iterable[Line]) -> "Grid":
        return self.nearest((at, 0.0) for line in lines for at in line)[0]

    def contours(self, level: float) -> list[Line]:
        """Closed rings round the ground above a level, by marching squares."""
        values, width = self.values[:], self.columns
        for i in self.rim():
            values[i] = min(values[i], level - 1e-3)
        high = [value > level for value in values]
        following: dict[tuple[int, int], tuple[int, int]] = {}
        for i, (a, b, c, d) in enumerate(zip(high, high[1:], high[width + 1:], high[width:])):
            if a == b == c == d:
                continue
            corners = (i, i + 1, i + width + 1, i + width, i)
            cuts = [(p, q) for p, q in zip(corners, corners[1:]) if high[p] != high[q]]
            for (p, q), (r, s) in zip(cuts, cuts[1:] + cuts[:1]):
                if high[p]:
                    following[p, q] = (s, r)
        rings = []
        for cut in list(following):
            ring = []
            while cut in following:
                p, q = cut
                share = (level - values[p]) / (values[q] - values[p])
                ring.append(self.place(p) * (1 - share) + self.place(q) * share)
                cut = following.pop(cut)
            if len(ring) > 7:
                rings.append(ring)
        return rings
