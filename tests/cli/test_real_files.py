"""Other people's files, which are not part of the project. $ACETATE_SHARED names the folder that holds them."""

import csv
import os
import pathlib
import unittest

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
