"""The Foundry District: a city seen from above, on hexes of forty metres."""

import cmath
import math
from pathlib import Path
from random import Random

import hexes
import inks
from geometry import Line, any_heading, resample, scatter, unit
from hexes import Hex, Stretch, middle
from scenery import SHADOW, SUN, draw_crowns, moved, oblong, patch
from sheet import Sheet, blobs, polygons, polylines, stamps

SIZE = 1156 + 900j
PIXELS_PER_METRE = 3
ALL = [(column, row) for column in range(1, 34) for row in range(1, 23)]

GROUND = "#e4dcc0"
GRASS = "#c5cf9c"
CINDERS = "#c2b9a6"
PAVING = "#f3eedf"
KERB = "#a9a08c"
BRICK = "#b9826a"
SOOT = "#4a443d"
TILES = ("#c48a70", "#b97c66", "#cc9a7a", "#9aa3a6", "#8f999e", "#b08d7c")
PLANKS = ("#b99a6c", "#c4aa7c", "#a98d68", "#9fa584")
SHEETING = ("#a9b0ae", "#b3aca0", "#a3adb2")

NAMES = [("The Foundry", 648 + 312j, 17, 1), ("Rolling Mill", 682 + 532j, 15, 1), ("Pattern Shop", 665 + 92j, 14, 1),
         ("Market Square", 350 + 545j, 12, -1j), ("Orlov Canal", 959 + 600j, 14, -1j),
         ("Orlov Canal", 959 + 300j, 14, -1j), ("Furnace Street", 640 + 430j, 10, 1),
         ("Quay Road", 700 + 190j, 10, 1), ("Tram Street", 650 + 670j, 10, 1), ("Station Road", 440 + 300j, 10, -1j),
         ("People’s Park", 366 + 722j, 12, 1), ("Cottage Row", 128 + 310j, 10, -1j),
         ("Old Town", 1063 + 560j, 10, -1j)]


def _near(at: complex, reach: float, rng: Random) -> complex:
    return at + any_heading(rng) * reach * math.sqrt(rng.random())


def _course(stretch: Stretch) -> Line:
    """A way's middle line. Across the columns it runs below the hexes' middles, and at an edge it leaves."""
    start, end = middle(stretch.first), middle(stretch.last)
    along = unit(end - start)
    if start.real != end.real:
        start, end = start + 10j, end + 10j

    def reach(at: Hex) -> int:
        return 50 if at[0] in (1, 33) or at[1] in (1, 22) else 0

    return [start - along * reach(stretch.first), end + along * reach(stretch.last)]


def _draw_ground(sheet: Sheet, terrain: dict[Hex, str], rng: Random) -> None:
    sheet.fill(polygons([oblong(SIZE / 2, SIZE)]), GROUND)
    for at in ALL:
        green = at[0] < 8 or at[0] > 28 or (at[0] < 13 and at[1] > 17)
        colour = GRASS if green else CINDERS if 13 < at[0] < 24 and at[1] < 17 else "#d8cfb6"
        for _ in range(3):
            sheet.fill(blobs([patch(_near(middle(at), 15, rng), rng.uniform(16, 30) * (1 + 1j), rng, 0.25)]), colour,
                       0.3 if green else 0.2)
    for colour in ("#a39b84", "#f6f1df"):
        sheet.stroke(stamps(scatter(SIZE, 9, rng, 0.5)), colour, 0.7, 0.5)
    for at in ALL:
        if at not in terrain and (at[0] < 8 or at[0] > 28) and rng.random() < 0.45:
            along = rng.choice((1, 1j))
            a, b, c, d = plot = oblong(middle(at), complex(rng.uniform(20, 27), rng.uniform(18, 24)), along)
            sheet.fill(polygons([plot]), rng.choice(("#d3c399", "#bfcb92", "#dcd29c")), 0.9)
            sheet.stroke(polylines([p, p + d - a] for p in resample([a, b], 2.4)), inks.DARK_BROWN, 0.5, 0.22)
            sheet.stroke(polygons([plot]), inks.DARK_BROWN, 0.4, 0.5, "1.6 1")
    square = oblong(354 + 560j, 62 + 150j)
    sheet.fill(polygons([square]), "#ece5d2", 0.9)
    sheet.stroke(polygons([square]), KERB, 0.5, 0.7)


def _draw_canal(sheet: Sheet, course: Line, rng: Random) -> None:
    for colour, width in ((KERB, 37), ("#ddd6c4", 35.6), ("#6f8f9f", 30), ("#9cc0d0", 28.4), ("#adcdda", 20),
                          ("#b9d6e1", 10)):
        sheet.stroke(polylines([course]), colour, width, cap="butt")
    sheet.stroke(polylines([moved(course, -12.4)]), SHADOW, 3.6, 0.2)
    sheet.stroke(stamps((at + rng.uniform(-10, 11) for at in resample(course, 7)), "q1 2 0 5"), inks.WHITE, 0.4, 0.7)
    sheet.stroke(stamps(at + side for at in resample(course, 16) for side in (-16.4, 16.4)), SOOT, 1.2, 0.7)
    for y, side in ((92, -7), (388, -7), (498, 7), (790, -6)):
        at = complex(course[0].real + side, y)
        hull = [at + corner for corner in (-17j, 4.4 - 11j, 4.4 + 15j, -4.4 + 15j, -4.4 - 11j)]
        sheet.fill(polygons([moved(hull, SUN)]), SHADOW, 0.25)
        sheet.fill(polygons([hull]), "#7b6a55")
        sheet.fill(polygons([oblong(at + 1j, 6 + 19j)]), rng.choice(PLANKS))


def _draw_railway(sheet: Sheet, course: Line, rng: Random) -> None:
    sheet.stroke(polylines([course]), "#b7af9f", 24, 0.45)
    sheet.stroke(polylines([course]), "#b3ab9c", 17)
    for track in (moved(course, -4), moved(course, 4)):
        sheet.stroke(polylines([track]), "#75664f", 5, 0.8, ".8 1.6", "butt")
        sheet.stroke(polylines([moved(track, -1.4), moved(track, 1.4)]), SOOT, 0.55)
    for y in (38, 55, 72, 89, 492, 509, 526, 800, 817):
        wagon = oblong(complex(course[0].real + 4, y), 5.6 + 15j)
        sheet.fill(polygons([moved(wagon, SUN * 1.2)]), SHADOW, 0.3)
        sheet.fill(polygons([wagon]), rng.choice(("#9b6b57", "#7f8478", "#8b735a")))
        sheet.stroke(polygons([wagon]), SOOT, 0.35)


def _draw_streets(sheet: Sheet, streets: list[Line], canal: float, railway: float, rng: Random) -> None:
    crossings = [street[0].imag for street in streets if street[0].real < canal < street[1].real]
    for y in crossings:
        sheet.fill(polygons([oblong(complex(canal, y + 4), 29 + 20j)]), SHADOW, 0.3)
    for colour, width in ((KERB, 20), ("#e0d9c6", 19), (KERB, 14), (PAVING, 13.2)):
        sheet.stroke(polylines(streets), colour, width)
    for street in streets:
        sheet.stroke(stamps(_near(at, 6, rng) for at in resample(street, 1.1)), KERB, 0.6, 0.4)
        if street[0].real < railway < street[1].real:
            at = street[0] + (street[1] - street[0]) * (railway - street[0].real) / (street[1] - street[0]).real
            sheet.stroke(stamps((at + x for x in (-5.4, -2.6, 2.6, 5.4)), "m0-13v26"), SOOT, 0.55, 0.8)
    for y in crossings:
        sheet.stroke(stamps((complex(canal, y + side) for side in (-9.5, 9.5)), "m-20 0h40"), "#7d7668", 2, cap="butt")


def _draw_shellholes(sheet: Sheet, at: complex, rng: Random) -> None:
    turn = any_heading(rng)
    for i in range(3):
        hole = at + turn * cmath.rect(rng.uniform(7, 11), math.tau * i / 3)
        radius = rng.uniform(2.4, 4.6)
        sheet.fill(blobs([patch(hole, radius * (1.9 + 1.9j), rng, 0.35)]), "#a8946f", 0.45)
        sheet.stroke(stamps([hole]), "#77664b", 2 * radius)
        sheet.stroke(stamps([hole + SUN * 0.55]), "#a8946f", 1.5 * radius)


def _draw_litter(sheet: Sheet, at: complex, count: int, colours: tuple[str, ...], rng: Random) -> None:
    lumps = [oblong(_near(at, 16, rng), complex(rng.uniform(1, 3.6), rng.uniform(0.8, 1.9)), any_heading(rng))
             for _ in range(count)]
    sheet.fill(polygons(moved(lump, SUN * 0.5) for lump in lumps), SHADOW, 0.3)
    for i, colour in enumerate(colours):
        sheet.fill(polygons(lumps[i::len(colours)]), colour)


def _draw_debris(sheet: Sheet, at: complex, rng: Random) -> None:
    sheet.fill(blobs([patch(at, 18 + 17j, rng, 0.25)]), "#9d9483", 0.35)
    _draw_litter(sheet, at, 26, ("#8a857c", "#a58f72", "#d4cdbb"), rng)
    sheet.stroke(polylines([p, p + any_heading(rng) * rng.uniform(5, 10)] for _ in range(5)
                           for p in [_near(at, 10, rng)]), "#7a5a48", 0.8)


def _draw_rubble(sheet: Sheet, at: complex, rng: Random) -> None:
    sheet.fill(blobs([patch(at, 21 + 21j, rng, 0.2)]), BRICK, 0.3)
    sheet.fill(blobs([patch(at, 14 + 15j, rng, 0.25)]), "#8d7364", 0.4)
    _draw_litter(sheet, at, 80, (BRICK, "#d9cdb9", "#96705e", "#a9a398"), rng)
    walls = polygons([oblong(at, 22 + 28j)]) + polylines([[at - 11, at + 11]])
    gaps = " ".join(f"{rng.uniform(7, 19):.0f} {rng.uniform(4, 10):.0f}" for _ in range(4))
    sheet.stroke(polygons([oblong(at + SUN * 1.3, 22 + 28j)]), SHADOW, 2.4, 0.35, gaps, "butt")
    sheet.stroke(walls, SOOT, 2.2, 0.9, gaps, "butt")
    sheet.stroke(walls, "#e3d6c0", 1.3, 1, gaps, "butt")


def _draw_shadow(sheet: Sheet, outline: Line, height: float) -> None:
    for share in (0.35, 0.7, 1):
        sheet.fill(polygons([moved(outline, SUN * height * share)]), SHADOW, 0.13)


def _draw_breach(sheet: Sheet, at: complex, radius: float, rng: Random) -> None:
    sheet.fill(blobs([patch(at, radius * (1.7 + 1.7j), rng, 0.3)]), SOOT, 0.2)
    sheet.fill(polygons([patch(at, radius * (1 + 1j), rng, 0.4)]), SOOT, 0.85)
    sheet.stroke(stamps((at + 1j * radius * y for y in (-0.5, 0, 0.5)), f"m{-radius:.1f} 0h{2 * radius:.1f}"),
                 "#b79b74", 0.5)


def _draw_roof(sheet: Sheet, at: complex, size: complex, colour: str, hipped: bool, rng: Random) -> None:
    along = 1j if size.imag > size.real else 1
    length, width = max(size.real, size.imag), min(size.real, size.imag)
    a, b, c, d = outline = oblong(at, complex(length, width), along)
    start, end = (at + along * side * (length - hipped * width * 0.8) / 2 for side in (-1, 1))
    sheet.fill(polygons([outline]), colour)
    sheet.stroke(polylines([p, p + d - a] for p in resample([a, b], 1.6)), SOOT, 0.2, 0.22)
    lit, dark = ([c, d, start, end], [a, b, end, start]) if along == 1j else ([a, b, end, start], [c, d, start, end])
    sheet.fill(polygons([lit]), inks.WHITE, 0.26)
    sheet.fill(polygons([[a, start, d]]), inks.WHITE, 0.38)
    sheet.fill(polygons([dark, [b, end, c]]), SOOT, 0.13)
    sheet.stroke(polylines([[a, start, d], [start, end], [b, end, c]]), SOOT, 0.35, 0.6)
    sheet.stroke(polygons([outline]), SOOT, 0.55, 0.9)
    stacks = [oblong(p + along * 1j * rng.choice((-2.6, 2.6)), 2.6 + 1.8j)
              for p in resample([start + along * 2, end - along * 2], 17)[:-1]]
    sheet.fill(polygons(moved(stack, SUN) for stack in stacks), SHADOW, 0.35)
    sheet.fill(polygons(stacks), "#8a5d4c")


def _draw_houses(sheet: Sheet, stretch: Stretch, terrain: dict[Hex, str], rng: Random) -> None:
    """Stone ones run in terraces down their column, and wooden ones stand alone with a shed."""
    left = [at for at in stretch.hexes() if terrain[at] == stretch.terrain]
    stone = stretch.terrain == "Stone building"
    while left:
        count = min(len(left), rng.choice((2, 3, 3))) if stone else 1
        first, last = middle(left[0]), middle(left[count - 1])
        left = left[count:]
        at, colour = (first + last) / 2, rng.choice(TILES if stone else PLANKS)
        if stone:
            side = rng.choice((-1, 1))
            parts = [(p + side * 11 + 1j * rng.uniform(-5, 5), 22 + 13j) for p in (first, last)[:rng.randint(1, count)]]
            parts.append((at, complex(rng.uniform(21, 25), abs(last - first) + 29)))
        else:
            size = rng.choice((23 + 15j, 15 + 24j, 17 + 22j))
            parts = [(at + complex(rng.choice((-11, 11)), rng.choice((-10, 10))), 10 + 7j), (at, size)]
        for place, size in parts:
            _draw_shadow(sheet, oblong(place, size), 4.6 if stone else 2.4)
        for place, size in parts:
            _draw_roof(sheet, place, size, colour, stone, rng)
        if stone and at.real < 900 and rng.random() < 0.45:
            _draw_breach(sheet, _near(first, 5, rng), rng.uniform(3, 5), rng)


def _draw_chimney(sheet: Sheet, at: complex) -> None:
    sheet.stroke(polylines([[at, at + SUN * 24]]), SHADOW, 6, 0.22)
    for colour, width in ((SOOT, 10.6), (BRICK, 9.6), ("#d3a78e", 7), ("#2f2b27", 4.6)):
        sheet.stroke(stamps([at]), colour, width)


def _draw_factory(sheet: Sheet, stretch: Stretch, colour: str, rng: Random) -> None:
    places = [middle(at) for at in stretch.hexes()]
    low = complex(min(p.real for p in places) - 14, min(p.imag for p in places) - 7)
    high = complex(max(p.real for p in places) + 14, max(p.imag for p in places) + 7)
    size = high - low
    outline = oblong((low + high) / 2, size)
    _draw_shadow(sheet, outline, 7)
    sheet.fill(polygons([outline]), colour)
    bays = round(size.real / 14)
    for bay in range(bays):
        left, width = low + size.real * bay / bays, size.real / bays
        sheet.fill(polygons([oblong(left + complex(width * 0.2, size.imag / 2), complex(width * 0.4, size.imag))]),
                   inks.WHITE, 0.24)
        glass = polylines([[left + width * 0.84 + 3j, left + width * 0.84 + (size.imag - 3) * 1j]])
        sheet.stroke(glass, "#6d8794", width * 0.26, 0.8, "3.4 .6", "butt")
        sheet.stroke(polylines([[left, left + size.imag * 1j]]), SOOT, 0.4, 0.6)
    for _ in range(len(places) // 3):
        rust = low + complex(rng.uniform(0.15, 0.85) * size.real, rng.uniform(0.2, 0.8) * size.imag)
        sheet.fill(blobs([patch(rust, 11 + 8j, rng, 0.3)]), "#a9714f", 0.16)
    for x, y in ((0.16, 0.8), (0.72, 0.18)):
        _draw_breach(sheet, low + complex(x * size.real, y * size.imag), rng.uniform(4, 7), rng)
    sheet.stroke(polygons([outline]), SOOT, 2.4)
    sheet.stroke(polygons([outline]), BRICK, 1.4)
    for i in range(len(places) // 5):
        _draw_chimney(sheet, complex(high.real - 12 - 20 * i, high.imag - 10))


def _draw_trees(sheet: Sheet, terrain: dict[Hex, str], rng: Random) -> None:
    trees = []
    for at in (at for at in ALL if terrain.get(at) == "Woods"):
        sheet.fill(blobs([patch(middle(at), 24 + 23j, rng)]), "#a2b67e", 0.9)
        trees += [(middle(at) + cmath.rect(13 * (i > 0), math.tau * i / 7) + any_heading(rng) * 2, rng.uniform(6, 8.4))
                  for i in range(8)]
    for at in (at for at in ALL if terrain.get(at) == "Orchard"):
        trees += [(middle(at) + complex(x, y) + any_heading(rng) * 0.7, rng.uniform(3.6, 5))
                  for x in (-8.7, 8.7) for y in (-10, 10)]
    draw_crowns(sheet, sorted(trees, key=lambda tree: tree[0].imag), rng)


def _draw_grid(sheet: Sheet) -> None:
    sides = [hexes.corners((column, row))[:4] for column in range(35) for row in range(24)]
    sheet.stroke(polylines(sides), inks.BLACK, 0.4, 0.32)
    sheet.stroke(stamps(map(middle, ALL)), inks.BLACK, 1.9, 0.35)
    sheet.stroke(stamps(map(middle, ALL)), inks.WHITE, 1.2)
    for at in ALL:
        sheet.text(hexes.name(at), middle(at) - 16.6j, 5.6, "#5d564c", style="normal")


def draw() -> str:
    rng = Random(17)
    stretches = hexes.read(Path(__file__).resolve().parents[1] / "upfront.script")
    terrain = {at: stretch.terrain for stretch in stretches for at in stretch.hexes()}
    sheet = Sheet(SIZE, PIXELS_PER_METRE)

    def of(*kinds: str) -> list[Stretch]:
        return [stretch for stretch in stretches if stretch.terrain in kinds]

    canal, railway = _course(of("Water")[0]), _course(of("Railway")[0])
    _draw_ground(sheet, terrain, rng)
    _draw_canal(sheet, canal, rng)
    _draw_railway(sheet, railway, rng)
    _draw_streets(sheet, [_course(street) for street in of("Road")], canal[0].real, railway[0].real, rng)
    for kind, draw_hex in (("Shellholes", _draw_shellholes), ("Debris", _draw_debris), ("Rubble", _draw_rubble)):
        for at in ALL:
            if terrain.get(at) == kind:
                draw_hex(sheet, middle(at), rng)
    for stretch in of("Wooden building", "Stone building"):
        _draw_houses(sheet, stretch, terrain, rng)
    for stretch, colour in zip(of("Factory"), SHEETING):
        _draw_factory(sheet, stretch, colour, rng)
    _draw_trees(sheet, terrain, rng)
    _draw_grid(sheet)
    for name, place, size, along in NAMES:
        if size > 13 and along == 1:
            sheet.stroke(polylines([[place - len(name) * size * 0.22, place + len(name) * size * 0.22]]), PAVING,
                         size * 1.1, 0.75)
        sheet.text(name, place, size, inks.DARK_BLUE if "Canal" in name else inks.BLACK, along, size * 0.07)
    return sheet.svg()
