"""Kessler Station: a six-foot gaming table seen from above, at ten metres to the inch."""

import cmath
import math
from random import Random

import inks
from geometry import Claims, any_heading, curve, heading, points, resample, scatter
from scenery import SHADOW, SUN, draw_crowns, moved, oblong, patch
from sheet import Sheet, blobs, polygons, polylines, stamps

SIZE = 720 + 480j
INCH = 10
PIXELS_PER_METRE = 4
RULER = 9  # The width of the band that carries the inch marks.

GRASS = "#cfd5a4"
EARTH = "#c3aa7c"
TRACK = "#e9dcb4"
CONCRETE = "#dedbcb"

ROAD = curve(points("-10,262 90,248 200,240 300,249 372,252 450,250 520,245 580,244 650,252 730,244"), 3)
LANES = [curve(points(course), 3) for course in ("228,241 231,256 230,272", "612,248 618,300 640,345 618,392")]
STREAM = curve(points("338,-10 332,50 345,105 338,165 362,212 372,252 384,300 408,345 412,410 436,490"), 3)
WOODS = [(170 + 90j, 78 + 58j), (300 + 400j, 72 + 32j), (640 + 70j, 56 + 46j), (62 + 408j, 34 + 26j)]
SCRUB = [(392 + 150j, 38 + 36j), (120 + 318j, 36 + 20j), (452 + 62j, 30 + 20j)]
HILLS = [(610 + 402j, 88 + 54j, 3), (62 + 182j, 52 + 34j, 2)]
TRENCHES = [points("500,170 520,230"), points("515,290 500,350")]
BUNKER = 545 + 258j
FIELDS = [points("150,262 212,256 214,306 172,312"), points("252,258 330,266 334,318 256,308")]

# Each is a middle, a size, a heading in degrees and the colour of its roof.
BUILDINGS = [(590 + 222j, 34 + 16j, 6, "#aeb8bc"), (630 + 228j, 22 + 20j, 6, "#bf8f74"),
             (588 + 276j, 20 + 28j, 4, "#aeb8bc"), (640 + 280j, 28 + 14j, -6, "#9fb0b4"),
             (220 + 280j, 11 + 20j, -3, "#bf8f74"), (240 + 287j, 17 + 11j, 4, "#b5aa92")]
TANKS = points("662,222 662,236 592,304")

NAMES = [("Tarn Wood", 170 + 163j, inks.DARK_GREEN), ("Long Copse", 300 + 447j, inks.DARK_GREEN),
         ("Marrow Wood", 640 + 130j, inks.DARK_GREEN), ("Hill 61", 606 + 408j, inks.DARK_BROWN),
         ("The Knoll", 62 + 182j, inks.DARK_BROWN), ("Kessler Station", 616 + 192j, inks.BLACK),
         ("Osk Farm", 232 + 326j, inks.BLACK), ("The Scrub", 398 + 197j, inks.DARK_GREEN)]


def _within(at: complex, middle: complex, radii: complex) -> bool:
    return abs(complex((at - middle).real / radii.real, (at - middle).imag / radii.imag)) < 1


def _draw_ground(sheet: Sheet, rng: Random) -> None:
    sheet.fill(polygons([oblong(SIZE / 2, SIZE)]), GRASS)
    for at in scatter(SIZE, 44, rng, 0.5):
        radii = complex(rng.uniform(22, 56), rng.uniform(16, 36))
        sheet.fill(blobs([patch(at, radii, rng, 0.3)]), rng.choice(("#b9c98e", "#e2dfb0", "#c2cf9b", "#dcd6a2")), 0.2)
    for colour in ("#9db178", "#ebe9c4"):
        sheet.stroke(stamps(scatter(SIZE, 8, rng, 0.5)), colour, 0.6, 0.6)
    sheet.stroke(stamps(scatter(SIZE, 24, rng, 0.5), "l-.8-1.4m1.5 1.4v-1.9m.7 1.9l.8-1.4"), "#8da368", 0.3, 0.8)


def _draw_hills(sheet: Sheet, rng: Random) -> None:
    """In steps, as they are cut for a table."""
    for middle, radii, steps in HILLS:
        for step, colour in zip(range(steps), ("#d6d5a0", "#ded7a4", "#e7dcae")):
            edge = patch(middle - step * (3 - 2j), radii * (1 - 0.29 * step), rng)
            for reach in (1, 2, 3.2):
                sheet.fill(blobs([moved(edge, SUN * reach)]), SHADOW, 0.08)
            sheet.fill(blobs([moved(edge, -SUN * 0.8)]), inks.WHITE, 0.55)
            sheet.fill(blobs([edge]), colour)
            sheet.stroke(blobs([edge]), inks.BROWN, 0.4, 0.7)
        sheet.stroke(stamps(at for at in scatter(SIZE, 7, rng, 0.5) if _within(at, middle, radii * 0.85)),
                     "#b3ab78", 0.6, 0.6)


def _draw_fields(sheet: Sheet, rng: Random) -> None:
    for (a, b, c, d), colour in zip(FIELDS, ("#e6d796", "#cdbf8e")):
        sheet.fill(polygons([[a, b, c, d]]), colour)
        sheet.stroke(polylines([a + (b - a) * i / 26, d + (c - d) * i / 26] for i in range(1, 26)), inks.DARK_BROWN,
                     0.45, 0.3)
        draw_crowns(sheet, [(at + any_heading(rng) * 0.5, rng.uniform(1.5, 2.3))
                            for at in resample([a, d, c], 2.8)], rng)


def _draw_ways(sheet: Sheet, rng: Random) -> None:
    stream = polylines([STREAM])
    for colour, width, opacity in (("#a9c08c", 22, 0.45), ("#d8cba0", 12, 1), ("#7fa9bf", 8, 1), ("#a6cbdc", 6.8, 1),
                                   ("#bcdae6", 3.4, 1)):
        sheet.stroke(stream, colour, width, opacity)
    sheet.stroke(stream, inks.WHITE, 0.35, 0.8, "5 9 2 13")
    banks = [at + heading(STREAM, i) * rng.choice((1j, -1j)) * rng.uniform(4, 6) for i, at in enumerate(STREAM)]
    sheet.stroke(stamps(rng.sample(banks, 70)), "#a59f8c", 1.3)

    for colour, extra in ((EARTH, 1.4), (TRACK, 0)):
        sheet.stroke(polylines(LANES), colour, 4.5 + extra)
        sheet.stroke(polylines([ROAD]), colour, 10 + extra)
    ruts = [[at + heading(ROAD, i) * side for i, at in enumerate(ROAD)] for side in (2j, -2j)]
    sheet.stroke(polylines(ruts), EARTH, 0.7, 0.55, "34 3 12 5")

    deck = oblong(372 + 252j, 22 + 12j)
    sheet.fill(polygons([moved(deck, SUN * 1.3)]), SHADOW, 0.3)
    sheet.fill(polygons([deck]), CONCRETE)
    sheet.stroke(polylines([deck[:2], deck[2:]]), "#7d7a70", 1.3, cap="square")


def _draw_growth(sheet: Sheet, claims: Claims, rng: Random) -> None:
    """Woods and scrub stand on bases, whose edges say who is in cover."""
    for areas, floor, spacing, least, most in ((SCRUB, "#c3c58d", 7.5, 1.4, 2.7), (WOODS, "#a2b67e", 10, 4.6, 7.2)):
        for middle, radii in areas:
            base = blobs([patch(middle, radii * 1.04, rng, 0.06)])
            sheet.fill(base, floor)
            sheet.stroke(base, inks.DARK_GREEN, 0.45, 0.6, "none" if areas is WOODS else "2 2")
            places = (at + middle - radii for at in scatter(2 * radii, spacing, rng, 0.4))
            draw_crowns(sheet, [(at, rng.uniform(least, most)) for at in places
                                if _within(at, middle, radii - most * (0.9 + 0.9j)) and rng.random() < 0.9], rng)
            claims.claim([middle], radii.real + 6)
    strays = [at for at in scatter(SIZE, 62, rng, 0.5) if claims.is_free(at, 7)]
    draw_crowns(sheet, [(at, rng.uniform(2, 4.6)) for at in strays[::2]], rng)
    for at in strays[1::2]:
        for _ in range(3):
            rock = patch(at + any_heading(rng) * 2.4, rng.uniform(0.9, 2) * (1 + 0.8j), rng, 0.25)[::2]
            sheet.fill(polygons([moved(rock, SUN * 0.6)]), SHADOW, 0.25)
            sheet.fill(polygons([rock]), rng.choice(("#b9b6a6", "#cbc8b8")))


def _draw_works(sheet: Sheet, rng: Random) -> None:
    for start, end in TRENCHES:
        front = (end - start) / abs(end - start) * 1j
        bays = [at + front * (2.2 if i // 2 % 2 else -2.2) for i, at in enumerate(resample([start, end], 5.3))]
        sheet.stroke(polylines([[start, end]]), EARTH, 21, 0.4)
        sheet.stroke(polylines([bays]), EARTH, 11)
        sheet.stroke(polylines([moved(bays, front * 3.4)]), "#8d7b58", 2.3, 1, "2 .5", "butt")
        sheet.stroke(polylines([moved(bays, front * 3.4)]), "#e4d6ab", 1.5, 1, "2 .5", "butt")
        sheet.stroke(polylines([bays]), "#5f4f3a", 3.8)
        sheet.stroke(polylines([bays]), "#97805c", 1.6, 1, ".6 .6", "butt")
        wire = [start + front * 20, end + front * 20]
        sheet.stroke(polylines([wire]), "#6b6a64", 0.25)
        sheet.stroke(stamps(resample(wire, 4), "m-.9-.9l1.8 1.8m0-1.8l-1.8 1.8"), "#55544f", 0.35)

    walls = [BUNKER + cmath.rect(8, math.tau * (i + 0.5) / 6 + math.tau / 12) for i in range(6)]
    sheet.fill(blobs([patch(BUNKER, 12 + 11j, rng)]), EARTH, 0.8)
    sheet.fill(polygons([moved(walls, SUN * 1.5)]), SHADOW, 0.3)
    sheet.fill(polygons([walls]), "#a9a89c")
    sheet.fill(polygons([[BUNKER + (at - BUNKER) * 0.7 for at in walls]]), "#cfcdbf")
    sheet.stroke(polygons([walls]), "#66655d", 0.4)
    sheet.stroke(polylines([BUNKER + (a * 0.7 + b * 0.3 - BUNKER) * 0.86, BUNKER + (a * 0.3 + b * 0.7 - BUNKER) * 0.86]
                           for a, b in zip(walls[1:3], walls[2:4])), inks.BLACK, 0.8)

    for at in points("462,196 448,296 474,322 426,228"):
        radius = rng.uniform(3.5, 5.5)
        sheet.fill(blobs([patch(at, radius * (1.7 + 1.7j), rng, 0.3)]), EARTH, 0.55)
        sheet.stroke(stamps([at]), "#8d7b58", 2 * radius)
        sheet.stroke(stamps([at + SUN * 0.6]), "#ad9870", 1.55 * radius)


def _draw_buildings(sheet: Sheet) -> None:
    for middle, size, degrees, colour in BUILDINGS:
        a, b, c, d = corners = oblong(middle, size, cmath.rect(1, math.radians(degrees)))
        if size.imag > size.real:
            b, d = d, b
        ridge = [(a + d) / 2, (b + c) / 2]
        sheet.fill(polygons([moved(corners, SUN * 2.2)]), SHADOW, 0.28)
        sheet.fill(polygons([corners]), colour)
        sheet.fill(polygons([[a, b, *reversed(ridge)]]), inks.WHITE, 0.3)
        sheet.stroke(polylines([at, at + d - a] for at in resample([a, b], 2)), inks.BUILDING, 0.2, 0.3)
        sheet.stroke(polygons([corners]) + polylines([ridge]), inks.BUILDING, 0.45, 0.85)
    for at in TANKS:
        sheet.stroke(stamps([at + SUN * 1.8]), SHADOW, 11, 0.28)
        for colour, width in ((inks.BUILDING, 11), ("#d9dcd8", 10.2), ("#f0f1ea", 6.5), ("#8b9092", 1.6)):
            sheet.stroke(stamps([at]), colour, width)


def _draw_rulers(sheet: Sheet) -> None:
    inner = polygons([oblong(SIZE / 2, SIZE - RULER * (2 + 2j))])
    sheet.fill(polygons([oblong(SIZE / 2, SIZE)]) + inner, inks.PAPER)
    sheet.stroke(inner, inks.BLACK, 0.5)
    width, height = SIZE.real, SIZE.imag
    for corner, along, inward, length in ((0j, 1, 1j, width), (height * 1j, 1, -1j, width), (0j, 1j, 1, height),
                                          (width + 0j, 1j, -1, height)):
        for inch in range(1, int(length) // INCH):
            foot = corner + along * inch * INCH + inward * RULER
            numbered = inch % 6 == 0
            sheet.stroke(polylines([[foot, foot - inward * (2.2 if numbered else 3.6 if inch % 3 == 0 else 2.2)]]),
                         inks.BLACK, 0.7 if numbered else 0.35, cap="butt")
            if numbered:
                sheet.text(str(inch), foot - inward * 5.6, 7, inks.BLACK, style="normal")
    feet = [complex(x, y) * INCH for x in range(12, 72, 12) for y in range(12, 48, 12)]
    sheet.stroke(stamps(feet, "m-2 0h4m-2-2v4"), inks.BLACK, 0.3, 0.5)


def draw() -> str:
    rng = Random(61)
    sheet = Sheet(SIZE, PIXELS_PER_METRE)
    claims = Claims()
    for line in (ROAD, STREAM, *LANES):
        claims.claim(line, 8)
    claims.claim(points("615,255 500,200 500,320 450,260 190,285 290,288"), 62)
    claims.claim((at + offset for _, at, _ in NAMES for offset in (-22, 0, 22)), 12)

    _draw_ground(sheet, rng)
    _draw_hills(sheet, rng)
    yard = blobs([patch(618 + 256j, 62 + 60j, rng, 0.05)])
    sheet.fill(yard + blobs([patch(232 + 282j, 21 + 21j, rng)]), "#dfd7b6", 0.9)
    _draw_fields(sheet, rng)
    _draw_ways(sheet, rng)
    _draw_growth(sheet, claims, rng)
    _draw_works(sheet, rng)
    _draw_buildings(sheet)
    for name, at, colour in NAMES:
        sheet.text(name, at, 10, colour, spacing=0.6)
    _draw_rulers(sheet)
    return sheet.svg()
