"""The sea and its shore, the river, streams and marsh."""

from random import Random

import inks
from geometry import Claims, Line, any_heading, heading, ramp, resample, scatter
from grid import Grid
from sheet import Sheet, blobs, polygons, polylines, stamps
from terrain import Terrain

RIVER_WIDTH = 64


def draw_marsh(sheet: Sheet, terrain: Terrain, marsh: Grid, claims: Claims, rng: Random) -> None:
    sheet.fill(blobs(marsh.contours(0)), inks.WATER, 0.35)
    wet = [at for at in scatter(terrain.plan.size, 62, rng, 0.22) if marsh.at(at) > 0 and claims.is_free(at, 20)]
    sheet.stroke(stamps(wet[::2], "m-25 0h50m-38 10h26"), inks.BLUE, 3.2, 0.75)
    sheet.stroke(stamps(wet[1::2], "m-22 0h44m-22-4v-19m-7 19-7-14m21 14 7-14"), inks.BLUE, 3.2, 0.9)


def draw_inland_water(sheet: Sheet, terrain: Terrain) -> None:
    for stream in terrain.streams:
        widths = [heading(stream, i) * 1j * (3.5 + 6 * i / len(stream)) for i in range(len(stream))]
        banks = [at + half for at, half in zip(stream, widths)] + [at - half for at, half in zip(stream, widths)][::-1]
        sheet.fill(polygons([banks]), inks.BLUE)
    sheet.stroke(polylines([terrain.river]), inks.BLUE, RIVER_WIDTH)
    sheet.stroke(polylines([terrain.river]), inks.WATER, RIVER_WIDTH - 15)
    if terrain.tarn:
        sheet.fill(blobs([terrain.tarn]), inks.WATER)
        sheet.stroke(blobs([terrain.tarn]), inks.BLUE, 7)


def _draw_beaches(sheet: Sheet, terrain: Terrain, rng: Random) -> None:
    beach = terrain.sand.mix(lambda sand, inland: 150 * ramp(sand, 0.15, 0.8) - 15 - abs(inland - 40), terrain.inland)
    sheet.fill(blobs(beach.contours(0)), inks.SAND)
    grains = (at for at in scatter(terrain.plan.size, 24, rng, 0.45) if beach.at(at) > 8)
    sheet.stroke(stamps(grains), inks.DARK_BROWN, 4.5, 0.6)


def _draw_cliffs(sheet: Sheet, terrain: Terrain, rng: Random) -> None:
    """Hachures from the brink down to the water, and rocks at the foot."""
    hachures: list[Line] = []
    rocks: list[Line] = []
    for coast in terrain.coasts:
        shore = resample(coast, 17)
        for i, at in enumerate(shore):
            steepness = ramp(terrain.crag.at(at), 0.25, 0.55)
            if steepness < 0.15 or len(shore) < 60:
                continue
            along = heading(shore, i, 4)
            inward = along * 1j
            brink = at + inward * steepness * rng.uniform(55, 85)
            hachures.append([brink - along * 5.5, brink + along * 5.5, at + inward * rng.uniform(0, 14)])
            rock = at - inward * rng.uniform(30, 130)
            if rng.random() < 0.2 and terrain.inland.at(rock) < -25:
                turn = any_heading(rng)
                rocks.append([rock + turn * 1j ** (0.8 * k) * rng.uniform(6, 17) for k in range(5)])
    sheet.fill(polygons(hachures), inks.DARK_BROWN, 0.85)
    sheet.fill(polygons(rocks), inks.BLACK, 0.65)


def draw_sea(sheet: Sheet, terrain: Terrain, rng: Random) -> None:
    size = terrain.plan.size
    shore = blobs(terrain.coasts)
    sheet.fill(polygons([[0, size.real, size, size.imag * 1j]]) + shore, inks.SEA)
    offing = terrain.inland.blurred(0, passes=2)
    for step in range(1, 9):
        waterline = blobs(offing.contours(-(22 * step + 4.5 * step * step)))
        sheet.fill(waterline + shore, inks.SHALLOWS, 0.17)
        sheet.stroke(waterline, inks.BLUE, 4, 0.72 - 0.075 * step)
    _draw_beaches(sheet, terrain, rng)
    _draw_cliffs(sheet, terrain, rng)
    sheet.stroke(shore, inks.DARK_BLUE, 8)
