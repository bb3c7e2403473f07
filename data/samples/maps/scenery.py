"""What the maps that are seen from close above have in common."""

import cmath
import math
from random import Random

from geometry import Line, any_heading
from sheet import Sheet, blobs, stamps

SUN = 1 + 1j  # The way that shadows fall.
SHADOW = "#39452f"
CROWNS = (("#6f9460", "#8fb175"), ("#7c9f63", "#9fbd7c"), ("#648a62", "#84a878"), ("#8aa362", "#abc082"))


def patch(middle: complex, radii: complex, rng: Random, rough: float = 0.1) -> Line:
    """An oval with an uneven edge."""
    spokes = [cmath.rect(1 + rng.uniform(-rough, rough), math.tau * i / 13) for i in range(13)]
    return [middle + complex(spoke.real * radii.real, spoke.imag * radii.imag) for spoke in spokes]


def moved(line: Line, by: complex) -> Line:
    return [at + by for at in line]


def oblong(middle: complex, size: complex, along: complex = 1) -> Line:
    return [middle + along * complex(size.real * x, size.imag * y) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def draw_crowns(sheet: Sheet, trees: list[tuple[complex, float]], rng: Random) -> None:
    for at, radius in trees:
        sheet.stroke(stamps([at + SUN * radius * 0.33]), SHADOW, 2 * radius, 0.22)
    for at, radius in trees:
        dark, light = rng.choice(CROWNS)
        lobes = [cmath.rect(radius * (1.22 if i % 2 else 0.84) * rng.uniform(0.9, 1.1), math.tau * i / 16)
                 for i in range(16)]
        sheet.fill(blobs([moved(lobes, at)]), dark)
        sheet.fill(blobs([[at + lobe * 0.68j - SUN * radius * 0.16 for lobe in lobes]]), light)
        if radius > 3:
            sheet.stroke(stamps(at - SUN * radius * 0.27 + any_heading(rng) * radius * 0.25 for _ in range(3)),
                         "#d3e0a6", radius * 0.26, 0.45)
