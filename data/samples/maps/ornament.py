"""What surrounds an engraved map: its graduated border, compass rose, scale and cartouche."""

import cmath
import math

from engraving import HAIR, outlined
from geometry import Line, curve, heading, points
from inks import CARMINE, GAMBOGE, INDIGO, LAID_PAPER, SEPIA, VERDIGRIS
from sheet import Sheet, polygons, polylines, stamps

BORDER = 170


def _box(corner: complex, opposite: complex) -> Line:
    return [corner, complex(opposite.real, corner.imag), opposite, complex(corner.real, opposite.imag)]


def _ring(middle: complex, radius: float) -> Line:
    return [middle + cmath.rect(radius, k * math.tau / 72) for k in range(72)]


def draw_border(sheet: Sheet, size: complex) -> None:
    def inset(depth: float) -> Line:
        return _box(depth * (1 + 1j), size - depth * (1 + 1j))

    sheet.fill(polygons([inset(-10), inset(BORDER)]), LAID_PAPER)
    sheet.fill(polygons([inset(BORDER - 90), inset(BORDER - 30)]), GAMBOGE, 0.45)
    sheet.stroke(polygons([inset(BORDER - 15)]), SEPIA, 14, 0.85, "200 200", "butt")
    sheet.stroke(polygons(inset(BORDER - depth) for depth in (0, 30, 112)), SEPIA, 4.5, 0.9)
    sheet.stroke(polygons([inset(BORDER - 90)]), SEPIA, 14, 0.9)


def draw_compass(sheet: Sheet, middle: complex, radius: float) -> None:
    sheet.fill(polygons([_ring(middle, radius * 0.74), _ring(middle, radius * 0.64)]), GAMBOGE, 0.5)
    sheet.stroke(polygons(_ring(middle, radius * share) for share in (0.64, 0.74, 0.78)), SEPIA, HAIR, 0.85)
    for count, reach, wash in ((16, 0.6, VERDIGRIS), (8, 0.76, CARMINE), (4, 1, SEPIA)):
        for k in range(count):
            ray = cmath.rect(radius * reach, k * math.tau / count)
            for side, strength in ((1j, 0.8), (-1j, 0)):
                outlined(sheet, polygons([[middle, middle + ray, middle + ray * 0.15 * (1 + side)]]), wash, strength,
                         HAIR)
    lily = ("m0 0q-16-50 0-62q-42-50 0-118q42 68 0 118q16 12 0 62"
            "m-12-58q-14-70-56-50q-22 22 4 42q2-34 52 8m24 0q14-70 56-50q22 22-4 42q-2-34-52 8")
    outlined(sheet, stamps([middle - 1j * radius], lily), CARMINE, 0.7)


def draw_scale(sheet: Sheet, start: complex, step: float, count: int, title: str) -> None:
    middle = start + step * count / 2
    outlined(sheet, polygons([_box(start - 130 - 250j, start + step * count + 130 + 110j)]), GAMBOGE, 0.14, 8)
    sheet.stroke(polygons([_box(start - 106 - 226j, start + step * count + 106 + 86j)]), SEPIA, HAIR)
    sheet.text(title, middle - 150j, 92, SEPIA)
    for k in range(count):
        outlined(sheet, polygons([_box(start + k * step, start + (k + 1) * step + 28j)]), SEPIA, 0.8 * (k % 2))
    for k in range(count + 1):
        sheet.text(str(k), start + k * step - 42j, 70, SEPIA, style="normal")


def _curl(at: complex, along: complex, length: float, turn: float) -> Line:
    """A stroke that sets out gently and winds up tight. `turn` is in radians, clockwise."""
    line = [at]
    for i in range(40):
        share = i / 40
        line.append(line[-1] + along * cmath.rect(length / 26 * (1 - 0.72 * share), turn * share ** 2.3))
    return line


def _leaf(spine: Line, width: float, lobes: int = 0) -> Line:
    """A shape that swells about its spine."""
    def half(i: int) -> complex:
        share = i / (len(spine) - 1)
        swell = math.sin(math.pi * share ** 0.7) * (1 - 0.45 * (1 - share * lobes % 1 if lobes else 0))
        return heading(spine, i) * 0.5j * (width * swell + 5)

    return [at + half(i) for i, at in enumerate(spine)] + [at - half(i) for i, at in enumerate(spine)][::-1]


def _draw_trophies(sheet: Sheet, middle: complex, side: int, wash: str) -> None:
    """Colours and pikes, leaning out from behind the frame."""
    def placed(line: Line) -> Line:
        return [middle + complex(at.real * side, at.imag) for at in line]

    for angle, length in ((-48, 1330), (-27, 1420), (-8, 1440)):
        ray = cmath.rect(1, math.radians(angle))
        sheet.stroke(polylines([placed([0, ray * length])]), SEPIA, 11)
        outlined(sheet, polygons([placed([ray * (length + at) for at in (0, 30 + 20j, 120, 30 - 20j)])]), INDIGO, 0.6)
    for angle, colour in ((-27, wash), (-8, GAMBOGE)):
        ray = cmath.rect(1, math.radians(angle))
        folds = [curve([ray * reach + drop for drop in (0, 22 + 100j, -16 + 210j, 20 + 330j)])
                 for reach in range(900, 1401, 100)]
        hem = [fold[-1] + 24j * (i % 2) for i, fold in enumerate(folds)]
        outlined(sheet, polygons([placed(folds[0] + hem + folds[-1][::-1])]), colour, 0.62, 5)
        sheet.stroke(polylines(placed([at + shift for at in fold[3:]]) for fold in folds[1:-1] for shift in (0, 13)),
                     SEPIA, HAIR, 0.5)


def draw_cartouche(sheet: Sheet, middle: complex, lines: list[tuple[str, int, int, str]]) -> None:
    """A rococo frame round lines of lettering, each with its size, its height in the frame and its style."""
    def both(line: Line) -> list[Line]:
        return [[middle + complex(at.real * side, at.imag) for at in line] for side in (1, -1)]

    def carve(spine: Line, width: float, wash: str, lobes: int = 0) -> None:
        for shape, vein in zip(both(_leaf(spine, width, lobes)), both(spine[3:-4])):
            sheet.stroke(polylines([[at + 12 + 12j for at in vein]]), SEPIA, width * 0.7, 0.16)
            outlined(sheet, polygons([shape]).replace("z", ""), wash, 0.66, 5)
            sheet.stroke(polylines([vein]), SEPIA, HAIR, 0.6)

    _draw_trophies(sheet, middle, -1, INDIGO)
    _draw_trophies(sheet, middle, 1, CARMINE)
    edge = curve(points("0,-610 330,-640 640,-560 900,-470 990,-200 950,60 1000,330 820,540 450,580 200,640 0,690"))
    right, left = both(edge)
    outlined(sheet, polygons([right + left[::-1]]), GAMBOGE, 0.6, 7)
    right, left = both([at * 0.94 for at in edge])
    outlined(sheet, polygons([right + left[::-1]]), "#fffaf0", 0.55, 5)
    for i in range(14, len(edge) - 10, 13):
        outward = -1 if i < len(edge) / 2 else 1
        along = heading(edge, i, 3) * cmath.rect(1, -0.55) * (1 if outward < 0 else cmath.rect(1, -2))
        carve(_curl(edge[i], along, 200, 2.6 * outward), 74, VERDIGRIS, 4)
    for at, angle, length, turn in ((560 - 590j, 200, 400, -8), (560 - 590j, 12, 430, -8), (985 - 150j, -95, 300, 8),
                                    (965 - 40j, 88, 400, -8), (620 + 570j, -8, 380, 8), (620 + 570j, 172, 400, -8)):
        carve(_curl(at, cmath.rect(1, math.radians(angle)), length, turn), 66, GAMBOGE)
    for base, way, reach in ((-590j, -1j, 290), (650j, 1j, 170)):
        for k in (4, 3, 2, 1, 0):
            carve(_curl(base, way * cmath.rect(1, 0.33 * k * -way.imag), reach - 14 * k, 0.25 * k * -way.imag),
                  reach / 3.6, CARMINE if k % 2 == 0 else GAMBOGE)
    for words, size, height, style in lines:
        sheet.text(words, middle + 1j * height, size, SEPIA, spacing=size * 0.08 * (style == "normal"), style=style)
