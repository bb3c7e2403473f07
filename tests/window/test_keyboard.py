"""The main job with keys alone: nothing here moves the pointer, or works a control through the accessibility bus."""
import desktop
from cli.front import SIDES, element
from cli.harness import Campaign, pdf_text, tool
from room import WindowCase

ACCENT = "#3584E4"

BEFORE_ORDERS = (SIDES + element("Able", "Blue", "2000,5000", "posture=hasty-defence draft=true")
                 + element("Anton", "Red", "6000,5000", "posture=hasty-defence draft=true"))


class Keyboard(WindowCase):
    def setUp(self):
        super().setUp()
        desktop.xdotool("mousemove", 0, 0)

    def press(self, name, role=None, key="Tab"):
        self.window.tab_to(name, role, key)
        self.window.key("space")

    def take(self, *steps):
        for step in steps:
            self.window.find(step)
            self.window.key("ctrl+Return")
            self.window.find("Accept")
            self.window.key("ctrl+Return")
            self.window.wait_until_gone("Accept")

    def select(self, name):
        self.window.key("ctrl+f")
        self.window.wait_for_focus("Find on the map")
        self.window.type(name + "\n")
        self.window.wait_for_focus("Map")
        self.wait_until(lambda: self.window.find("Map").description.startswith(name), "the map to name its selection")

    def map_has_focus_ring(self):
        left, top, _, height = self.window.box(self.window.find("Map"))
        across_its_edge = f"12x1+{left - 2}+{top + height // 2}"
        return ACCENT in tool("import", "-window", "root", "-crop", across_its_edge, "-depth", "8", "txt:-")

    def test_a_sample_is_opened_and_its_counters_are_moved(self):
        window = self.launch()
        self.press("The Varenne Crossing")
        window.find("Begin the Day")
        game = Campaign(next(self.home.glob("Acetate/*.acetate")))
        x, y = game.positions()["1/514 Inf"]
        self.assertFalse(self.map_has_focus_ring())
        window.tab_to("Map", key="F6")
        self.wait_until(lambda: window.key("Shift_L") or self.map_has_focus_ring(), "the map's focus ring")

        window.key("Next", "Next", "Prior")
        window.wait_for_text("1/514 Inf: ")
        window.key("shift+Right")
        self.wait_until(lambda: game.positions()["1/514 Inf"] != [x, y])
        nudged = game.positions()["1/514 Inf"]
        forty_pixels = nudged[0] - x
        self.assertGreater(forty_pixels, 0)
        self.assertEqual(nudged[1], y)

        window.key("space")
        window.wait_for_text("Click where the element stands")
        window.key("shift+Down", "shift+Down")
        window.wait_for_text("Crosshair: ")
        window.key("space")
        self.wait_until(lambda: game.positions()["1/514 Inf"] != nudged)
        self.assert_near(game.positions()["1/514 Inf"], (nudged[0], y + 2 * forty_pixels), 3)

        window.key("ctrl+question")
        window.wait_for_title("Keyboard Shortcuts")
        self.assertEqual(window.find("Redo", "list item").description, "Shift+Ctrl+Z, Ctrl+Y")
        window.press_until_closed("Escape")
        self.quit()

    def test_an_arrow_is_drawn_and_erased_and_a_rows_menu_opens(self):
        def marks():
            return [mark for overlay in game.show()["overlays"] for mark in overlay["marks"]]

        game = self.new("free", "side.add name=Blue")
        window = self.open(game)
        window.find("Blue", "list item")
        window.tab_to("Map", key="F6")
        window.key("a", "Left", "space", "shift+Right", "shift+Right", "space", "Return")
        (mark,) = self.wait_until(marks)
        (west, y), (east, same_y) = mark["points"]
        self.assertLess(west, east)
        self.assertEqual(y, same_y)
        window.key("e", "shift+Left", "space")
        self.wait_until(lambda: not marks())

        window.key("shift+F6")
        window.tab_to("Blue", "list item")
        window.key("Menu")
        self.wait_until(lambda: len(window.titles()) == 2, "the side's menu")
        window.key("Escape")
        self.wait_until(lambda: len(window.titles()) == 1, "the menu to close")
        self.quit()

    def order_an_attack(self):
        """Page Down takes the crosshair from counter to counter, and Anton's is the only other."""
        window = self.window
        self.select("Able")
        window.key("Return")
        window.find("Give the Order")
        window.key("Next")
        window.key("space")
        window.wait_for_text("4.0 km: ")
        window.key("F6")
        self.press("Hasty Attack")
        window.key("ctrl+Return")
        window.wait_until_gone("Give the Order")

    def print_by_keys(self):
        pdf = self.folder / "sheets.pdf"
        self.window.find("Print the Sheets")
        self.window.key("ctrl+Return")
        self.window.wait_for_title("Print Preview")
        self.window.key("ctrl+s")
        self.choose_file("Save as PDF", pdf)
        self.wait_until(pdf.exists)
        self.window.wait_for_title("Print Preview")
        self.window.press_until_closed("Escape")
        return pdf_text(pdf)

    def test_from_orders_to_a_result(self):
        game = self.new("asl", BEFORE_ORDERS)
        window = self.open(game)
        window.find("Begin the Day")
        window.tab_to("Map", key="F6")
        window.key("F6")
        self.press("Own Dice")
        self.answer("Own Dice", "3 4")
        window.wait_for_text("Weather: Clear.")
        window.key("ctrl+Return")
        self.order_an_attack()
        for step in ("Issue Orders", "Run the Clock"):
            window.find(step)
            window.key("ctrl+Return")
        self.take("Prepare the Battle", "Settle Purchases")
        window.find("Set the Scenario")
        window.key("ctrl+Return")
        self.assertRegex(self.print_by_keys(), "Able.*Hasty Attack")

        window.find("Enter the Result")
        window.key("ctrl+Return")
        window.tab_to("Able: 6-6-6, Lost")
        window.type("8")
        window.wait_for_text("16 of")
        self.press("Record the Result", key="shift+Tab")
        window.find("Accept")
        self.quit()
        self.assertLess(next(unit["strength"] for unit in game.show()["units"] if unit["name"] == "Able"), 330)
        game.run("check")
