"""Importing, calibrating, rotating and replacing the map."""

import math
import struct

import front
from harness import Case, tool, write_png

RED, YELLOW, BLUE, WHITE = (255, 0, 0), (255, 255, 0), (0, 0, 255), (255, 255, 255)

# All on the picture's pixel (100, 50), with an order to go to (300, 50).
THINGS = "map.calibrate from=0,0 to=400,0 km=4\n" + front.first_day(
    front.element("Able", "Blue", "1000,500", "objective=3000,500")) + """
place.add name=Ede at=1000,500
mark.add type=text text=Here points=1000,500
report.add unit=Able side=Red
"""


class Terrain(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("asl")
        self.game.run("import", "map", write_png(self.folder / "map.png", 400, 200))
        self.game.script(THINGS)

    def assert_all_at(self, point, objective):
        shown = self.game.show()
        for at in (shown["units"][0]["at"], shown["units"][0]["trail"][0]["at"], shown["places"][0]["at"],
                   shown["reports"][0]["at"], shown["overlays"][0]["marks"][0]["points"][0]):
            self.assert_near(at, point)
        marched = self.game.copy("marched")
        marched.script("asl.order unit=Able posture=pursuit\nasl.march")
        self.assert_near(marched.positions()["Able"], objective)

    def test_calibrating(self):
        self.game.do("map.calibrate from=0,0 to=60,80 miles=1")
        self.assertAlmostEqual(self.game.show()["map"]["metres_per_pixel"], 16.09344)
        self.assert_all_at((1609, 805), (4828, 805))

    def test_rotating(self):
        self.game.do("map.rotate degrees=90")
        self.assert_all_at((1500, 1000), (1500, 3000))
        self.game.script("map.rotate degrees=-123.4\nmap.rotate degrees=33.4")
        self.assert_all_at((1000, 500), (3000, 500))

    def test_replacing_with_a_finer_scan(self):
        before = self.game.state()
        self.game.run("import", "map", write_png(self.folder / "finer.png", 800, 400))
        self.game.do("map.calibrate from=0,0 to=800,0 km=4")
        self.assert_all_at((1000, 500), (3000, 500))

        self.game.run("undo")
        self.game.run("undo")
        self.assertEqual(self.game.state(), before)
        self.assertIn("sound", self.game.run("check").stdout)

    def test_a_tiny_number_can_be_read_back(self):
        self.game.do("map.edit longitude=0.00000001")
        self.assertAlmostEqual(self.game.show()["map"]["longitude"], 1e-8, places=20)


def with_orientation(jpeg, orientation):
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


class Pictures(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("free")
        rows = [bytes(RED * 32 + YELLOW * 32)] * 16 + [bytes(BLUE * 32 + WHITE * 32)] * 16
        self.png = write_png(self.folder / "quarters.png", 64, 32, rows)

    def jpeg(self, options="", space="srgb"):
        path = self.folder / "made.jpg"
        tool("vips", "colourspace", self.png, f"{path}[Q=95,{options or 'strip'}]", space)
        return path

    def corners(self, path):
        """Imports a picture, and gives its size and the stored colours of its quarters, in reading order."""
        self.game.run("import", "map", path)
        shown = self.game.show()["map"]
        width, height = shown["width_px"], shown["height_px"]
        (tile,), = self.game.sql("SELECT jpeg FROM tile JOIN picture ON picture = id WHERE name = ?", shown["picture"])
        (self.folder / "tile.jpg").write_bytes(tile)
        tool("vips", "colourspace", self.folder / "tile.jpg", self.folder / "tile.ppm", "srgb")
        pixels = (self.folder / "tile.ppm").read_bytes()[-3 * width * height:]
        starts = [3 * (height * y // 4 * width + width * x // 4) for y in (1, 3) for x in (1, 3)]
        return (width, height), [tuple(pixels[start:start + 3]) for start in starts]

    def primaries(self, path):
        size, colours = self.corners(path)
        return size, [min((RED, YELLOW, BLUE, WHITE), key=lambda primary: math.dist(primary, colour))
                      for colour in colours]

    def test_progressive_and_cmyk(self):
        for options, space in (("interlace", "srgb"), ("", "cmyk")):
            with self.subTest(options=options, space=space):
                self.assertEqual(self.primaries(self.jpeg(options, space)), ((64, 32), [RED, YELLOW, BLUE, WHITE]))

    def test_greyscale(self):
        _, (red, yellow, blue, white) = self.corners(self.jpeg(space="b-w"))
        self.assertEqual([len(set(colour)) for colour in (red, yellow, blue, white)], [1] * 4)
        self.assertTrue(blue < red < yellow < white)

    def test_all_eight_orientations(self):
        upright = {1: [RED, YELLOW, BLUE, WHITE], 2: [YELLOW, RED, WHITE, BLUE], 3: [WHITE, BLUE, YELLOW, RED],
                   4: [BLUE, WHITE, RED, YELLOW], 5: [RED, BLUE, YELLOW, WHITE], 6: [BLUE, RED, WHITE, YELLOW],
                   7: [WHITE, YELLOW, BLUE, RED], 8: [YELLOW, WHITE, RED, BLUE]}
        jpeg = self.jpeg().read_bytes()
        for orientation, colours in upright.items():
            with self.subTest(orientation):
                path = self.folder / "turned.jpg"
                path.write_bytes(with_orientation(jpeg, orientation))
                self.assertEqual(self.primaries(path), ((64, 32) if orientation < 5 else (32, 64), colours))

    def test_bad_pictures_are_named_and_leave_the_old_map(self):
        self.game.run("import", "map", self.png)
        bad = {"cut.jpg": self.jpeg().read_bytes()[:-40], "words.png": b"Not a picture at all.\n", "empty.tif": b"",
               "vast.png": write_png(self.folder / "vast.png", 200000, 200000, [b"\0"]).read_bytes()}
        for name, contents in bad.items():
            with self.subTest(name):
                (self.folder / name).write_bytes(contents)
                self.refused(self.game, f"“{name}” cannot be used as a map. ", "import", "map", self.folder / name)
