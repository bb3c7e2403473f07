"""Shape the ground round the water, so that every valley drains the way its stream runs."""

import heapq
import math
from random import Random

from geometry import Line, area, curve, ramp, wander
from grid import Grid
from plan import Plan

RIVER_LEVELS = (44, 31)


class Terrain:
    def __init__(self, plan: Plan) -> None:
        rng = Random(plan.seed)
        self.plan = plan
        self.grid = Grid.covering(plan.size, plan.cell)
        self.broad, self.medium, self.fine = (self.grid.noise(rng, plan.cell * cells) for cells in (13, 4, 1))
        self.sand = self.grid.patches(plan.beaches)
        self.crag = self.grid.patches(plan.cliffs)
        self.river = curve(plan.river) if plan.river else []
        self.tarn = wander(plan.tarn, rng, 80, 18) if plan.tarn else []
        self.coasts: list[Line] = []
        # Metres from the coast, negative at sea.
        self.inland = self.grid.mix(lambda _: 1e5)
        if plan.coast:
            self._shape_coast()
        self.streams: list[Line] = []
        beds = self._lay_water(rng)
        self.to_water, floor = self.grid.nearest(beds)
        self.height = self._raise_hills(self._erode(self._valleys(floor), rng))

    def _signed_distance(self, lines: list[Line], side: Grid) -> Grid:
        return self.grid.distance_to(lines).mix(math.copysign, side)

    def _shape_coast(self) -> None:
        """Fray the planned coast into coves and skerries, except along beaches and at the harbour."""
        outline = curve(self.plan.coast)
        calm = self.grid.patches(self.plan.beaches + self.plan.towns)
        land = self._signed_distance([outline], self.grid.inside(outline)).mix(
            lambda inland, medium, fine, calm: inland + (62 * medium + 24 * fine) * ramp(calm, 0.55, 0.15),
            self.medium, self.fine, calm)
        # Rings that turn the other way are hollows, which would show as pools of sea inland.
        self.coasts = [ring for ring in land.contours(0) if area(ring) > 0]
        self.inland = self._signed_distance(self.coasts, land)

    def _lay_water(self, rng: Random) -> list[tuple[complex, float]]:
        """Run each stream down to its mouth. Returns the height of all water, point by point."""
        top, bottom = RIVER_LEVELS
        beds = [(at, top + (bottom - top) * i / len(self.river)) for i, at in enumerate(self.river)]
        beds += [(at, 0.0) for coast in self.coasts for at in coast]
        source = self.plan.upland * 0.8
        for knots in self.plan.streams:
            mouth, level = min(beds, key=lambda bed: abs(bed[0] - knots[-1]))
            course = wander(knots[:-1] + [mouth], rng, 420, 85)
            stream = wander(course[:-4:14] + [mouth], rng, 100, 26)
            beds += [(at, level + (source - level) * (1 - i / len(stream)) ** 1.3) for i, at in enumerate(stream)]
            self.streams.append(stream)
        return beds + [(at, source) for at in self.tarn]

    def _valleys(self, floor: Grid) -> Grid:
        def height(floor: float, distance: float, broad: float, medium: float, crag: float, sand: float) -> float:
            reach = self.plan.cell * 17 * math.exp(0.2 * medium * ramp(distance, 900, 0) + sand - 1.6 * crag)
            rise = 1 - math.exp(-(distance / reach) ** 1.25)
            return floor + (self.plan.upland + 10 * broad + medium - floor) * rise

        return floor.blurred(self.plan.cell * 6).mix(
            height, self.to_water, self.broad, self.medium, self.crag, self.sand).blurred(0, passes=2)

    def _raise_hills(self, ground: Grid) -> Grid:
        values = ground.values[:]
        for hill in self.plan.hills:
            lift = hill.height - values[ground.index(hill.at)]
            for i, (distance, medium) in enumerate(zip(self.to_water.values, self.medium.values)):
                away = abs(ground.place(i) - hill.at) / hill.radius
                if away < 3:
                    spurs = 1 + 0.1 * medium
                    values[i] += lift * math.exp(-(away * spurs) ** 1.6) * ramp(distance, 0, 500)
        return ground.holding(values).mix(lambda height, inland: height * ramp(inland, -20, 60), self.inland)

    def _erode(self, ground: Grid, rng: Random) -> Grid:
        """Cut dry side valleys wherever rain would gather on its way to the water."""
        width = ground.columns
        steps = (1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width)
        reached = [distance < ground.cell for distance in self.to_water.values]
        rim = set(ground.rim())
        front = sorted((ground.values[i], i) for i, wet in enumerate(reached) if wet and i not in rim)
        for i in rim:
            reached[i] = True
        flows = []
        while front:
            _, i = heapq.heappop(front)
            for step in steps:
                if not reached[i + step]:
                    reached[i + step] = True
                    flows.append((i + step, i))
                    # Without the jitter, valleys run along the grid's rows and diagonals.
                    heapq.heappush(front, (ground.values[i + step] + 5 * rng.random(), i + step))
        catchment = [1.0] * len(reached)
        for upper, lower in reversed(flows):
            catchment[lower] += catchment[upper]
        cuts = ground.holding(min(cells, 700) ** 0.55 for cells in catchment).blurred(ground.cell * 2)
        return ground.mix(lambda height, cut, distance: height - 3.3 * (cut - 3) * ramp(distance, 0, 480),
                          cuts, self.to_water)
