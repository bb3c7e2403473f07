"""A group's roster: the reasons for its dice, and splitting it."""
from cli.duchy import duchy
from room import WindowCase


class Roster(WindowCase):
    def test_a_new_group_comes_with_its_units(self):
        game = self.new("piquet", duchy())
        window = self.open(game)
        window.activate("Add a command group to Blue")
        self.answer("Add a Command Group: Blue", "Wedell")
        window.find("Menu for Wedell")
        self.assertEqual([unit["strength"] for unit in game.show("--as", "Blue")["units"]], [8, 18])
        self.quit()

    def test_the_roster_explains_the_dice_and_splits_the_group(self):
        game = self.new("piquet", duchy() + "piquet.regiment.steps regiment='Blue Foot 1' carried=routed")
        window = self.open(game)
        window.click("Anhalt")
        window.click("Force…")
        window.wait_for_text("Routed last time: morale DOWN1 (temporary)")
        window.click("Split, Move or Merge…")
        window.click("Blue Foot 2", "check box")
        window.click("Regroup", "push button")
        self.wait_until(lambda: [unit["strength"] for unit in game.show("--as", "Blue")["units"]] == [4, 4])
        window.wait_for_text("4 stands: 1 infantry unit")
        window.press_until_closed("Escape")
        self.quit()
