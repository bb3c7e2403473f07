"""Seen by a side, the window holds nothing of the other's."""
from cli.harness import tool
from room import WindowCase

SECRET = "Zebra"

FORCES = f"""
side.add name=Blue
side.add name=Red
unit.add name=Scouts side=Blue at=3000,3000 notes='{SECRET} is near'
unit.add name='{SECRET} Guards' side=Red at=10000,8000
overlay.add name='{SECRET} plan' side=Red
mark.add overlay='{SECRET} plan' type=text points=12000,9000 text={SECRET}
asl.roll-weather
unit.move unit='{SECRET} Guards' to=10000,8001
"""


class Fog(WindowCase):
    def leaks(self):
        return [text for text in self.window.texts() if SECRET in text]

    def test_switching_to_a_side_clears_all_that_the_referee_had_open(self):
        campaign = self.new("asl", FORCES)
        window = self.open(campaign)
        window.click_at(self.spot(0, 0))
        window.find("Orders…")
        window.click("Journal")
        window.wait_for_text(f"Moved {SECRET} Guards")

        self.see_as(1)
        window.wait_for_text("only what is known to Blue")
        for tab in ("Journal", "Overlays", "Forces"):
            window.click(tab)
            window.click_at(self.spot(0, 0))
            self.assertEqual(self.leaks(), [])
        window.click("Scouts", "list item")
        window.find("Orders…")
        self.assertEqual(self.leaks(), [])

        window.key("ctrl+z")
        window.click("Back to the Referee")
        window.wait_for_text(f"{SECRET} Guards")
        self.quit()
        self.assertEqual(campaign.positions()[f"{SECRET} Guards"], [10000, 8001], "a side undid the referee’s move")

    def test_a_route_across_a_hidden_enemy_looks_just_as_over_empty_ground(self):
        pictures = []
        for name, change in (("hidden", ""), ("elsewhere", f"unit.move unit='{SECRET} Guards' to=18000,1000")):
            campaign = self.new("asl", FORCES + change)
            window = self.open(campaign)
            self.see_as(1)
            window.click("Scouts", "list item")
            window.click("Orders…")
            window.find("Give the Order")
            window.click_at(self.spot(0, 0))
            window.wait_for_text("To grid")
            pictures.append(self.settled_picture(name))
            self.quit()
        self.assertEqual(*pictures)

    def settled_picture(self, name):
        seen = [None]

        def settled():
            self.window.screenshot(self.folder / f"{name}.png")
            seen.append(tool("identify", "-format", "%#", self.folder / f"{name}.png"))
            return seen[-3:].count(seen[-1]) == 3 and seen[-1]

        return self.wait_until(settled, "the window to stop changing")
