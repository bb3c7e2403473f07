"""Roads and bridges, and the buildings that stand along them."""

import cmath
from collections.abc import Callable
from random import Random

import inks
from geometry import Claims, Line, curve, heading, ramp, wander
from sheet import Sheet, polygons, polylines, stamps
from terrain import Terrain
from water import RIVER_WIDTH

MAIN_WIDTH, MINOR_WIDTH, LANE_WIDTH = 42, 31, 20


def _block(at: complex, along: complex, length: float, depth: float) -> Line:
    return [at + along * complex(x * length, y * depth) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


class Settlement:
    def __init__(self, terrain: Terrain, claims: Claims, rng: Random) -> None:
        plan = terrain.plan
        self._terrain, self._claims, self._rng = terrain, claims, rng
        self.main = [wander(knots, rng, 800, 35) for knots in plan.main_roads]
        self.minor = [wander(knots, rng, 480, 60) for knots in plan.minor_roads]
        self.lanes: list[Line] = []
        for knots in plan.lanes:
            self.lanes.append(wander([self._junction(knots[0]), *knots[1:-1], self._junction(knots[-1])], rng, 380, 65))
        self.farms: Line = []
        self.homes: Line = []
        self._tracks: list[Line] = []
        self._buildings: list[Line] = []
        self._churches: Line = []
        for roads, width in self._classes():
            claims.claim((at for road in roads for at in road), width / 2)
        for middle, radius in plan.settlements:
            self._build_church(middle)
            self._lay_streets(middle, radius)
            self._build_houses(middle, radius)

    @property
    def roads(self) -> list[Line]:
        return self.main + self.minor + self.lanes

    def _classes(self) -> list[tuple[list[Line], float]]:
        return [(self.main, MAIN_WIDTH), (self.minor, MINOR_WIDTH), (self.lanes, LANE_WIDTH)]

    def _junction(self, near: complex) -> complex:
        """Move a lane's end onto a road that passes close by."""
        at = min((at for road in self.roads for at in road), key=lambda at: abs(at - near))
        return at if abs(at - near) < 150 else near

    def _is_dry(self, at: complex) -> bool:
        return self._terrain.to_water.at(at) > 60 and self._terrain.inland.at(at) > 0

    def _lay_streets(self, middle: complex, radius: float) -> None:
        """Branch streets off at right angles, each running until it meets another or leaves the place."""
        rng = self._rng
        for _ in range(int(radius ** 3 / 2.4e6)):
            road, i = rng.choice([(road, i) for road in self._roads_near(middle, radius)
                                  for i in range(0, len(road), 3) if abs(road[i] - middle) < radius * 0.6])
            along = heading(road, i) * rng.choice((1j, -1j)) * cmath.rect(1, rng.uniform(-0.2, 0.2))
            bend = cmath.rect(1, rng.uniform(-0.03, 0.03))
            street, limit = [road[i]], radius * rng.uniform(0.5, 1)
            while abs(street[-1] - middle) < limit and len(street) < 26 and self._is_dry(street[-1]):
                street.append(street[-1] + along * 15)
                along *= bend
                if len(street) > 4 and not self._claims.is_free(street[-1], 1):
                    street.append(street[-1] + along * 8)
                    break
            if len(street) > 8 and all(self._claims.is_free(at, 66) for at in street[6:max(7, len(street) - 7)]):
                self.lanes.append(street)
                self._claims.claim(street, LANE_WIDTH / 2)

    def _roads_near(self, middle: complex, radius: float) -> list[Line]:
        return [road for road in self.roads if any(abs(at - middle) < radius for at in road[::8])]

    def _build_church(self, middle: complex) -> None:
        spiral = (middle + cmath.rect(60 + step, step * 2.4) for step in range(400))
        at = next(at for at in spiral if self._is_dry(at) and self._claims.is_free(at - 18j, 58))
        self._churches.append(at)
        self._claims.claim([at - 18j], 48)

    def _build_houses(self, middle: complex, radius: float) -> None:
        """Terraces at the centre, thinning to cottages along the roads out."""
        rng = self._rng
        for roads, width in self._classes():
            for road in roads:
                for i, at in enumerate(road):
                    density = ramp(abs(at - middle), radius * 1.75, radius * 0.1)
                    for side in (1j, -1j):
                        if not density or rng.random() > density ** 3 * 0.9 + 0.04:
                            continue
                        along, depth = heading(road, i), rng.uniform(19, 25 + 12 * density)
                        site = at + along * side * (width / 2 + depth / 2 + 4)
                        if self._claims.is_free(site, depth / 2) and self._terrain.inland.at(site) > 25:
                            length = rng.uniform(22, 32 + 14 * density)
                            self._buildings.append(_block(site, along, length, depth))
                            self.homes.append(site)
                            self._claims.claim([site], length / 2 + 9 * (1 - density))

    def build_farms(self, is_open: Callable[[complex], bool]) -> None:
        """Barns round a yard, each at the end of its own track."""
        rng = self._rng
        for road in self.roads:
            for i in range(30, len(road) - 20, 32):
                away = heading(road, i) * rng.choice((1j, -1j))
                yard = road[i] + away * complex(rng.uniform(150, 430), rng.uniform(-90, 90))
                track = curve([road[i], (road[i] + yard) / 2 + away * 1j * rng.uniform(-35, 35), yard])
                if (rng.random() < 0.3 or not all(self._is_dry(at) and is_open(at) for at in track)
                        or not self._claims.is_free(yard, 120) or any(abs(yard - farm) < 520 for farm in self.farms)):
                    continue
                self.farms.append(yard)
                self._tracks.append(track)
                for side in (1, 1j, -1j)[:rng.choice((2, 3))]:
                    self._buildings.append(_block(yard + away * side * 35, away * side * 1j, rng.uniform(28, 46), 19))
                self._claims.claim([yard], 55)
                self._claims.claim(track, 8)

    def _draw_bridges(self, sheet: Sheet) -> None:
        terrain = self._terrain
        waters = [(terrain.river, RIVER_WIDTH * 0.75)] + [(stream, 20.0) for stream in terrain.streams]
        for roads, width in self._classes():
            for road in roads:
                banks = [i for i, at in enumerate(road) if terrain.to_water.at(at) < 45]
                for water, span in waters:
                    gap, i = min(((abs(road[i] - at), i) for i in banks for at in water), default=(1e9, 0))
                    if gap < 12:
                        half = width / 2 + 6
                        wall = [complex(-span - 13, half + 14), complex(-span, half),
                                complex(span, half), complex(span + 13, half + 14)]
                        walls = [[road[i] + heading(road, i) * side * at for at in wall] for side in (1, -1)]
                        sheet.stroke(polylines(walls), inks.BLACK, 4 + span / 10)

    def draw(self, sheet: Sheet) -> None:
        plan = self._terrain.plan
        sheet.stroke(polylines(self._tracks), inks.BLACK, 4.5, 0.7, "22 14", "butt")
        sheet.stroke(polylines(plan.piers), inks.BLACK, 28, cap="square")
        sheet.stroke(polylines(plan.piers), inks.WHITE, 15, cap="square")
        sheet.stroke(polylines(self.lanes), inks.BLACK, LANE_WIDTH, 0.8, cap="butt")
        sheet.stroke(polylines(self.minor), inks.BLACK, MINOR_WIDTH, 0.85)
        sheet.stroke(polylines(self.lanes), inks.WHITE, LANE_WIDTH - 8)
        sheet.stroke(polylines(self.minor), inks.YELLOW, MINOR_WIDTH - 10)
        sheet.stroke(polylines(self.main), inks.BLACK, MAIN_WIDTH, 0.9)
        sheet.stroke(polylines(self.main), inks.RED, MAIN_WIDTH - 11)
        self._draw_bridges(sheet)
        for building in self._buildings:
            sheet.fill(polygons([building]), inks.BUILDING)
        sheet.stroke(stamps(self._churches), inks.BLACK, 40)
        sheet.stroke(stamps(self._churches, "v-62m-17 18h34"), inks.BLACK, 8, cap="butt")
        rays = [[at, at + 1j ** (k / 2) * 42] for at in plan.lights for k in range(8)]
        sheet.stroke(polylines(rays), inks.BLACK, 5)
        sheet.stroke(stamps(plan.lights), inks.BLACK, 38)
        sheet.stroke(stamps(plan.lights), inks.YELLOW, 26)
