"""An eighteenth-century engraver's signs: hills and trees in profile, towns in plan, all lit from the west."""

import cmath
import math
from random import Random

from geometry import Claims, Line, curve, heading, resample
from inks import BISTRE, CARMINE, GAMBOGE, INDIGO, LAID_PAPER, SEPIA, VERDIGRIS
from sheet import Sheet, blobs, polygons, polylines, stamps

HAIR = 3.2
ROAD_WIDTH = 25


def outlined(sheet: Sheet, path: str, wash: str, strength: float, pen: float = 4) -> None:
    """A shape that hides what is behind it."""
    sheet.fill(path, LAID_PAPER)
    sheet.fill(path, wash, strength)
    sheet.stroke(path, SEPIA, pen, 0.9)


def draw_hill(sheet: Sheet, foot: complex, width: float, rng: Random) -> None:
    height, lean = width * rng.uniform(0.32, 0.46), rng.uniform(-0.09, 0.05)
    knots = [(-0.56, 0), (-0.33, rng.uniform(0.25, 0.45)), (lean - 0.13, 0.86), (lean + 0.02, 1),
             (lean + 0.15, rng.uniform(0.7, 0.85)), (0.33, rng.uniform(0.25, 0.42)), (0.58, 0)]
    skyline = curve([foot + complex(x * width, -y * height) for x, y in knots], 11)
    top = min(range(len(skyline)), key=lambda i: skyline[i].imag)
    body = polygons([skyline + [foot + 0.06j * width]])
    sheet.fill(body, LAID_PAPER)
    sheet.fill(body, BISTRE, 0.22)
    sheet.fill(polygons([skyline[top:] + [foot + width * (0.1 + 0.05j), foot + width * (lean + 0.03) - 0.5j * height]]),
               BISTRE, 0.42)
    shading = []
    for at in skyline[top:-1]:
        drop = (foot - at).imag * rng.uniform(0.6, 0.95) + 8
        shading.append([at, at + drop * (-0.16 + 0.5j), at + drop * (-0.42 + 1j)])
    sheet.stroke(polylines(shading), SEPIA, 2.8, 0.62)
    sheet.stroke(polylines([skyline]), SEPIA, 4.6, 0.85)


def draw_tree(sheet: Sheet, foot: complex, is_fir: bool) -> None:
    sheet.stroke(stamps([foot], "m0-14v14h24"), SEPIA, HAIR, 0.7)
    crown = stamps([foot], "m-17-11 17-47 17 47z" if is_fir
                   else "m-10-13a11 11 0 0 1-5-20a15 15 0 0 1 30 0a11 11 0 0 1-5 20z")
    sheet.fill(crown, "#a9bd85" if is_fir else "#c2cd96")
    sheet.stroke(crown, SEPIA, HAIR, 0.72)
    sheet.stroke(stamps([foot], "m3-42 8 27" if is_fir else "m8-38q7 12-3 20"), SEPIA, 5.5, 0.42)


def draw_village(sheet: Sheet, at: complex) -> None:
    outlined(sheet, stamps([at], "m-34 0v-22l12-12h26v-22l10-30 10 30v56z"), CARMINE, 0.5)
    sheet.stroke(stamps([at], "m-52 0h108m-42-86v-16m-7 6h14"), SEPIA, HAIR, 0.85)


def draw_furrows(sheet: Sheet, middle: complex, grain: complex, rng: Random) -> None:
    """One ploughed field."""
    half = rng.uniform(48, 66)
    rows = [[middle + grain * complex(x, y) for x in (-half, half)] for y in range(-45, 46, 18)]
    sheet.fill(polygons([[*rows[0], *reversed(rows[-1])]]), rng.choice((GAMBOGE, GAMBOGE, VERDIGRIS, BISTRE)), 0.2)
    sheet.stroke(polylines(rows), SEPIA, 2.6, 0.27)


def draw_rivers(sheet: Sheet, courses: list[tuple[Line, float, float]]) -> None:
    """Each course has its width at the source and at the mouth. All banks come first, so that the waters join."""
    def bank(course: Line, first: float, last: float, share: float) -> Line:
        return [at + heading(course, i, 2) * 0.5j * share * (first + (last - first) * i / len(course))
                for i, at in enumerate(course)]

    beds = [polygons([bank(*course, 1) + bank(*course, -1)[::-1]]) for course in courses]
    for (course, _, last), bed in zip(courses, beds):
        sheet.stroke(polylines([course]), INDIGO, last * 2.2, 0.14)
        sheet.stroke(bed, SEPIA, 8 if last > ROAD_WIDTH else 4, 0.85)
    for bed in beds:
        sheet.fill(bed, "#b5cdcb")
    sheet.stroke(polylines(bank(*course, share) for course in courses if course[2] > 40 for share in (0.5, -0.5)),
                 SEPIA, 2.4, 0.4)


def draw_roads(sheet: Sheet, roads: list[Line]) -> None:
    sheet.stroke(polylines(roads), SEPIA, ROAD_WIDTH, 0.85)
    sheet.stroke(polylines(roads), "#eed9a4", ROAD_WIDTH - 8)


def draw_crossing(sheet: Sheet, at: complex, along: complex, bridged: bool) -> None:
    if bridged:
        wall = [-72 + 36j, -52 + 18j, 52 + 18j, 72 + 36j]
        walls = [[at + along * side * corner for corner in wall] for side in (1, -1)]
        sheet.fill(polygons([walls[0][1:3] + walls[1][1:3]]), CARMINE, 0.7)
        sheet.stroke(polylines(walls), SEPIA, 7)
    else:
        sheet.stroke(polylines([[at - along * 26, at + along * 26]]), "#b5cdcb", ROAD_WIDTH + 3, cap="butt")
        sheet.stroke(polylines([[at - along * 26, at + along * 26]]), SEPIA, 7, dashes="0.1 13")


def _trace(middle: complex, radius: float, bastions: int, turn: float) -> Line:
    """Curtain walls, with an arrow-headed bastion at each corner."""
    corners = ((0.82, -0.26), (0.99, -0.22), (1.24, 0), (0.99, 0.22), (0.82, 0.26))
    return [middle + cmath.rect(radius * reach, turn + (k + offset) * math.tau / bastions)
            for k in range(bastions) for reach, offset in corners]


def draw_town(sheet: Sheet, middle: complex, radius: float, bastions: int, roads: list[Line], rng: Random) -> None:
    """With no bastions, it has an old ring wall."""
    turn = rng.uniform(0, math.tau)
    if bastions:
        glacis = [middle + cmath.rect(radius * (1.14 if k % 2 else 1.56), turn + k * math.pi / bastions)
                  for k in range(2 * bastions)]
        outlined(sheet, polygons([glacis]), INDIGO, 0.5, HAIR)
        outlined(sheet, polygons([_trace(middle, radius, bastions, turn)]), CARMINE, 0.55, 6)
        sheet.fill(stamps([middle], f"m{-0.72 * radius:.0f} 0a1 1 0 0 0 {1.44 * radius:.0f} 0"
                                    f"a1 1 0 0 0 {-1.44 * radius:.0f} 0"), LAID_PAPER)
    else:
        wall = [middle + cmath.rect(radius * rng.uniform(0.86, 1.04), turn + k * math.tau / 9) for k in range(9)]
        outlined(sheet, polygons([wall]), CARMINE, 0.14, 6)
        sheet.stroke(stamps(wall), SEPIA, 15)
    streets = Claims()
    streets.claim((at for road in roads for at in resample(road, 8) if abs(at - middle) < radius), 4)
    grain = cmath.rect(1, turn)
    plots = (middle + grain * complex(x, y) * 27 for x in range(-6, 7) for y in range(-6, 7))
    houses = polygons([at + grain * (9 + 9j) * 1j ** k for k in range(4)] for at in plots
                      if abs(at - middle) < radius * (0.62 if bastions else 0.72) and streets.is_free(at, 7))
    sheet.fill(houses, CARMINE, 0.85)
    sheet.stroke(houses, SEPIA, 2, 0.6)


def draw_marsh(sheet: Sheet, tufts: Line, rings: list[Line]) -> None:
    sheet.fill(blobs(rings), INDIGO, 0.16)
    sheet.stroke(stamps(tufts[::2], "m-26 0h52m-40 11h30"), SEPIA, 2.6, 0.5)
    sheet.stroke(stamps(tufts[1::2], "m-22 0h44m-22-3v-22m-7 22-8-16m22 16 8-16"), SEPIA, 2.6, 0.6)
