"""What grows on the ground: woods, moor, fields and orchards."""

import cmath
import math
from collections.abc import Iterator
from itertools import groupby
from random import Random

import inks
from geometry import Claims, Line, centre, clip, dot, edges, heading, ramp, resample, scatter
from settlement import Settlement
from sheet import Sheet, blobs, polygons, polylines, stamps
from terrain import Terrain

HOLDING = 800  # Metres across a block of fields that share one grain.


def _bend(at: complex) -> complex:
    """Warp the survey a little, so that no hedge is ruler-straight."""
    return at + 20 * complex(math.sin(at.imag / 170 + at.real / 410), math.sin(at.real / 190 - at.imag / 370))


def _divide(plot: Line, grain: complex, largest: float, rng: Random) -> Iterator[Line]:
    """Halve a plot, with or across the grain, until its parts are field-sized."""
    reaches = [(max(dot(at, axis) for at in plot) - min(dot(at, axis) for at in plot), axis)
               for axis in (grain, grain * 1j)]
    reach, axis = max(reaches, key=lambda pair: pair[0])
    if reach < largest * rng.uniform(0.75, 1.35):
        yield plot
        return
    origin = centre(plot) + axis * reach * rng.uniform(-0.12, 0.12)
    normal = axis * cmath.rect(1, rng.uniform(-0.12, 0.12))
    for side in (normal, -normal):
        yield from _divide(clip(plot, origin, side), grain, largest, rng)


class Cover:
    """Each of the grids marsh, wood and moor is positive where that cover grows."""

    def __init__(self, terrain: Terrain, rng: Random) -> None:
        plan, grid = terrain.plan, terrain.grid
        self._terrain, self._rng = terrain, rng
        ragged = grid.noise(rng, plan.cell * 3).mix(lambda a, b: a + 0.42 * b, terrain.fine)
        broad = grid.noise(rng, plan.cell * 8)
        self._built = grid.patches(plan.settlements)
        self.marsh = grid.patches(plan.marshes).mix(
            lambda patch, ragged, water: patch - 0.3 + 0.07 * ragged - ramp(water, 100, 520), ragged, terrain.to_water)

        def woodland(planned: float, broad: float, ragged: float, built: float, marsh: float, inland: float) -> float:
            copse = 0.09 * broad + 0.12 * ragged + 0.2 * plan.copses - 0.42
            return (max(planned - 0.5 + 0.085 * ragged, copse) - built - ramp(marsh, -0.2, 0.1)
                    - ramp(inland, 350, 50))

        self.wood = grid.patches(plan.woods).warped(broad, terrain.medium, plan.cell * 3.6).mix(
            woodland, broad, ragged, self._built, self.marsh, terrain.inland)
        self._farmed = grid.patches((at, plan.farmland) for at, _ in plan.settlements)
        limit = math.inf if plan.moor_above is None else plan.moor_above
        self.moor = terrain.height.mix(
            lambda height, ragged, farmed, wood: min(height - limit + 5 * ragged - 90 * ramp(farmed, 0.5, 0.9),
                                                     -100 * wood), ragged, self._farmed, self.wood)

    def is_open(self, at: complex) -> bool:
        return (self.wood.at(at) < 0 and self.marsh.at(at) < 0 and self.moor.at(at) < 0
                and self._terrain.inland.at(at) > 110 and self._terrain.sand.at(at) < 0.6)

    def _fields(self, roads: list[Line]) -> Iterator[tuple[Line, complex]]:
        """Plots squared to the nearest road, and smaller near the villages, each with its grain."""
        seeds = list(scatter(self._terrain.plan.size, HOLDING, self._rng))
        verges = [(road[i], heading(road, i, 6)) for road in roads for i in range(0, len(road), 12)]
        for seed in seeds:
            plot = [seed + HOLDING * 1.5 * 1j ** k for k in range(4)]
            for other in seeds:
                if 0 < abs(other - seed) < HOLDING * 2.5:
                    plot = clip(plot, (seed + other) / 2, other - seed)
            _, grain = min(verges, key=lambda verge: abs(verge[0] - seed))
            for field in _divide(plot, grain, 420 - 200 * self._farmed.at(seed), self._rng):
                yield field, grain

    def _orchard(self, field: Line, grain: complex, claims: Claims) -> Line:
        middle = centre(field)
        rows = (middle + grain * complex(x, y) * 34 for x in range(-6, 7) for y in range(-6, 7))
        trees = (_bend(at) for at in rows
                 if all(dot(at - a, (b - a) * 1j) > 14 * abs(b - a) for a, b in edges(field)))
        return [at for at in trees if self.is_open(at) and claims.is_free(at, 10)]

    def draw_fields(self, sheet: Sheet, settlement: Settlement, claims: Claims) -> None:
        terrain, rng = self._terrain, self._rng
        hedges: list[Line] = []
        fruit: Line = []
        for field, grain in self._fields(settlement.roads):
            middle = centre(field)
            by_farm = min((abs(middle - farm) for farm in settlement.farms), default=math.inf)
            closeness = max(self._farmed.at(middle), 0.66 - by_farm / 1000) + 0.06 * terrain.medium.at(middle)
            if closeness < 0.42 or not self.is_open(middle) or terrain.to_water.at(middle) < 110:
                continue
            strength = ramp(closeness, 0.3, 0.75)
            outline = [_bend(at) for a, b in edges(field) for at in resample([a, b], 38)]
            sheet.fill(polygons([outline]), rng.choice(inks.CROPS), round(0.36 * strength, 2))
            runs = groupby(outline, lambda at: self.is_open(at) and self._built.at(at) < 0.72
                           and terrain.to_water.at(at) > 45)
            hedges += [list(run) for clear, run in runs if clear]
            if (0.1 < self._built.at(middle) < 0.6 or by_farm < 170) and rng.random() < 0.3:
                fruit += self._orchard(field, grain, claims)
        sheet.stroke(polylines(hedges), inks.GREEN, 3.6, 0.42)
        standards = [at for hedge in hedges for at in hedge if rng.random() < 0.09 and claims.is_free(at, 8)]
        sheet.stroke(stamps(standards), inks.GREEN, 14, 0.55)
        sheet.stroke(stamps(fruit), inks.GREEN, 11, 0.7)
        sheet.stroke(stamps(settlement.homes), inks.BUILT_UP, 95, 0.4)

    def draw_tints(self, sheet: Sheet) -> None:
        for level in (0, 4, 8):
            sheet.fill(blobs(self.moor.contours(level)), inks.HEATHER, 0.075)
        woods = blobs(ring for ring in self.wood.contours(0) if len(ring) > 15)
        sheet.fill(woods, inks.WOOD, 0.54)
        sheet.stroke(woods, inks.GREEN, 4.5, 0.7)

    def draw_textures(self, sheet: Sheet, claims: Claims) -> None:
        size, rng = self._terrain.plan.size, self._rng
        trees = [at for at in scatter(size, 66, rng)
                 if all(self.wood.at(at + step) > 0.004 for step in (0, 30, -30, 30j, -30j)) and claims.is_free(at, 16)]
        rng.shuffle(trees)
        third = len(trees) // 3
        sheet.stroke(stamps(trees[:third]), inks.GREEN, 8, 0.55)
        sheet.stroke(stamps(trees[third:], "m-9 9a7 7 0 0 1-1-13a10 10 0 0 1 20 0a7 7 0 0 1-1 13h-9v7h10"),
                     inks.GREEN, 3.2, 0.62)
        tufts = (at for at in scatter(size, 105, rng) if self.moor.at(at) > 2 and claims.is_free(at, 20))
        sheet.stroke(stamps(tufts, "v-15m-9 15-4-11m22 11 4-11"), inks.DARK_BROWN, 3, 0.5)
