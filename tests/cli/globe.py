"""Small maps that know their place, and GeoJSON to lay on them."""

import collections
import json

from harness import write_png


def with_world_file(folder, terms, width=400, height=200, name="map"):
    (folder / f"{name}.pgw").write_text("".join(f"{term}\n" for term in terms))
    return write_png(folder / f"{name}.png", width, height)


def degrees_map(folder, west=4, north=51, pixel=0.001, width=400, height=200, name="map"):
    return with_world_file(folder, (pixel, 0, 0, -pixel, west + pixel / 2, north - pixel / 2), width, height, name)


def feature(kind, coordinates, **properties):
    return {"type": "Feature", "properties": properties, "geometry": {"type": kind, "coordinates": coordinates}}


def collection(*features, **members):
    return json.dumps({"type": "FeatureCollection", "features": features, **members})


def exported(game, *words):
    out = game.path.with_suffix(".geojson")
    game.run("export", "overlay", out, *words)
    return json.loads(out.read_text(encoding="utf-8"))["features"]


def places(each):
    geometry = each["geometry"]
    return {"Point": [geometry["coordinates"]], "LineString": geometry["coordinates"],
            "Polygon": geometry["coordinates"][0]}[geometry["type"]]


def census(features):
    return collections.Counter(each["geometry"]["type"] for each in features)


def names(features):
    return [each["properties"]["name"] for each in features if "name" in each["properties"]]
