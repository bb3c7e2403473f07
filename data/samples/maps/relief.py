"""Hill shading, contours and spot heights."""

import math

import inks
from geometry import Claims, Line, heading, ramp, resample
from sheet import Sheet, blobs, rounded, stamps
from terrain import Terrain

INTERVAL = 10
INDEX_INTERVAL = 50


def draw_shading(sheet: Sheet, terrain: Terrain) -> None:
    """Paper that warms with height, lit from the north-west."""
    ground = terrain.height.blurred(0, passes=1)
    heights, diagonal = ground.values, ground.columns + 1
    rgb = bytearray()
    for i, height in enumerate(heights):
        fall = heights[max(i - diagonal, 0)] - heights[min(i + diagonal, len(heights) - 1)]
        shade = math.tanh(3.8 * fall / ground.cell)
        high, low = ramp(height, 95, 215), ramp(height, 80, 25)
        paper = (249 - 2 * high - 9 * low, 243 - 15 * high - low, 221 - 29 * high - 3 * low)
        depths = (36, 36, 27) if shade > 0 else (6, 9, 16)
        rgb.extend(min(255, round(tone - shade * depth)) for tone, depth in zip(paper, depths))
    sheet.image(ground, bytes(rgb))


def _figure_contour(sheet: Sheet, terrain: Terrain, ring: Line, level: int, claims: Claims) -> str:
    """Letter a contour where it runs straight and clear. Returns the line, broken for the figures."""
    line = resample(ring + ring[:2], 25)
    pieces, start, last = [], 0, -80
    for i in range(8, len(line) - 8):
        along = heading(line, i, 4)
        uphill = terrain.height.at(line[i] - 60j * along) > level
        along = along if uphill else -along
        if (i - last > 130 and along.real > 0.4 and abs(line[i + 4] - line[i - 4]) > 196
                and terrain.inland.at(line[i]) > 250 and claims.is_free(line[i], 90)):
            sheet.text(str(level), line[i], 66, inks.DARK_BROWN, along)
            claims.claim([line[i]], 55)
            pieces.append(line[start:i - 1])
            start, last = i + 2, i
    return "".join(map(rounded, pieces + [line[start:]])) if pieces else blobs([ring])


def draw_contours(sheet: Sheet, terrain: Terrain, claims: Claims) -> None:
    for level in range(INTERVAL, int(max(terrain.height.values)), INTERVAL):
        rings = terrain.height.contours(level)
        if level % INDEX_INTERVAL:
            sheet.stroke(blobs(rings), inks.BROWN, 4.4, 0.66)
        else:
            path = "".join(_figure_contour(sheet, terrain, ring, level, claims) for ring in rings)
            sheet.stroke(path, inks.BROWN, 8.5, 0.78)


def draw_spot_heights(sheet: Sheet, terrain: Terrain, claims: Claims) -> None:
    """A triangulation point on each planned hill, and a dot on other summits."""
    ground, size = terrain.height, terrain.plan.size
    marked = [hill.at for hill in terrain.plan.hills]
    for hill in terrain.plan.hills:
        sheet.stroke(stamps([hill.at], "m0-34 30 51h-60z"), inks.BLACK, 5)
        sheet.text(f"{hill.height:.0f}", hill.at + 125, 92, inks.BLACK)
        claims.claim([hill.at, hill.at + 90, hill.at + 160], 55)
    steps = (1, -1, ground.columns, -ground.columns)
    for i in sorted(range(len(ground.values)), key=lambda i: -ground.values[i]):
        height = ground.values[i]
        if height < terrain.plan.upland * 0.6:
            break
        at = ground.place(i)
        if (300 < at.real < size.real - 300 and 300 < at.imag < size.imag - 300
                and all(height > ground.values[i + step] for step in steps)
                and all(abs(at - other) > 1200 for other in marked) and claims.is_free(at + 60, 100)):
            marked.append(at)
            sheet.text(f"{height:.0f}", at + 80, 74, inks.BLACK)
            claims.claim([at, at + 60, at + 110], 40)
    sheet.stroke(stamps(marked), inks.BLACK, 14)
