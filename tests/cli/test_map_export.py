"""The map as a picture and on paper, measured on the files that come out."""

import os
import re
import resource
import struct
import subprocess
import xml.etree.ElementTree

from harness import CLI, Case, environment, pdf_text, tool, write_png

GREEN, WHITE = (0, 200, 0), (255, 255, 255)
DOTS_A_MM = 4

# The picture is 8 km by 4, white but for a green square whose corners are 1000,1000 and 2000,2000.
SET_UP = """map.calibrate from=0,0 to=400,0 km=8
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue at=6000,1000
unit.add name=Zorn side=Red at=7000,3000
overlay.add name=Plan side=Blue
mark.add overlay=Plan type=line colour=red 'points=4000,1500 4000,2500'
mark.add type=text text=Hush points=6000,3300
"""


class Raster:
    def __init__(self, data):
        heading = re.match(rb"P6\s+(?:#.*\n)*\s*(\d+)\s+(\d+)\s+255\s", data)
        self.width, self.height = int(heading[1]), int(heading[2])
        self.data = data[heading.end():]

    def at(self, x, y):
        start = 3 * (int(y) * self.width + int(x))
        return tuple(self.data[start:start + 3])

    def across(self, y, test):
        """Where the pixels of a row pass a test."""
        return [x for x in range(self.width) if test(*self.at(x, y))]

    def cut(self, left, top, width, height):
        return [value for y in range(top, top + height) for x in range(left, left + width) for value in self.at(x, y)]


def is_green(red, green, blue):
    return green - red > 80


def is_red(red, green, blue):
    return red - green > 60


class ExportCase(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("free")
        plain, marked = bytes(WHITE * 400), bytes(WHITE * 50 + GREEN * 50 + WHITE * 300)
        self.game.run("import", "map",
                      write_png(self.folder / "map.png", 400, 200, [plain] * 50 + [marked] * 50 + [plain] * 100))
        self.game.script(SET_UP)

    def export(self, what, name, *words):
        self.game.run("export", what, self.folder / name, *words)
        return self.folder / name

    def picture(self, path):
        tool("vips", "ppmsave", path, self.folder / "flat.ppm", "--background", "255")
        return Raster((self.folder / "flat.ppm").read_bytes())

    def page(self, pdf, number):
        tool("pdftoppm", "-r", str(DOTS_A_MM * 25.4), "-f", str(number), "-singlefile", pdf, self.folder / "page")
        return Raster((self.folder / "page.ppm").read_bytes())


class Pictures(ExportCase):
    def test_png_and_svg_show_the_same_ground(self):
        for name in ("out.png", "out.SVG"):
            with self.subTest(name):
                picture = self.picture(self.export("map", name, "--pixels", "800"))
                self.assertEqual((picture.width, picture.height), (800, 400))
                green = picture.across(150, is_green)
                self.assert_near((green[0], green[-1]), (100, 199), 2)
                self.assertIn(400, picture.across(220, is_red))
        self.assertTrue(xml.etree.ElementTree.parse(self.folder / "out.SVG").getroot().tag.endswith("svg"))

    def test_part_of_the_map_has_no_seams_between_its_bands(self):
        picture = self.picture(self.export("map", "out.png", "--area", "1100,1900 1900,1100", "--pixels", "2401"))
        self.assertEqual((picture.width, picture.height), (2401, 2401))
        column = [picture.at(1500, y) for y in range(300, 2100)]
        self.assertTrue(is_green(*column[0]))
        self.assertEqual(len(set(column)), 1)

    def test_an_overlay_alone_is_clear(self):
        out = self.export("overlay", "out.png", "--name", "Plan", "--pixels", "800")
        self.assertEqual(tool("vips", "getpoint", out, "150", "150").split(), ["0"] * 4)
        self.assertIn(400, self.picture(out).across(220, is_red))

    def test_a_sides_files_hold_no_secret(self):
        def files():
            return [self.export(what, "out" + ending, "--as", "Blue", *words).read_bytes()
                    for what in ("map", "overlay")
                    for ending, words in ((".png", ("--pixels", "600")), (".svg", ("--pixels", "600")), (".pdf", ()))]

        before = files()
        self.game.script("unit.move unit=Zorn to=3000,3000\nmark.add type=point points=500,500\n"
                         "overlay.add name=Trap side=Red")
        self.assertTrue(files() == before)
        self.assertRegex(pdf_text(self.export("map", "all.pdf")), "Zorn")
        text = pdf_text(self.export("map", "blue.pdf", "--as", "Blue"))
        self.assertIn("Able", text)
        self.assertIn("Copy for Blue", text)
        self.assertNotRegex(text, "Zorn|Hush")

    def test_refusals_leave_no_file(self):
        for cause, name, *words in (("must end in", "out.bmp"), ("from 200 to 20000", "out.png", "--pixels", "20001"),
                                    ("none of the map", "out.png", "--area", "9000,0 9900,900"),
                                    ("the limit is 200", "out.pdf", "--scale", "100"),
                                    ("No such file", "nowhere/out.png")):
            with self.subTest(cause):
                self.refused(self.game, cause, "export", "map", self.folder / name, *words)
        self.refused(self.game, "no marks", "export", "overlay", self.folder / "out.pdf", "--as", "Red")
        self.refused(self.new("free"), "no scale yet", "export", "map", self.folder / "out.pdf", "--scale", "25000")
        self.refused(self.game, "--pixels", "export", "map", self.folder / "out.png", "--scale", "25000", status=2)
        self.assertEqual([*self.folder.glob("out*"), *self.folder.glob(".*")], [])

    def test_it_does_not_write_over_a_campaign(self):
        for what, ending in (("map", ".png"), ("map", ".svg"), ("map", ".pdf"), ("overlay", ".geojson")):
            disguised = self.folder / ("link" + ending)
            disguised.symlink_to(self.game.path)
            self.refused(self.game, "is a campaign", "export", what, disguised)
        self.refused(self.game, "is a campaign", "export", "map", self.game.path)

    def test_a_failed_write_keeps_the_old_file(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        (self.folder / "old.png").write_text("old")
        for name in ("old.png", "new.pdf"):
            done = subprocess.run([CLI, "export", self.game.path, "map", self.folder / name], env=environment(),
                                  capture_output=True, restore_signals=False, preexec_fn=limit_files, check=False)
            self.assertIn(b"File too large", done.stderr)
        self.assertEqual((self.folder / "old.png").read_text(), "old")
        self.assertEqual([*self.folder.glob("new*"), *self.folder.glob(".*")], [])


class Paper(ExportCase):
    def test_true_scale_on_both_papers(self):
        for paper, size in (("a4", "595.276 x 841.89"), ("letter", "612 x 792")):
            with self.subTest(paper):
                pdf = self.export("map", "out.pdf", "--scale", "1:25000", "--paper", paper)
                self.assertRegex(tool("pdfinfo", pdf), rf"Pages: +2\n(.*\n)*Page size: +{size}")
                self.assertIn("Sheet 1 of 2 · Scale 1:25 000", pdf_text(pdf))
                page = self.page(pdf, 1)
                self.assertEqual(page.at(5, 5), WHITE)

                # A kilometre is 40 mm, on the map and on the scale bar.
                green = max((page.across(y, is_green) for y in range(0, page.height, 40)), key=len)
                self.assertAlmostEqual(green[-1] + 1 - green[0], 40 * DOTS_A_MM, delta=2)
                self.assertIn("0 0.5 1 km", pdf_text(pdf))
                dark = max(([x for x in page.across(y, lambda *rgb: sum(rgb) < 550) if 105 * DOTS_A_MM < x
                             < page.width - 33 * DOTS_A_MM] for y in range(page.height - 18 * DOTS_A_MM,
                                                                           page.height - 12 * DOTS_A_MM)), key=len)
                self.assertAlmostEqual(dark[-1] + 1 - dark[0], 40 * DOTS_A_MM, delta=2)

    def test_sheets_overlap_and_an_overlay_is_in_register(self):
        pdf = self.export("map", "map.pdf", "--scale", "25000", "--paper", "a4")
        self.assertIn("Overlaps sheet 2 by 10 mm", pdf_text(pdf))
        sheet = self.export("overlay", "plan.pdf", "--scale", "25000", "--paper", "a4", "--name", "Plan")
        self.assertNotRegex(pdf_text(sheet), "Able|Hush")

        # The line runs down the middle of the map, and so through the register marks that the two sheets share.
        for number, mm in ((1, 210 - 17), (2, 17)):
            pages = self.page(pdf, number), self.page(sheet, number)
            for page in pages:
                red = page.across(140 * DOTS_A_MM, is_red)
                self.assertAlmostEqual(sum(red) / len(red), mm * DOTS_A_MM, delta=1.5)
                self.assertLess(min(page.cut(mm * DOTS_A_MM - 1, 17 * DOTS_A_MM - 1, 2, 2)), 150)
            self.assertFalse(pages[1].across(125 * DOTS_A_MM, is_green))
            self.assertEqual(bool(pages[0].across(125 * DOTS_A_MM, is_green)), number == 1)

    def test_a_wide_map_turns_the_paper(self):
        self.assertRegex(tool("pdfinfo", self.export("map", "out.pdf", "--paper", "a4")),
                         r"Pages: +1\n(.*\n)*Page size: +841.89 x 595.276")
        self.assertRegex(tool("pdfinfo", self.export("map", "out.pdf", "--across", "2")), r"Pages: +4\n")


class Extremes(Case):
    def test_a_long_strip_goes_in_and_out(self):
        game = self.new("free")
        game.run("import", "map", write_png(self.folder / "strip.png", 40000, 100))
        game.run("export", "map", self.folder / "out.png", "--pixels", "20000")
        self.assertEqual(struct.unpack(">II", (self.folder / "out.png").read_bytes()[16:24]), (20000, 50))
        game.run("export", "map", self.folder / "out.pdf")
        self.assertGreater(os.path.getsize(self.folder / "out.pdf"), 0)
