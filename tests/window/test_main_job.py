"""From an empty start page to a printed scenario sheet, by pointer and keyboard alone."""
import math
import os
import pathlib
import unittest

from cli.harness import Campaign, pdf_text, tool, write_png
from room import WindowCase

SHARED = os.environ.get("ACETATE_SHARED")
NAME = "Border War"
ATTACKER, DEFENDER = "Prince <1/34> & 100%s", "Home Guard"

# The scale is set with clicks 300 pixels and 6 km apart.
METRES_A_PIXEL = 20
CLICK_METRES = 8 * METRES_A_PIXEL


class MainJob(WindowCase):
    def make_map(self, picture):
        window = self.window
        window.click("New Campaign…")
        self.answer("New Campaign", NAME)
        window.click("Choose a Map…")
        self.choose_file("Choose a Map", picture)
        window.wait_for_text("Click one end")
        window.click_at(self.spot(0, -150))
        window.wait_for_text("Now click the other end")
        window.click_at(self.spot(0, 150))
        window.wait_for_text("Type the distance")
        window.fill("Distance", "6", "text")
        window.click("Set the Scale")

    def raise_forces(self):
        window = self.window
        for side in ("Austria/Russia", "South"):
            window.click("Add a Side…")
            self.answer("Add Side", side)
            self.answer(f"Brigade: {side}", "Col. Ames")
        for side, name, dy in (("Austria/Russia", ATTACKER, -150), ("South", DEFENDER, 150)):
            window.click("Add an Element…")
            self.answer(f"New Element: {side}", name)
            window.find("Place the Element")
            window.drag(window.centre(window.find(name, "list item")), self.spot(0, dy))

    def make_marches_certain(self):
        window = self.window
        window.key("ctrl+comma")
        window.wait_for_title("Campaign Settings")
        for setting in ("Contact range varies", "Elements can get lost"):
            window.activate(setting, "check box")
        window.click("Apply")
        window.wait_until_gone("Apply")

    def march_to_contact(self):
        window = self.window
        for step in ("Roll Only the Weather", "Gather Intelligence", "Gather Intelligence"):
            window.click(step)
            window.click("Accept")
            window.wait_until_gone("Accept")
        window.click(f"Orders for {ATTACKER}")
        window.click("Hasty Attack")
        window.click_at(self.spot(0, 90))
        window.wait_for_text("4.8 km: 4 h 4")
        window.click("Give the Order")
        window.click("Issue Orders")
        window.click("Run the Clock")
        for step in ("Prepare the Battle", "Settle Purchases"):
            window.click(step)
            window.click("Accept")
            window.wait_until_gone("Accept")
        window.click("Set the Scenario")

    def check_file(self, width, height):
        campaign = Campaign(self.home / "Acetate" / f"{NAME}.acetate")
        shown = campaign.show()
        scale = shown["map"]["metres_per_pixel"]
        self.assertEqual((shown["map"]["width_px"], shown["map"]["height_px"]), (width, height))

        # They were put down 6 km apart, either side of the middle, and one marched until the gap was 3 km.
        middle = width * scale / 2, height * scale / 2
        at = campaign.positions()
        self.assert_near(at[DEFENDER], (middle[0], middle[1] + 3000), CLICK_METRES)
        self.assert_near(at[ATTACKER], middle, CLICK_METRES)
        self.assertAlmostEqual(math.dist(at[ATTACKER], at[DEFENDER]), 3000, delta=1)
        self.assertIn(shown["time"], [f"08:5{n}" for n in (8, 9)] + [f"09:0{n}" for n in (0, 1, 2)])
        campaign.run("check")

    def check_sheets(self, pdf):
        pages = [" ".join(page.split()) for page in tool("pdftotext", "-raw", pdf, "-").split("\f") if page.strip()]
        attacker, defender = " ".join(pages[-4:-2]), " ".join(pages[-2:])
        self.assertIn("REFEREE’S COPY", pdf_text(pdf))
        self.assertIn(DEFENDER, pages[0])
        for text in ("COPY FOR AUSTRIA/RUSSIA", ATTACKER, "Hasty Attack", "6-6-6", "VICTORY CONDITIONS", "turn 10"):
            self.assertIn(text, attacker)
        for text in ("COPY FOR SOUTH", DEFENDER, "Hasty Defence", "4-6-7"):
            self.assertIn(text, defender)
        for secret, page in ((DEFENDER, attacker), ("4-6-7", attacker), ("Prince", defender), ("6-6-6", defender)):
            self.assertNotIn(secret, page)

    def play(self, picture, width, height):
        self.launch()
        self.make_map(picture)
        self.raise_forces()
        self.make_marches_certain()
        self.march_to_contact()
        self.check_sheets(self.print_sheets("Print the Sheets"))
        self.quit()
        self.check_file(width, height)

        self.launch().click(NAME, "list item")
        self.window.wait_for_text("Halted: Hasty Attack")
        self.window.click("Undo")
        self.window.find("Print the Sheets")
        self.quit()

    def test_on_a_made_picture(self):
        self.play(write_png(self.folder / "map.png", 900, 1200), 900, 1200)

    @unittest.skipUnless(SHARED, "ACETATE_SHARED is not set")
    def test_on_a_real_scan(self):
        self.play(pathlib.Path(SHARED, "files/maps/gettysburg-cope-topo.jpg"), 1500, 2500)
