"""Dragging, drawing and measuring agree with the ground at any display scale and zoom."""
import importlib
import math
import os

os.environ["ACETATE_DESKTOP"] = "2560x1440"
room = importlib.import_module("room")
harness = importlib.import_module("cli.harness")

METRES_A_DOT = 10
FITTING_MARGIN = 16


class DisplayScale(room.WindowCase):
    def check_at(self, ratio):
        campaign = self.new("free", "side.add name=Blue\nside.add name=Red")
        campaign.run("import", "map", harness.write_png(self.folder / "map.png", 2400, 600))
        campaign.script(f"""map.calibrate from=0,0 to=1000,0 km={METRES_A_DOT}
            unit.add name=Scouts side=Blue at=12000,3000""")
        window = self.open(campaign, GDK_SCALE=str(ratio))
        self.shrink_to(1280 * ratio, 720 * ratio)
        left, top, width, height = window.box(window.find("Map"))
        corner = room.desktop.front_corner()

        def at(dx, dy):
            logical = left + width / 2 + dx, top + height / 2 + dy
            return tuple(round(edge + (each - edge) * ratio) for each, edge in zip(logical, corner))

        fitted = (width - 2 * FITTING_MARGIN) / 2400
        self.assertAlmostEqual(fitted, 0.25, delta=0.02)
        for zoom, presses in (fitted, 0), (16 * fitted, 8):
            metres = METRES_A_DOT / zoom
            window.click_at(at(0, 200))
            room.desktop.xdotool("mousemove", *at(-width / 2 - 100, 200))
            window.key("s", *["plus"] * presses)

            # Held off its middle, it goes as far as the pointer, and is there to be picked up again.
            window.drag(at(15, -8), at(135, 42))
            there = self.wait_until(lambda: (now := campaign.positions()["Scouts"]) != [12000, 3000] and now)
            self.assert_near(there, (12000 + 120 * metres, 3000 + 50 * metres), 1.5 * metres)
            window.drag(at(135, 42), at(15, -8))
            back = self.wait_until(lambda: (now := campaign.positions()["Scouts"]) != there and now)
            self.assert_near(back, (12000, 3000), 1.5 * metres)

            window.key("p")
            window.drag(at(-120, 60), at(120, -10))
            start, *_, end = self.wait_until(lambda: campaign.show()["overlays"])[0]["marks"][0]["points"]
            self.assertAlmostEqual(math.dist(start, end), 250 * metres, delta=metres)
            self.assert_near(start, (12000 - 120 * metres, 3000 + 60 * metres), 8 * metres)

            window.key("r")
            window.drag(at(-120, 60), at(120, -10))
            drawn = math.dist(start, end)
            window.wait_for_text(f"{drawn / 1000:.1f} km" if drawn >= 1000 else f"{drawn:.0f} m")
            window.key("ctrl+z", "ctrl+z", "ctrl+z", "s")
            self.wait_until(lambda: not campaign.show()["overlays"] and campaign.positions()["Scouts"] == [12000, 3000])
        self.quit()

    def shrink_to(self, width, height):
        room.desktop.xdotool("getactivewindow", "windowsize", width, height)
        self.wait_until(lambda: self.window.find("Map").extents()[2] < 700, "the window to shrink")

    def test_at_scale_one(self):
        self.check_at(1)

    def test_at_scale_two(self):
        self.check_at(2)
