"""Drawing, reshaping and erasing marks; managing their sheets; and fitting a grid."""
import math

from room import WindowCase

# A blank sheet is 20 km by 16.
TWO_SIDES = """
side.add name=Blue
side.add name=Red
unit.add name=Scouts side=Blue at=10000,8000
unit.add name=Picket side=Red at=2000,2000
"""
MIDDLE = 10000, 8000


class Marks(WindowCase):
    def start(self, script=""):
        self.campaign = self.new("free", TWO_SIDES + script)
        window = self.open(self.campaign)
        x, y = self.spot(0, 0)
        self.at = lambda dx, dy: (x + dx, y + dy)
        return window

    def sheets(self, *words):
        overlays = sorted(self.campaign.show(*words)["overlays"], key=lambda overlay: overlay["height"])
        return {overlay["name"]: overlay for overlay in overlays}

    def marks(self):
        return [mark for overlay in self.sheets().values() for mark in overlay["marks"]]

    def changed(self, deed):
        """Gives the marks once the deed has changed them."""
        before = self.marks()
        deed()
        return self.wait_until(lambda: (marks := self.marks()) != before and [marks])[0]

    def test_a_front_is_drawn_reshaped_moved_restyled_and_erased(self):
        window = self.start()
        window.click("Marks")
        window.fill("Label", "HKL", "text")
        for corner in (-200, 100), (-100, 150), (100, 150):
            window.click_at(self.at(*corner))
        front, = self.changed(lambda: window.key("Return"))
        self.assertEqual((front["type"], front["text"], len(front["points"])), ("front", "HKL", 3))
        first, second, third = front["points"]
        metres = (third[0] - second[0]) / 200

        def assert_shifted(point, origin, dx, dy):
            self.assert_near(point, (origin[0] + dx * metres, origin[1] + dy * metres), 1.5 * metres)

        assert_shifted(first, second, -100, -50)
        window.click("Select")
        window.click_at(self.at(-50, 150))
        window.wait_for_text("Front Line on “Notes”")
        points = self.changed(lambda: window.drag(self.at(100, 150), self.at(140, 150)))[0]["points"]
        self.assertEqual(points[:2], [first, second])
        assert_shifted(points[2], third, 40, 0)

        points = self.changed(lambda: window.drag(self.at(20, 150), self.at(20, 90)))[0]["points"]
        self.assertEqual(len(points), 4)
        assert_shifted(points[2], second, 120, -60)

        moved = self.changed(lambda: window.drag(self.at(-175, 112), self.at(-175, 142)))[0]["points"]
        for new, old in zip(moved, points, strict=True):
            assert_shifted(new, old, 0, 30)

        points = self.changed(lambda: window.key("period", "period", "Delete"))[0]["points"]
        self.assertEqual(points, moved[:1] + moved[2:])
        assert_shifted(self.changed(lambda: window.key("shift+Right"))[0]["points"][0], moved[0], 16, 0)
        window.fill("Label", "Not yet entered", "text")
        restyled, = self.changed(lambda: window.click("Dashed"))
        self.assertEqual((restyled["dashed"], restyled["text"]), (True, "Not yet entered"))
        window.click("Colour of the mark")
        self.assertEqual(self.changed(lambda: window.activate("Green"))[0]["colour"], "green")

        window.fill("Label", "Second line", "text")
        self.assertEqual(self.changed(lambda: window.key("Return"))[0]["text"], "Second line")
        points = self.marks()[0]["points"]
        window.click("Menu for the mark")
        self.assertEqual(self.changed(lambda: window.choose_from_menu(1))[0]["points"], points[::-1])

        window.click_at(self.at(200, -100))
        window.wait_until_gone("Dashed")
        window.key("n")
        window.find("Dashed")
        self.assertEqual(self.changed(lambda: window.key("Delete")), [])
        self.assertEqual(self.changed(lambda: window.key("ctrl+z"))[0]["colour"], "green")
        self.quit()

    def test_sheets_are_reordered_locked_faded_and_given_away(self):
        window = self.start("""overlay.add name=Works
            overlay.add name=Notes
            mark.add overlay=Works type=wire points='4000,12000 16000,12000'""")
        window.click("Overlays")
        window.drag(*(window.centre(window.find(name, "list item")) for name in ("Works", "Notes")))
        self.wait_until(lambda: list(self.sheets()) == ["Notes", "Works"])

        window.click("Lock Works")
        window.find("Unlock Works")
        window.click("Eraser")
        window.drag(self.at(0, 60), self.at(0, 240))
        window.click("Menu for Works")
        window.activate("Fade", "menu item")
        window.wait_for_text("faded 25%")
        window.click("Menu for Works")
        window.activate("Give to Blue", "menu item")
        self.wait_until(lambda: self.sheets()["Works"]["side"] == "Blue")
        self.assertEqual([mark["type"] for mark in self.marks()], ["wire"])

        window.click("Unlock Works")
        window.find("Lock Works")
        window.click("Menu for Works")
        window.activate("Print Alone…", "menu item")
        window.wait_for_title("Print Preview")
        window.wait_for_text("Its register marks fit the map")
        window.press_until_closed("Escape")
        self.assertEqual(self.changed(lambda: window.drag(self.at(0, 60), self.at(0, 240))), [])
        self.quit()

    def test_a_grid_is_fitted_by_dragging_and_counters_and_the_ruler_snap_to_it(self):
        window = self.start("grid.set shape=square size=2000 origin=1000,1000 snap_counters=true")
        window.drag(self.at(0, 0), self.at(15, 15))
        self.wait_until(lambda: self.campaign.positions()["Scouts"] == [11000, 9000])

        # The third square from the pin is pulled half as far again.
        window.click("Pencil")
        left, right = self.changed(lambda: window.drag(self.at(-100, 200), self.at(100, 200)))[0]["points"]
        pixels = 200 / math.dist(left, right)
        window.click("Overlays")
        window.click("Hex or Square Grid")
        window.find("Lay the Grid")
        window.click_at(self.at(0, 0))
        window.drag(self.at(round(6000 * pixels), 0), self.at(round(9000 * pixels), 0))
        window.click("Lay the Grid")
        window.find("End the Turn")
        grid = self.campaign.show()["grid"]
        self.assert_near(grid["origin"], MIDDLE, 6 / pixels)
        self.assertAlmostEqual(grid["size"], 3000, delta=30)

        window.click("Ruler")
        for east, south in (-6100, 200), (2900, -300), (3300, 5800):
            window.click_at(self.at(round(east * pixels), round(south * pixels)))
        window.key("Return")
        km = 5 * grid["size"] / 1000
        window.wait_for_text(f"{km:.1f} km (provisional) · {km / 5 * math.sqrt(13):.1f} km as the crow flies · 5 sq")
        window.wait_for_text(f"3 h {round(km / 4 * 60) - 180} min")
        self.quit()
