"""The duchy of Marenburg, invented, as it might have been engraved and tinted in 1757. The unit is ten metres."""

import cmath
import math
from pathlib import Path
from random import Random

import engraving
import ornament
from geometry import Claims, Line, any_heading, curve, heading, points, ramp, resample, scatter, wander
from grid import Grid
from inks import GAMBOGE, ROSE, SEPIA, VERDIGRIS
from plan import Name
from sheet import Sheet, blobs, polylines, stamps
from traced import Traced

SCRIPT = Path(__file__).parents[1] / "piquet.script"
METRES_PER_UNIT = 10
PIXELS_PER_UNIT = 0.225
SIZE = 10240 + 7168j
CARTOUCHE, COMPASS, SCALE = 1850 + 6020j, 9480 + 1620j, 6500 + 6780j

TITLE = [("A New and Exact Map of the", 118, -380, "italic"), ("DUCHY of", 150, -205, "normal"),
         ("MARENBURG", 226, 0, "normal"), ("with its Post Roads, Bridges & Fords,", 100, 190, "italic"),
         ("survey’d for the Use of the Armies", 100, 310, "italic"), ("MDCCLVII", 96, 460, "normal")]
FORTRESSES = {"Marenburg": (150, 7), "Aldersheim": (112, 5), "Tessau": (112, 5)}
TOWN = (92, 0)
RIVER_WIDTHS = [(44.0, 78.0), (24.0, 46.0)]
BROOKS = ["2700,700 3300,950 3800,850 4230,800", "2950,3950 3500,4350 4000,4150 4960,4400",
          "6700,2150 6200,1950 5400,2050 4780,2000", "7600,6500 6800,6250 6100,6400 5400,6300",
          "8800,4100 8500,4450 7800,4400 7300,4600", "6700,600 5900,800 5100,600 4300,500"]
RIDGES = ["500,900 1300,600 2300,520 3000,560", "6000,480 7000,700 8100,560", "2950,2850 3250,2650",
          "6150,2450 6600,2150", "8500,4350 8950,4050", "3900,6500 4700,6450", "7100,5300 7500,5350",
          "500,4550 1000,4700 1700,4750", "8700,6550 9700,6650", "8200,2450 8700,2550"]
WOODS = [(1750 + 2250j, 480), (2150 + 2050j, 330), (3600 + 4450j, 420), (3250 + 4550j, 260), (5200 + 1100j, 340),
         (7450 + 4300j, 400), (7800 + 4450j, 260), (6100 + 5000j, 380), (4250 + 2650j, 300), (9750 + 4900j, 330),
         (600 + 1800j, 330), (6700 + 1000j, 260), (7700 + 2450j, 300), (7700 + 6350j, 300), (4900 + 5150j, 260),
         (1850 + 3700j, 240), (3650 + 1050j, 280)]
MARSHES = [(5500 + 4350j, 300), (5050 + 2500j, 260)]
# West to east, each with the washes on its two sides.
FRONTIERS = [("2500,100 2750,1100 2500,2100 2850,3300 2750,4200 3350,5200 3650,6100 3500,7100", VERDIGRIS, GAMBOGE),
             ("8450,100 8350,1200 7950,2000 7600,3000 7900,4000 7650,5000 8050,6000 8250,7100", GAMBOGE, ROSE)]
REALMS = [Name("ALDERMARK", 920 + 4290j, SEPIA, 150, 0), Name("TESSARY", 8880 + 3720j, SEPIA, 150, 0)]
NAMES = [Name("Maren Fl.", 4720 + 1230j, SEPIA, 115, 52), Name("Maren Fl.", 5480 + 4880j, SEPIA, 115, 48),
         Name("Issel Fl.", 6120 + 4060j, SEPIA, 105, 30), Name("The King’s Chace", 1850 + 2230j, SEPIA, 110),
         Name("Wolf Wood", 3550 + 4560j, SEPIA, 105), Name("Boar Forest", 7480 + 4230j, SEPIA, 105),
         Name("The Cold Hills", 1450 + 1010j, SEPIA, 115, -8), Name("Hollen Heights", 7400 + 1020j, SEPIA, 115),
         Name("Heron Moss", 5560 + 4400j, SEPIA, 90), Name("Ford", 4620 + 1840j, SEPIA, 85),
         Name("Ford", 8230 + 4860j, SEPIA, 85)]


def _draw_paper(sheet: Sheet, grid: Grid, rng: Random) -> None:
    """Mottled, and browner toward the edges."""
    rgb = bytearray()
    for i, (broad, fine) in enumerate(zip(grid.noise(rng, 500).values, grid.noise(rng, 60).values)):
        at = grid.place(i)
        rim = min(at.real, at.imag, (SIZE - at).real, (SIZE - at).imag)
        age = 0.9 * broad + 0.4 * fine + 4 * ramp(rim, 1200, 0)
        rgb.extend(round(tone - age * depth) for tone, depth in ((246, 1.1), (237, 1.7), (210, 3)))
    sheet.image(grid, bytes(rgb))


def _draw_frontiers(sheet: Sheet, rng: Random) -> None:
    for knots, west, east in FRONTIERS:
        line = wander(points(knots), rng, 330, 70)
        for side, wash in ((1j, west), (-1j, east)):
            for width, strength in ((260, 0.09), (150, 0.13), (60, 0.36)):
                band = [at + heading(line, i, 12) * side * width / 2 for i, at in enumerate(line)]
                sheet.stroke(polylines([band]), wash, width, strength)
        sheet.stroke(polylines([line]), SEPIA, 9, 0.8, "0.1 24")


def _lettering(name: Name, spread: float) -> Line:
    half = cmath.rect(len(name.text) * name.size * spread / 2, math.radians(name.angle))
    return resample([name.at - half, name.at + half], 30)


def _raise_hills(claims: Claims, rng: Random) -> list[tuple[complex, float]]:
    hills: list[tuple[complex, float]] = []
    for ridge in RIDGES:
        for at in resample(points(ridge), 22):
            foot, width = at + complex(rng.gauss(0, 130), rng.gauss(60, 150)), rng.uniform(230, 400)
            if (claims.is_free(foot - 0.14j * width, width * 0.42)
                    and all(abs((foot - other).real) > 190 or abs((foot - other).imag) > 85 for other, _ in hills)):
                hills.append((foot, width))
    for foot, width in hills:
        claims.claim([foot + width * (x - 0.1j) for x in (-0.25, 0, 0.25)], width * 0.2)
    return hills


def _draw_farmland(sheet: Sheet, places: Line, reach: int, claims: Claims, wood: Grid, rng: Random) -> None:
    for place in places:
        grain = any_heading(rng)
        for x, y in ((x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)):
            at = place + grain * complex(x, y) * 122
            if abs(complex(x, y)) < rng.uniform(0.5, 1.15) * reach and claims.is_free(at, 58) and wood.at(at) < -0.05:
                engraving.draw_furrows(sheet, at, grain * 1j ** (x + y), rng)
                claims.claim([at], 50)


def draw() -> str:
    rng = Random(1757)
    traced = Traced(SCRIPT, METRES_PER_UNIT)
    grid = Grid.covering(SIZE, 50)
    ragged, bays, broad = (grid.noise(rng, reach) for reach in (100, 150, 250))
    wood = grid.patches(WOODS).warped(bays, ragged, 125).mix(lambda patch, edge: patch - 0.42 + 0.06 * edge, ragged)
    marsh = grid.patches(MARSHES).warped(bays, ragged, 90).mix(lambda patch, edge: patch - 0.45 + 0.07 * edge, ragged)
    waters = [(curve(river), *widths) for river, widths in zip(traced.rivers, RIVER_WIDTHS, strict=True)]
    for brook in map(points, BROOKS):
        mouth = min((at for river, _, _ in waters[:2] for at in river), key=lambda at: abs(at - brook[-1]))
        waters.append((wander(wander(brook[:-1] + [mouth], rng, 300, 60)[:-6:8] + [mouth], rng, 60, 13), 0, 9))

    claims = Claims()
    claims.claim((at for road in traced.roads for at in resample(road, 30)), 20)
    for course, _, width in waters:
        claims.claim(course[::2], width / 2 + 8)
    for town, at in traced.towns.items():
        radius, bastions = FORTRESSES.get(town, TOWN)
        claims.claim([at], radius * (1.6 if bastions else 1.15))
    for names, spread in ((NAMES, 0.4), (REALMS, 0.95)):
        for name in names:
            claims.claim(_lettering(name, spread), name.size * 0.5)
    claims.claim([CARTOUCHE - 600, CARTOUCHE, CARTOUCHE + 600], 900)
    claims.claim([COMPASS], 600)
    claims.claim(resample([0, SIZE.real, SIZE, SIZE.imag * 1j, 0], 100), ornament.BORDER + 10)
    claims.claim(resample([SCALE - 70j, SCALE + 1500 - 70j], 100), 240)
    hills = _raise_hills(claims, rng)
    villages = [at for at in scatter(SIZE, 640, rng) if claims.is_free(at, 130) and max(wood.at(at), marsh.at(at)) < 0]
    claims.claim([at - 30j for at in villages], 60)

    sheet = Sheet(SIZE, PIXELS_PER_UNIT)
    _draw_paper(sheet, grid, rng)
    _draw_frontiers(sheet, rng)
    for level in (-0.12, 0):
        sheet.fill(blobs(wood.contours(level)), VERDIGRIS, 0.13)
    tufts = [at for at in scatter(SIZE, 66, rng) if marsh.at(at) > 0 and claims.is_free(at, 22)]
    engraving.draw_marsh(sheet, tufts, marsh.contours(0))
    claims.claim(tufts, 30)
    _draw_farmland(sheet, list(traced.towns.values()), 4, claims, wood, rng)
    _draw_farmland(sheet, villages, 2, claims, wood, rng)
    sheet.stroke(stamps((at for at in scatter(SIZE, 210, rng, 0.5) if broad.at(at) > 0.2 and claims.is_free(at, 40)),
                        "m-16 0v-8m11 8v-14m11 14v-12m11 12v-7"), SEPIA, 2.8, 0.4)
    engraving.draw_rivers(sheet, waters)
    engraving.draw_roads(sheet, traced.roads)
    for crossing in traced.crossings():
        engraving.draw_crossing(sheet, *crossing)
    for foot, width in sorted(hills, key=lambda hill: hill[0].imag):
        engraving.draw_hill(sheet, foot, width, rng)
    for at in sorted(scatter(SIZE, 60, rng, 0.38), key=lambda at: at.imag):
        if (wood.at(at) > 0 or rng.random() < 0.012 * broad.at(at)) and claims.is_free(at - 24j, 24):
            engraving.draw_tree(sheet, at, broad.at(at) + rng.gauss(0, 0.6) > 0.6)
    for at in villages:
        engraving.draw_village(sheet, at)
    for town, at in traced.towns.items():
        engraving.draw_town(sheet, at, *FORTRESSES.get(town, TOWN), traced.roads, rng)
    for name in NAMES:
        sheet.text(name.text, name.at, name.size, name.colour, cmath.rect(1, math.radians(name.angle)), 3)
    for name in REALMS:
        sheet.text(name.text, name.at, name.size, name.colour, spacing=name.size * 0.28, style="normal")
    ornament.draw_border(sheet, SIZE)
    ornament.draw_compass(sheet, COMPASS, 440)
    ornament.draw_scale(sheet, SCALE, 500, 3, "Hours of March")
    ornament.draw_cartouche(sheet, CARTOUCHE, TITLE)
    return sheet.svg()
