"""A map's place on the globe, and replacing its scan."""

import math
import struct

import globe
from harness import Case, cards, write_png

# The CN Tower, a stock example of UTM: zone 17 north.
TOWER, TOWER_UTM = (-79.387139, 43.642567), (630084, 4833438)
UTM_17 = ('PROJCS["WGS_1984_UTM_Zone_17N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,'
          '298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],'
          'PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],'
          'PARAMETER["Central_Meridian",-81.0],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],'
          'UNIT["Meter",1.0]]')
A_METRE = 1.3e-5


def write_geotiff(path, order, corner, pixel, keys, width=40, height=20):
    """Grey, in one strip. `keys` maps GeoKeys to their values."""
    directory = [1, 1, 0, len(keys)] + [number for key, value in keys.items() for number in (key, 0, 1, value)]
    tags = [(256, "H", [width]), (257, "H", [height]), (258, "H", [8]), (262, "H", [1]), (273, "I", [8]),
            (278, "H", [height]), (279, "I", [width * height]), (33550, "d", [*pixel, 0]),
            (33922, "d", [0, 0, 0, *corner, 0]), (34735, "H", directory)]
    body, entries = b"\x80" * width * height, b""
    for tag, form, values in tags:
        data = struct.pack(f"{order}{len(values)}{form}", *values)
        if len(data) > 4:
            data, body = struct.pack(order + "I", 8 + len(body)), body + data
        entries += struct.pack(order + "HHI", tag, {"H": 3, "I": 4, "d": 12}[form], len(values)) + data.ljust(4, b"\0")
    path.write_bytes((b"II" if order == "<" else b"MM") + struct.pack(order + "HI", 42, 8 + len(body)) + body
                     + struct.pack(order + "H", len(tags)) + entries + bytes(4))
    return path


class FromFiles(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("free")

    def imported(self, path):
        self.game.run("import", "map", path)
        return self.game.show()["map"]

    def test_degrees_are_narrower_than_they_are_tall(self):
        shown = self.imported(globe.degrees_map(self.folder, 10, 60.1))
        self.assert_near(shown["corners"][0], (10, 60.1), 1e-9)
        self.assert_near((shown["longitude"], shown["latitude"]), (10.2, 60), 1e-9)
        # At 60°, tables give 55,800 m to a degree of longitude and 111,412 m to one of latitude.
        self.assertAlmostEqual(shown["metres_per_pixel"], 55.800, delta=0.001)
        self.assertAlmostEqual(shown["metres_per_pixel"] * (1 + shown["stretch"]), 111.412, delta=0.001)

        self.game.do("map.calibrate from=0,0 to=0,100 km=10")
        shown = self.game.show()["map"]
        self.assertAlmostEqual(shown["metres_per_pixel"] * (1 + shown["stretch"]), 100)

    def test_web_mercator_metres_are_half_size_at_sixty_degrees(self):
        (self.folder / "map.prj").write_text("EPSG:3857")
        shown = self.imported(globe.with_world_file(self.folder, (20, 0, 0, -20, -3990, 8399737.89 + 1990)))
        self.assert_near((shown["longitude"], shown["latitude"]), (0, 60), 1e-4)
        self.assertAlmostEqual(shown["metres_per_pixel"], 10, delta=0.03)

    def test_utm_from_a_world_file_and_from_geotiffs(self):
        (self.folder / "map.prj").write_text(UTM_17)
        east, north = TOWER_UTM
        for path in (globe.with_world_file(self.folder, (10, 0, 0, -20, east + 5, north - 10)),
                     write_geotiff(self.folder / "little.tif", "<", TOWER_UTM, (10, 20), {1024: 1, 3072: 32617}),
                     write_geotiff(self.folder / "big.tif", ">", (east + 5, north - 10), (10, 20),
                                   {1024: 1, 1025: 2, 3072: 32617})):
            with self.subTest(path.name):
                shown = self.imported(path)
                self.assert_near(shown["corners"][0], TOWER, A_METRE)
                self.assertAlmostEqual(shown["metres_per_pixel"], 10, delta=0.005)
                self.assertAlmostEqual(shown["stretch"], 1, places=4)

    def test_a_picture_that_lies_on_its_side_is_turned_north_up(self):
        (self.folder / "map.prj").write_text(UTM_17)
        shown = self.imported(globe.with_world_file(self.folder, (0, -10, -10, 0, *TOWER_UTM)))
        self.assertAlmostEqual(shown["rotation"], 90)

    def test_the_whole_world(self):
        shown = self.imported(globe.degrees_map(self.folder, -180, 90, 0.9))
        self.assert_near(shown["corners"][0], (-180, 90), 1e-6)

    def test_an_unknown_projection_gives_only_the_scale(self):
        picture = globe.with_world_file(self.folder, ("2,5", 0, 0, "-2,5", 650000, 6860000))
        self.assertIn("no known projection", self.game.run("import", "map", picture).stdout)
        shown = self.game.show()["map"]
        self.assertEqual((shown["metres_per_pixel"], shown["corners"]), (2.5, None))

    def test_bad_world_files_are_named(self):
        for terms, cause in (((1, 0, 0, -1, 5), "exactly six"), ((1, 0, 0, "x", 5, 5), "number 4"),
                             ((0, 0, 0, 0, 5, 5), "no size"), ((1e30, 0, 0, -1e30, 5, 5), "not on the Earth")):
            with self.subTest(cause):
                self.refused(self.game, cause, "import", "map", globe.with_world_file(self.folder, terms))

    def test_a_drawing_reads_nothing_beside_it(self):
        (self.folder / "map.wld").write_text("not a world file")
        (self.folder / "map.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="400" height="2"/>')
        self.assertIsNone(self.imported(self.folder / "map.svg")["corners"])

    def test_daylight_follows(self):
        game = self.new("asl", sample=True)
        game.run("import", "map", globe.degrees_map(self.folder, 18.75, 69.75))
        game.do("campaign.edit date=1944-06-21")
        (sun,) = cards(game.json("advance"), "sun.times")
        self.assertTrue(sun["result"]["midnight_sun"])


class FromTwoPoints(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("free")
        self.game.run("import", "map", write_png(self.folder / "map.png", 400, 200))
        self.game.script("map.calibrate from=0,0 to=400,0 km=4\nmark.add type=point points=1000,500")

    def locate(self, first, second, *words):
        return ("do", "map.locate", "from=100,50", f"from_place={first}", "to=300,50", f"to_place={second}", *words)

    def test_ways_of_writing_a_place(self):
        for text in ("39.825, -77.25", "39,825 -77,25", "39.825,-77.25", "39°49′30″N 77°15′W", "77.25W 39.825n",
                     "39° 49' 30\" N, 77° 15' 0\" W", "39,825; −77,25"):
            with self.subTest(text):
                self.game.run(*self.locate(text, "39.825, -77.2"))
                self.assert_near(globe.places(globe.exported(self.game)[0])[0], (-77.25, 39.825), 3 * A_METRE)

    def test_it_sets_the_scale_and_can_turn_the_map(self):
        # The second place is a minute of arc due north of the first: 1,852 m at 45°.
        self.game.run(*self.locate("45°N 7°E", "45°1′N 7°E", "north_up=true"))
        shown = self.game.show()["map"]
        self.assertAlmostEqual(shown["metres_per_pixel"], 1852.2 / 200, delta=0.005)
        self.assertAlmostEqual(shown["rotation"], 270)
        self.assertAlmostEqual(shown["latitude"], 45 + 1 / 120, places=3)

    def test_refusals(self):
        for first, cause in (("Gettysburg", "not a latitude"), ("39,5,77", "not a latitude"), ("95, 10", "not on the"),
                             ("10N 20N", "not on the"), ("39°61′N 7°E", "not a latitude"), ("50, 4", "the same")):
            with self.subTest(first):
                self.refused(self.game, cause, *self.locate(first, "50, 4"))


class Replacing(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("free")
        self.game.run("import", "map", globe.degrees_map(self.folder))
        self.game.script("side.add name=Blue\nunit.add name=A side=Blue at=7000,5000\n"
                         "unit.add name=B side=Blue at=10000,9000\nmark.add type=line 'points=7000,5000 10000,9000'")
        self.before = globe.places(globe.exported(self.game)[0])

    def assert_in_place(self):
        for place, was in zip(globe.places(globe.exported(self.game)[0]), self.before, strict=True):
            self.assert_near(place, was, 2 * A_METRE)
        self.assertAlmostEqual(math.dist(*self.game.positions().values()), 5000, delta=10)

    def test_a_finer_scan_of_the_same_shape(self):
        coarse = self.game.show()["map"]["metres_per_pixel"]
        self.game.run("import", "map", write_png(self.folder / "finer.png", 1200, 601))
        self.assertEqual(self.game.positions(), {"A": [7000, 5000], "B": [10000, 9000]})
        self.assertAlmostEqual(self.game.show()["map"]["metres_per_pixel"], coarse / 3)
        self.assert_in_place()

    def test_a_larger_sheet_that_knows_its_place(self):
        self.game.run("import", "map", globe.degrees_map(self.folder, 3.9, 51.1, 0.002, 300, 200, "wider"))
        self.assertGreater(self.game.positions()["A"][0], 13000)
        self.assert_in_place()

    def test_a_cropped_scan_that_is_upside_down(self):
        before = self.game.state()
        self.game.run("import", "map", write_png(self.folder / "crop.png", 500, 400),
                      "--from", "100,50 300,150", "--to", "450,300 50,100")
        shown = self.game.show()["map"]
        self.assertAlmostEqual(shown["rotation"], 180)
        # Its first pixel is the old picture's 325,200.
        self.assert_near(shown["corners"][0], (4.325, 50.8), 1e-6)
        self.assert_in_place()
        self.game.run("undo")
        self.assertEqual(self.game.state(), before)

    def test_another_map_forgets_the_position(self):
        self.game.run("import", "map", write_png(self.folder / "other.png", 300, 300))
        shown = self.game.show()["map"]
        self.assertEqual((shown["metres_per_pixel"], shown["corners"]), (None, None))

    def test_landmarks_are_checked_before_the_picture_is_stored(self):
        picture = write_png(self.folder / "crop.png", 50, 40)
        self.refused(self.game, "go together", "import", "map", picture, "--from", "1,1 2,2", status=2)
        self.refused(self.game, "two different", "import", "map", picture, "--from", "1,1 1,1", "--to", "1,1 2,2",
                     status=2)
