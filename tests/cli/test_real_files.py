"""Other people's files, which are not part of the project. $ACETATE_SHARED names the folder that holds them."""

import csv
import os
import pathlib
import unittest

import globe
from harness import Case, batch

SHARED = os.environ.get("ACETATE_SHARED")

MAP_SIZES = {
    "gettysburg-cope-topo.jpg": (1500, 2500),
    "gettysburg-campaign-cmh.jpg": (1068, 1600),
    "gettysburg-day1-cmh-sideways.jpg": (1584, 1166),
    "washington-1792.jpg": (589, 480),
    "cyprus-geotiff.tif": (1259, 495),
    "gadas-export.png": (968, 475),
    "exif-Landscape_6.jpg": (1800, 1200),
}


def minutes(clock):
    return int(clock[:2]) * 60 + int(clock[3:])


@unittest.skipUnless(SHARED, "ACETATE_SHARED is not set")
class RealFiles(Case):
    def test_sunrise_and_sunset_agree_with_the_naval_observatory(self):
        with open(pathlib.Path(SHARED, "files", "sun.csv"), encoding="utf-8") as table:
            rows = list(csv.DictReader(table))
        self.assertTrue(rows)
        answers = batch(("sun.times", {"date": row["date_utc"], "latitude": float(row["latitude"]),
                                       "longitude": float(row["longitude"])}, []) for row in rows)
        for row, answer in zip(rows, answers):
            for event in ("sunrise", "sunset"):
                with self.subTest(place=row["place"], date=row["date_utc"], event=event):
                    got, expected = answer["result"][event], row[event + "_utc"] or None
                    if got and expected:
                        self.assertLessEqual(abs(minutes(got) - minutes(expected)), 3)
                    else:
                        self.assertEqual(got, expected)

    def test_maps_import_at_their_sizes(self):
        game = self.new("free")
        for name, size in MAP_SIZES.items():
            with self.subTest(name):
                game.run("import", "map", pathlib.Path(SHARED, "files", "maps", name))
                shown = game.show()["map"]
                self.assertEqual((shown["width_px"], shown["height_px"]), size)
                self.assertIn("sound", game.run("check").stdout)


@unittest.skipUnless(SHARED, "ACETATE_SHARED is not set")
class RealGeography(Case):
    def test_georeferenced_maps_know_their_corners(self):
        game = self.new("free")
        for name, top_left, bottom_right in (("cyprus-geotiff.tif", (29.5230099, 36.0866256), (36.2258242, 33.4512856)),
                                             ("gadas-export.png", (69.158930, 11.818704), (90.428461, 1.466248))):
            with self.subTest(name):
                game.run("import", "map", pathlib.Path(SHARED, "files", "maps", name))
                corners = game.show()["map"]["corners"]
                self.assert_near(corners[0], top_left, 1e-6)
                self.assert_near(corners[2], bottom_right, 1e-6)

    def imported(self, name, west=-35, north=75):
        """The journal's line, and the marks as they are exported again."""
        game = self.new("free")
        game.run("import", "map", globe.degrees_map(self.folder, west, north, 0.125, 900, 400))
        line = game.json("import", "overlay", pathlib.Path(SHARED, "files", "overlays", name))["text"]
        return line, globe.exported(game)

    def assert_extent(self, features, extent):
        easts, norths = zip(*(place for feature in features for place in globe.places(feature)))
        # Lines are thinned by up to half a pixel.
        self.assert_near((min(easts), min(norths), max(easts), max(norths)), extent, 0.07)

    def test_the_western_front(self):
        line, features = self.imported("ww1-western-front.geojson")
        self.assertIn("57 features made 56 marks; 1 had no coordinates", line)
        self.assertEqual(globe.census(features), {"LineString": 56})
        self.assertEqual(features[0]["properties"]["name"], "8/3/1914")
        self.assert_extent(features, (2.252197, 47.502359, 7.305908, 51.430039))

    def test_the_battles(self):
        _, features = self.imported("ww1-battles.geojson")
        self.assertEqual(globe.census(features), {"Polygon": 50})
        self.assertEqual(features[0]["properties"]["name"], "Battle of the Frontiers")
        self.assert_extent(features, (1.885156, 39.876019, 27.691040, 55.460381))

    def test_a_feature_that_holds_others_loses_none(self):
        line, features = self.imported("europe-1914.geojson")
        names = globe.names(features)
        self.assertIn("26 features", line)
        self.assertEqual(len(names), 26)
        self.assertLessEqual({"Kingdom of Greece", "Kingdom of Belgium"}, set(names))

    def test_the_civil_war(self):
        line, features = self.imported("us-civil-war.kml", -170, 72)
        self.assertIn("79 features", line)
        self.assertEqual(globe.census(features), {"Point": 34, "LineString": 1, "Polygon": 90})
        self.assertEqual(len(globe.names(features)), 79)
        self.assertEqual(globe.names(each for each in features if each["geometry"]["type"] == "LineString"),
                         ["Sherman's March - 1864"])
