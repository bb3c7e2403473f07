"""From a new character to the next day's sheet, all in the window."""

from cli.battlefield import ANTON, element
from cli.front import first_day
from cli.harness import pdf_text
from room import WindowCase

# Able's squads are elite, so that none can harden, and its budget is 20% of Anton's 280 BPV.
AT_PURCHASES = first_day(element("Able", "Blue", "6000,5000", "hasty-attack", {"6-6-7": 30, "MMG": 10}),
                         element("Anton", "Red", "8000,5000", "hasty-defence", ANTON)) + """
asl.march
asl.patrol
asl.contest
asl.support --dice 7,7,7,8,8,3,3,3,4,4
"""


class Campaign(WindowCase):
    def take(self, *steps):
        for step in steps:
            self.window.click(step)
            self.window.click("Accept")
            self.window.wait_until_gone("Accept")

    def build_a_character(self):
        self.window.key("ctrl+shift+c")
        self.window.click("Add Character…")
        self.window.wait_for_title("New Character")
        self.window.type("Vane")
        self.window.click("Build Him for Me")
        self.window.wait_for_text("A legal character")
        self.window.click("Add", "push button")
        self.window.find("Edit Vane")
        self.window.press_until_closed("Escape")

    def buy_two_squads(self):
        self.window.click("Purchases for Able")
        self.window.wait_for_title("Purchases: Able")
        for _ in range(2):
            self.window.click("Attach 6-6-7")
        self.window.wait_for_text("28 left of 56")
        self.window.click("Buy")

    def enter_the_result(self):
        window = self.window
        window.click("Enter the Result")
        window.fill("Able: MMG, Lost", "11")
        window.wait_for_text("11 × MMG are accounted for, but only 10 took part")
        window.click("Record the Result")
        window.wait_for_text("Able: 11 × MMG")
        window.fill("Able: MMG, Lost", "6")
        window.fill("Able: 6-6-7, Lost", "8")
        window.fill("Anton: HMG, Captured", "1")
        window.wait_for_text("holds the field · 16 of")
        self.take("Record the Result")

    def test_losses_and_replacements_reach_the_next_days_sheet(self):
        game = self.new("asl", AT_PURCHASES)
        self.open(game)
        self.build_a_character()
        self.buy_two_squads()
        self.take("Settle Purchases")
        self.window.click("Set the Scenario")
        first = pdf_text(self.print_sheets("Print the Sheets"))
        self.assertRegex(first, "6-6-7 × 30 Vane .* Attached .* 6-6-7 × 2 ")

        self.enter_the_result()
        self.window.click("Run the Clock")
        self.take("Begin the Day")
        for step in ("Issue Orders", "Run the Clock"):
            self.window.click(step)
        self.take("Prepare the Battle", "Settle Purchases", "Set the Scenario")
        second = pdf_text(self.print_sheets("Print the Sheets"))
        self.quit()

        # The attachment bears one of the eight squads, and 3½ of the other seven return. Three of six MMGs are
        # repaired. The night brings a tenth of the establishment: three first-line squads and one MMG.
        able = second[second.index("COPY FOR BLUE"):]
        self.assertIn("day 2", able)
        for line in ("6-6-7 × 26", "6-6-6 × 3", "3-4-7 × 1", "MMG × 8", "HMG × 1", "Vane"):
            self.assertIn(line, able[:able.index("Attached")])
        game.run("check")
