"""Lines and polygons. A point is a complex number: metres east, plus metres south times j."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

Line = list[complex]


def points(text: str) -> Line:
    """Parse "x,y x,y ..."."""
    return [complex(*map(float, pair.split(","))) for pair in text.split()]


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def dot(a: complex, b: complex) -> float:
    return (a * b.conjugate()).real


def ramp(value: float, start: float, end: float) -> float:
    """Ease from 0 at start to 1 at end."""
    t = min(1.0, max(0.0, (value - start) / (end - start)))
    return t * t * (3 - 2 * t)


def any_heading(rng: Random) -> complex:
    return cmath.rect(1, rng.uniform(0, math.tau))


def heading(line: Line, index: int, reach: int = 1) -> complex:
    return unit(line[min(index + reach, len(line) - 1)] - line[max(index - reach, 0)])


def edges(polygon: Line) -> Iterator[tuple[complex, complex]]:
    return zip(polygon, polygon[1:] + polygon[:1])


def centre(polygon: Line) -> complex:
    return sum(polygon) / len(polygon)


def area(polygon: Line) -> float:
    """Positive for a polygon that runs clockwise on the sheet."""
    return sum((a.conjugate() * b).imag for a, b in edges(polygon)) / 2


def resample(line: Line, step: float) -> Line:
    """Space points evenly along a line, keeping both ends."""
    result = [line[0]]
    ahead = step
    for a, b in zip(line, line[1:]):
        length = abs(b - a)
        while ahead < length:
            result.append(a + (b - a) * ahead / length)
            ahead += step
        ahead -= length
    return result + [line[-1]]


def curve(knots: Line, step: float = 15) -> Line:
    """A smooth line through every knot, closed if the first is also the last."""
    tangents = [heading(knots, i) for i in range(len(knots))]
    if knots[0] == knots[-1]:
        tangents[0] = tangents[-1] = unit(knots[1] - knots[-2])
    line = []
    for a, b, leave, arrive in zip(knots, knots[1:], tangents, tangents[1:]):
        pull = abs(b - a) / 3
        for t in (i / 16 for i in range(16)):
            s = 1 - t
            line.append(s**3 * a + 3 * s * t * (s * (a + leave * pull) + t * (b - arrive * pull)) + t**3 * b)
    return resample(line + [knots[-1]], step)


def wander(knots: Line, rng: Random, stride: float, sway: float) -> Line:
    """A curve through every knot that strays sideways between them, about once a stride."""
    course = [knots[0]]
    for a, b in zip(knots, knots[1:]):
        count = max(1, round(abs(b - a) / stride))
        course += [a + (b - a) * i / count + unit(b - a) * 1j * rng.uniform(-sway, sway) for i in range(1, count)]
        course.append(b)
    return curve(course)


def clip(polygon: Line, origin: complex, normal: complex) -> Line:
    """The part of a convex polygon behind the line through origin."""
    result = []
    for a, b in edges(polygon):
        da, db = dot(a - origin, normal), dot(b - origin, normal)
        if da <= 0:
            result.append(a)
        if da * db < 0:
            result.append(a + (b - a) * da / (da - db))
    return result


def scatter(size: complex, spacing: float, rng: Random, jitter: float = 0.33) -> Iterator[complex]:
    """Points all over a sheet, even but not regular."""
    for row in range(int(size.imag / spacing) + 2):
        for column in range(int(size.real / spacing) + 2):
            nudge = complex(rng.uniform(-jitter, jitter), rng.uniform(-jitter, jitter))
            yield (complex(column - row % 2 / 2, row) + nudge) * spacing


class Claims:
    """Discs of ground already drawn on, so that symbols keep off each other."""

    BUCKET = 80

    def __init__(self) -> None:
        self._discs: defaultdict[tuple[int, int], list[tuple[complex, float]]] = defaultdict(list)

    def _buckets(self, at: complex, radius: float) -> Iterator[tuple[int, int]]:
        for x in range(int((at.real - radius) // self.BUCKET), int((at.real + radius) // self.BUCKET) + 1):
            for y in range(int((at.imag - radius) // self.BUCKET), int((at.imag + radius) // self.BUCKET) + 1):
                yield x, y

    def claim(self, places: Iterable[complex], radius: float) -> None:
        for at in places:
            for bucket in self._buckets(at, radius):
                self._discs[bucket].append((at, radius))

    def is_free(self, at: complex, radius: float) -> bool:
        return all(abs(at - other) >= radius + reach
                   for bucket in self._buckets(at, radius) for other, reach in self._discs.get(bucket, ()))
