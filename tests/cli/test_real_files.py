"""Other people's files, which are not part of the project. $ACETATE_SHARED names the folder that holds them."""

import collections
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


def census(rows, heading):
    return collections.Counter(row[heading] for row in rows)


def men(rows):
    return sum(int(row["Strength"] or 0) for row in rows)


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


@unittest.skipUnless(SHARED, "ACETATE_SHARED is not set")
class RealForces(Case):
    def imported(self, name, *words):
        """The rows as they are exported again: the formations, then the elements."""
        game = self.new("free")
        game.run("import", "forces", pathlib.Path(SHARED, "files", "forces", name), *words)
        game.run("export", "forces", self.folder / "out.csv")
        with open(self.folder / "out.csv", encoding="utf-8-sig", newline="") as table:
            rows = list(csv.DictReader(table))
        return [[row for row in rows if row["Counts as"] == kind] for kind in ("formation", "element")]

    def test_gettysburg_as_text_and_as_a_workbook(self):
        for name in ("gettysburg-regiments.csv", "gettysburg-oob.xlsx"):
            with self.subTest(name):
                formations, units = self.imported(name)
                self.assertEqual(census(formations, "Size"), {"corps": 14, "division": 44, "brigade": 130})
                self.assertEqual(census(units, "Side"), {"Union": 331, "Confederate": 256})
                self.assertEqual(census(units, "Type"), {"infantry": 411, "artillery": 129, "cavalry": 47})
                self.assertEqual([men(unit for unit in units if unit["Side"] == side)
                                  for side in ("Union", "Confederate")], [89008, 69115])
                self.assertIn("19th Indiana", census(units, "Name"))

    def test_flat_lists(self):
        for name, sides in (("assaye-1803-units.csv", [13, 32]), ("austerlitz-french-decimal-comma.csv", [31, 36])):
            with self.subTest(name):
                formations, units = self.imported(name)
                self.assertEqual((formations, sorted(census(units, "Side").values())), ([], sides))

    def test_tabs_in_a_file_called_csv(self):
        formations, units = self.imported("fox-regiments-tabs.csv", "--side", "Union")
        self.assertEqual((len(units), census(formations, "Size")["corps"], men(units)), (63, 11, 13918))

    def test_an_indented_list(self):
        formations, units = self.imported("jena-1806-hohenlohe.oob", "--side", "Prussia")
        self.assertEqual((len(formations), census(formations, "Parent")[""], len(units)), (6, 1, 27))

    def test_orbat_mapper(self):
        formations, units = self.imported("narvik40.json")
        self.assertEqual(census(formations + units, "Side"), {"Allied forces": 25, "Axis forces": 14})

    def test_characters(self):
        louis = [10, 14, 11, 12], {"Leadership": 15, "Tactics": 10, "Rapier": 14, "Guns (Pistol)": 14}
        sydney = [13, 12, 9, 11], {"Soldier": 10, "Tactics": 7, "Guns (Rifle)": 15, "Riding (Equines)": 12}
        for name, count, (scores, skills) in (("louis-xml", 22, louis), ("louis-v1", 22, louis),
                                              ("louis-v2", 22, louis), ("louis-v5", 22, louis),
                                              ("sydney-allensworth-v5", 14, sydney)):
            with self.subTest(name):
                game = self.new("asl")
                game.run("import", "character", pathlib.Path(SHARED, "files", "characters", name + ".gcs"),
                         "--side", "Allies")
                character, = game.show()["characters"]
                self.assertEqual([character[score] for score in ("st", "dx", "iq", "ht")], scores)
                self.assertEqual({skill: character["skills"][skill] for skill in skills}, skills)
                self.assertEqual(len(character["skills"]), count)
