"""Draw one of the sample maps as SVG. The same name always gives the same file."""

import argparse
import cmath
import math
from pathlib import Path
from random import Random

import foundry
import kessler
import kestrel
import marenburg
import relief
import varenne
import water
from cover import Cover
from geometry import Claims, resample
from plan import Name, Plan
from settlement import Settlement
from sheet import Sheet
from terrain import Terrain

PLANS = {"varenne": varenne.PLAN, "kestrel": kestrel.PLAN}
OTHERS = {"marenburg": marenburg.draw, "kessler": kessler.draw, "foundry": foundry.draw}


def _baseline(name: Name) -> complex:
    """The direction and rough length of a name's lettering."""
    return cmath.rect(len(name.text) * name.size * 0.46, math.radians(name.angle))


def draw(plan: Plan) -> str:
    rng = Random(plan.seed)
    terrain = Terrain(plan)
    claims = Claims()
    claims.claim(terrain.river, water.RIVER_WIDTH / 2 + 5)
    claims.claim((at for line in [terrain.tarn, *terrain.streams] for at in line), 10)
    for name in plan.names:
        half = _baseline(name) / 2
        claims.claim(resample([name.at - half, name.at + half], 40), name.size * 0.42)
    cover = Cover(terrain, rng)
    settlement = Settlement(terrain, claims, rng)
    settlement.build_farms(cover.is_open)

    sheet = Sheet(plan.size)
    relief.draw_shading(sheet, terrain)
    cover.draw_fields(sheet, settlement, claims)
    cover.draw_tints(sheet)
    water.draw_marsh(sheet, terrain, cover.marsh, claims, rng)
    relief.draw_contours(sheet, terrain, claims)
    relief.draw_spot_heights(sheet, terrain, claims)
    cover.draw_textures(sheet, claims)
    if plan.coast:
        water.draw_sea(sheet, terrain, rng)
    water.draw_inland_water(sheet, terrain)
    settlement.draw(sheet)
    for name in plan.names:
        sheet.text(name.text, name.at, name.size, name.colour, _baseline(name), name.size * 0.09)
    return sheet.svg()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=[*PLANS, *OTHERS])
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    svg = draw(PLANS[arguments.name]) if arguments.name in PLANS else OTHERS[arguments.name]()
    arguments.output.write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
