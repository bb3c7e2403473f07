"""Stargrunt's rulings on the Rules Desk."""
from room import WindowCase


class Desk(WindowCase):
    def test_an_impact_has_its_odds_and_a_chart_of_the_dice(self):
        window = self.launch()
        window.click("Rules Desk")
        window.wait_for_title("Rules Desk")
        window.fill("Find a ruling", "star impact")
        window.wait_for_text("21%")
        window.find("Chart of the dice")
        window.click("Own Dice")
        self.answer("Own Dice", "9 4")
        window.wait_for_text("Makes 27")
        window.press_until_closed("ctrl+w")
        self.quit()
