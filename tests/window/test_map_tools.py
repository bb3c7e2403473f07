"""Dragging, drawing and turning the map, and taking it all back."""
import math

from cli.harness import write_png
from room import WindowCase

# A blank sheet is 20 km by 16, so this unit stands in the middle of the map.
ONE_UNIT = """
side.add name=Blue
side.add name=Red
unit.add name=Scouts side=Blue at=10000,8000
unit.add name=Picket side=Red at=2000,2000
"""


class MapTools(WindowCase):
    def test_a_drag_is_saved_at_once_and_undone_after_reopening(self):
        campaign = self.new("free", ONE_UNIT)
        window = self.open(campaign)
        window.click("End the Turn")
        window.wait_for_text("Turn 2")
        window.drag(self.spot(0, 0), self.spot(120, -60))
        self.wait_until(lambda: campaign.positions()["Scouts"] != [10000, 8000])
        window.kill()

        scouts = campaign.show()["units"][0]
        x, y = scouts["at"]
        self.assertAlmostEqual((x - 10000) / (8000 - y), 2, delta=0.05)
        self.assertEqual([(step["turn"], step["at"]) for step in scouts["trail"]], [(1, [10000, 8000]), (2, [x, y])])

        window = self.open(campaign)
        window.key("ctrl+z")
        self.wait_until(lambda: campaign.positions()["Scouts"] == [10000, 8000])
        window.click("Redo")
        self.wait_until(lambda: campaign.positions()["Scouts"] == [x, y])
        self.quit()

    def test_marks_go_on_the_chosen_overlay_and_can_be_erased(self):
        campaign = self.new("free", ONE_UNIT + "overlay.add name=Plan side=Blue")
        window = self.open(campaign)

        def marks():
            return {(overlay["name"], overlay["side"]): [(mark["type"], mark["text"]) for mark in overlay["marks"]]
                    for overlay in campaign.show()["overlays"]}

        window.click("Pencil")
        window.wait_for_text("which only the referee sees")
        window.drag(self.spot(-100, 100), self.spot(0, 130), self.spot(100, 100))
        self.wait_until(lambda: marks().get(("Notes", None)) == [("freehand", "")])

        window.click("Overlays")
        window.click("Plan", "list item")
        window.wait_for_text("Drawing on “Plan”, seen by Blue")
        window.click("Arrow")
        window.drag(self.spot(-100, -100), self.spot(100, -100))
        window.click("Text")
        window.click_at(self.spot(150, 30))
        window.find("Text", "text")
        window.type("OBJ <A> & B\n")
        self.wait_until(lambda: marks()["Plan", "Blue"] == [("arrow", ""), ("text", "OBJ <A> & B")])

        window.wait_until_gone("Text", "text")
        window.click("Eraser")
        window.drag(self.spot(0, -130), self.spot(0, -70))
        left = {("Notes", None): [("freehand", "")], ("Plan", "Blue"): [("text", "OBJ <A> & B")]}
        self.wait_until(lambda: marks() == left)
        self.quit()

    def test_a_sideways_scan_is_turned_and_scaled_in_miles(self):
        campaign = self.new("free", ONE_UNIT)
        campaign.run("import", "map", write_png(self.folder / "map.png", 800, 500))
        window = self.open(campaign)
        window.click("Set the Scale…")
        window.click("Turn Right")
        self.wait_until(lambda: campaign.show()["map"]["rotation"] == 90)

        window.wait_for_text("Click one end")
        window.click_at(self.spot(0, -100))
        window.wait_for_text("Now click the other end")
        window.click_at(self.spot(0, 100))
        window.wait_for_text("Type the distance")
        window.type("2,5")
        window.click("Measured in", "combo box")
        window.choose_next_in_list()
        window.wait_for_text("Miles")
        window.click("Set the Scale")
        window.find("End the Turn")

        # Moving a unit between the same two spots measures what was set.
        ends = []
        for dy in (-100, 100):
            before = campaign.positions()["Picket"]
            window.drag(window.centre(window.find("Picket", "list item")), self.spot(0, dy))
            ends.append(self.wait_until(lambda: (at := campaign.positions()["Picket"]) != before and at))
        self.assertAlmostEqual(math.dist(*ends), 2.5 * 1609.344, delta=40)
        self.quit()

    def test_a_campaign_with_one_side_can_still_be_played(self):
        window = self.open(self.new("free", "side.add name=Blue"))
        window.click("Play On as It Is")
        window.click("End the Turn")
        window.wait_for_text("Turn 2")
        self.quit()

    def test_an_element_is_dragged_into_a_formation(self):
        campaign = self.new("free", ONE_UNIT + "unit.add name=Brigade side=Blue formation=true")
        window = self.open(campaign)
        window.drag(*(window.centre(window.find(name, "list item")) for name in ("Scouts", "Brigade")))
        scouts, brigade = self.wait_until(lambda: (units := campaign.show()["units"])[0]["parent"] and units)[:2]
        self.assertEqual(scouts["parent"], brigade["id"])
        self.quit()

    def test_a_formation_is_dragged_onto_the_map(self):
        campaign = self.new("free", "side.add name=Blue\nunit.add name=Brigade side=Blue formation=true\n"
                                    "unit.add name=Able side=Blue parent=Brigade\n"
                                    "unit.add name=Baker side=Blue parent=Brigade")
        window = self.open(campaign)
        window.drag(window.centre(window.find("Brigade", "list item")), self.spot(0, 0))
        window.wait_for_text("2 units selected")
        able, baker = (campaign.positions()[name] for name in ("Able", "Baker"))
        self.assert_near(able, (9800, 8000), 300)
        self.assert_near(baker, (able[0] + 400, able[1]))
        self.quit()
