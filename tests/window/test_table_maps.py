"""Browsing, editing and printing the grid campaign's table maps."""
import json

from cli.harness import write_png
from room import WindowCase

ONE_WOOD = """syw.lay-table square=18 pieces='[{"terrain": "wood", "x": 72, "y": 36, "width": 24, "depth": 12}]'"""


class TableMaps(WindowCase):
    def open_square_18(self, campaign, side_number=0):
        window = self.open(campaign)
        if side_number:
            self.see_as(side_number)
            window.wait_until_gone("Imperial Army", "label")
        window.click_at(self.spot(0, 0), button=3)
        window.choose_from_menu(0)
        window.wait_for_title("Table Maps")
        window.wait_for_text("18 · Elbrück")
        return window

    def table(self, campaign):
        rows = campaign.sql("SELECT body FROM entity WHERE kind = 'syw.battlefield'")
        return json.loads(rows[0][0]) if rows else None

    def inches(self, x, y):
        """A point of the table on the screen, from its middle."""
        left, top, width, height = self.window.box(self.window.find("Table map"))
        scale = min(width / 144, height / 80.32)
        return round(left + width / 2 + x * scale), round(top + height / 2 + y * scale)

    def test_the_referee_edits_a_table(self):
        campaign = self.new("syw", ONE_WOOD, sample=True)
        window = self.open_square_18(campaign)

        def wood():
            return self.table(campaign)["pieces"][0]

        def wait_for_wood(within=0, **expected):
            self.wait_until(lambda: all(abs(wood()[name] - value) <= within for name, value in expected.items()))

        window.drag(self.inches(0, 0), self.inches(-30, 10))
        wait_for_wood(x=42, y=46, within=1)
        x = wood()["x"]
        window.drag(self.inches(-18, 16), self.inches(-10, 20))
        wait_for_wood(x=x, width=40, depth=20, within=2)
        window.key("Right")
        wait_for_wood(x=x + 1)
        window.click("Undo the Edit")
        wait_for_wood(x=x)

        window.click("Add Terrain")
        window.choose_from_menu(0)
        self.wait_until(lambda: len(self.table(campaign)["pieces"]) == 2)
        window.click("Remove")
        self.wait_until(lambda: [piece["terrain"] for piece in self.table(campaign)["pieces"]] == ["wood"])
        window.click("Generate Another")
        self.wait_until(lambda: len(self.table(campaign)["pieces"]) > 2)

        window.click("Use a Picture…")
        self.choose_file("Choose a Map", write_png(self.folder / "table.png", 600, 300))
        self.wait_until(lambda: self.table(campaign)["picture"])
        self.assertEqual(campaign.show()["map"]["picture"], "")
        window.wait_for_title("Table Maps")
        window.click("Reset")
        self.wait_until(lambda: self.table(campaign) is None)
        window.press_until_closed("Escape")
        self.quit()

    def test_a_side_browses_and_prints_but_cannot_edit_or_see_a_flip(self):
        campaign = self.new("syw", ONE_WOOD + "\nsyw.square square=18 flipped=true", sample=True)
        before = campaign.state()
        window = self.open_square_18(campaign, side_number=1)
        window.wait_for_text("the arrow points to Prussia")
        window.drag(self.inches(0, 0), self.inches(-30, 10))
        window.key("Delete")

        window.click("All Maps")
        window.click("33 · Königsruh")
        window.wait_for_text("Open country · ")
        window.click("Print…")
        window.wait_for_title("Print Preview")
        window.wait_for_text("Copy for Prussia")
        self.assertEqual(campaign.state(), before)
