"""Selecting, moving, finding and dressing counters on the map."""
import desktop
from cli.harness import write_png
from room import WindowCase

# A blank sheet is 20 km by 16, so Able stands in the middle of the map.
FORCES = """
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue at=10000,8000 strength=80 full_strength=100
unit.add name=Baker side=Blue at=13000,8000 symbol=cavalry
unit.add name=Guards side=Red formation=true size=brigade
unit.add name=Jäger side=Red parent=Guards at=3800,3000
unit.add name=Grenadiers side=Red parent=Guards at=4200,3000 symbol=artillery
place.add name=Mill at=17000,14000
"""
GRID = "grid.set shape=square size=1000 origin=10000,8000 snap_counters=true\n"


class Counters(WindowCase):
    def start(self):
        self.campaign = self.new("free", FORCES)
        return self.open(self.campaign)

    def shifts(self, action):
        """How far each unit that the action moves has gone."""
        before = self.campaign.positions()
        action()
        self.wait_until(lambda: self.campaign.positions() != before)
        return {name: (at[0] - before[name][0], at[1] - before[name][1])
                for name, at in self.campaign.positions().items() if at != before[name]}

    def test_a_band_selects_and_the_group_is_dragged_nudged_and_removed(self):
        window = self.start()
        desktop.xdotool("keydown", "shift")
        window.drag(self.spot(-50, -50), self.spot(170, 50))
        desktop.xdotool("keyup", "shift")
        window.wait_for_text("2 units selected")

        dragged = self.shifts(lambda: window.drag(self.spot(0, 0), self.spot(0, 80)))
        self.assertEqual(dragged, dict.fromkeys(("Able", "Baker"), (0, dragged["Able"][1])))

        nudged = self.shifts(lambda: window.key("shift+Left", "shift+Left"))
        self.assertEqual(set(nudged), {"Able", "Baker"})
        self.assert_near(nudged["Baker"], (-dragged["Able"][1], 0), 40)
        self.assertEqual(self.shifts(lambda: window.key("ctrl+z"))["Able"], (-nudged["Able"][0], 0))

        window.key("Delete")
        self.wait_until(lambda: not {"Able", "Baker"} & set(self.campaign.positions()))
        self.quit()

    def test_search_selects_and_a_side_cannot_find_the_enemy(self):
        window = self.start()
        window.key("ctrl+f")
        window.find("Find on the map")
        window.type("jag")
        window.key("Return")
        window.wait_until_gone("Find on the map")
        self.assertEqual(list(self.shifts(lambda: window.key("Down"))), ["Jäger"])

        self.see_as(1)
        window.wait_for_text("Seen by: Blue")
        window.click("Find")
        window.find("Find on the map")
        window.type("jag")
        window.wait_for_text("Nothing on the map has such a name")
        window.key("Escape")
        window.wait_until_gone("Find on the map")
        self.quit()

    def test_a_folded_formation_moves_as_one_and_a_counter_takes_a_picture(self):
        window = self.start()
        window.key("ctrl+f")
        window.find("Find on the map")
        window.type("able\n")
        window.wait_until_gone("Find on the map")
        metres_a_pixel = self.shifts(lambda: window.key("shift+Down"))["Able"][1] / 40
        guards = self.spot(round(-6000 / metres_a_pixel), round(-5000 / metres_a_pixel))

        moved = self.shifts(lambda: window.drag(guards, (guards[0] + 60, guards[1])))
        self.assertEqual(moved, dict.fromkeys(("Jäger", "Grenadiers"), moved["Jäger"]))

        window.click_at(self.spot(0, 40), 3)
        window.choose_from_menu(4)
        flag = [b"\0\0\xc0" * 30 + b"\xff" * 90 + b"\xd0\0\0" * 30] * 60
        self.choose_file("Choose a Picture", write_png(self.folder / "flag.png", 90, 60, flag))
        self.wait_until(lambda: "Put a picture on Able" in self.campaign.journal())
        self.campaign.do("counters.style style=period")
        window.click("End the Turn")
        window.wait_for_text("Turn 2")
        window.click_at((guards[0] + 60, guards[1]))
        window.wait_for_text("2 units selected")
        self.quit()

    def test_a_counters_menu_makes_its_move_and_rolls_off_its_attack(self):
        self.campaign = self.new("free", FORCES + "free.order unit=Baker objective=15000,8000\n"
                                                  "free.order unit=Able objective=10000,8200")
        window = self.open(self.campaign)

        def choose(item):
            window.click_at(self.spot(0, 0), 3)
            window.activate(item, "menu item")

        self.assertEqual(self.shifts(lambda: choose("Carry Out Its Move")), {"Able": (0, 200)})
        choose("Roll Off an Attack on Grenadiers")
        window.find("Own Dice")
        self.assertIn("Able attacked Grenadiers", self.campaign.journal())
        self.quit()

    def test_a_long_list_comes_a_page_at_a_time_and_a_nudge_follows_the_grid(self):
        reserves = "".join(f"unit.add name=Reserve{number} side=Blue\n" for number in range(1, 56))
        self.campaign = self.new("free", FORCES + reserves + GRID)
        window = self.open(self.campaign)
        window.find("Reserve48")
        self.assertFalse(window.find_all("Reserve49"))
        window.activate("Show More")
        window.find("Reserve55")

        window.click_at(self.spot(0, 0))
        window.find("Menu for Able")
        self.assertEqual(self.shifts(lambda: window.key("Right", "Right", "Up")), {"Able": (2000, -1000)})
        self.quit()
