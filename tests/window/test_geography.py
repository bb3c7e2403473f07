"""Positioning the map, laying an overlay on it, replacing its scan, and getting it out of the window."""
import math
import os
import struct

from cli.harness import pdf_text, tool, write_png
from room import WindowCase

KML = """<kml><Placemark><name>La Haye Sainte</name><Point><coordinates>4.41,50.68</coordinates></Point></Placemark>
</kml>"""


class Geography(WindowCase):
    def look(self, name):
        if folder := os.environ.get("ACETATE_SCREENSHOTS"):
            self.window.screenshot(f"{folder}/geography-{name}.png")

    def test_position_overlay_and_a_new_scan(self):
        game = self.new("free")
        game.run("import", "map", write_png(self.folder / "map.png", 800, 600))
        (self.folder / "farm.kml").write_text(KML)
        window = self.open(game)

        self.choose_from_main_menu("An Overlay from GeoJSON, KML or GPX…")
        window.wait_for_text("The map needs a position first")
        window.click("Set the Position…")
        window.wait_for_text("Click a place whose latitude")
        for dx, place in ((-100, "50.68, 4.40"), (100, "4,42 E 50,68 N")):
            window.click_at(self.spot(dx, 0))
            window.wait_for_text("Type where it is" if dx < 0 else "Type where the second is")
            window.type(place)
        self.look("position")
        window.click("Set the Position")
        window.wait_for_text("The map was given its position")

        self.choose_from_main_menu("An Overlay from GeoJSON, KML or GPX…")
        self.choose_file("Choose an Overlay", self.folder / "farm.kml")
        window.wait_for_text("Imported the overlay farm: 1 feature made 1 mark")
        shown = game.show()
        scale = shown["map"]["metres_per_pixel"]
        self.assert_near([metres / scale for metres in shown["overlays"][0]["marks"][0]["points"][0]], (400, 300), 12)

        self.choose_from_main_menu("Replace the Scan…")
        self.choose_file("Choose a Map", write_png(self.folder / "square.png", 900, 900))
        window.wait_for_title("Replace the Scan")
        window.click("Replace")
        window.wait_for_text("Click two landmarks on the old scan")
        for pane, step in (("Old scan", (100, 0)), ("New scan", (0, 100))):
            x, y = window.centre(window.find(pane))
            window.click_at((x - step[0], y - step[1]))
            window.click_at((x + step[0], y + step[1]))
        self.wait_until(lambda: not any("in order" in text for text in window.texts()), "the refusal to go")
        self.look("replace")
        window.click("Replace")
        window.wait_for_text("A new scan was matched")
        shown = game.show()
        scale = shown["map"]["metres_per_pixel"]
        self.assertAlmostEqual(shown["map"]["rotation"], 270)
        self.assertLess(math.dist(shown["overlays"][0]["marks"][0]["points"][0], (450 * scale,) * 2), 30 * scale)

        self.choose_from_main_menu("Overlays as GeoJSON…")
        self.choose_file("Export the Overlays on Show", self.folder / "out.geojson")
        window.wait_for_text("Saved “out.geojson”")
        self.assertRegex((self.folder / "out.geojson").read_text(), r"\[4\.4(100|099)\d*,50\.6(800|799)")
        self.quit()

    def test_export_and_print_a_sides_view_in_the_dark_style(self):
        window = self.open(self.new("free", sample=True), ADW_DEBUG_COLOR_SCHEME="prefer-dark")
        self.see_as(1)
        self.choose_from_main_menu("The Map as a Picture…")
        window.wait_for_title("Export the Map")
        window.type_number("Pixels on the longer side", "900")
        self.look("export")
        window.click("Export…")
        self.choose_file("Save the Map", self.folder / "out.png")
        window.wait_for_text("Saved “out.png”")
        self.assertEqual(max(struct.unpack(">II", (self.folder / "out.png").read_bytes()[16:24])), 900)

        self.choose_from_main_menu("The Map or an Overlay to Print…")
        window.wait_for_title("Print Preview")
        window.click("Size")
        self.wait_until(lambda: len(window.titles()) > 2, "the list")
        window.key("End", "Return")
        window.type_number("Scale: 1 to", "100\t")
        window.wait_for_text("the limit is 200")
        window.type_number("Scale: 1 to", "25000\t")
        window.wait_for_text("at 1:25 000")
        self.look("print")
        window.click("Print…")
        window.wait_for_title("Print")
        window.click("Print to File", "label")
        window.wait_for_text(".pdf")
        window.key("alt+p")
        window.wait_for_text("Sent to the printer")

        (pdf,) = self.home.glob("*.pdf")
        self.assertIn("Scale 1:25 000", pdf_text(pdf))
        self.assertIn("Overlaps sheet 2", pdf_text(pdf))
        self.assertIn("A Troop", pdf_text(pdf))
        self.assertNotIn("Harbour Company", pdf_text(pdf))
        tool("pdftoppm", "-r", "20", "-singlefile", pdf, self.folder / "page")
        self.assertEqual((self.folder / "page.ppm").read_bytes()[-3:], b"\xff\xff\xff")
