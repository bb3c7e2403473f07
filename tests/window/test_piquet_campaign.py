"""From a bare sheet to a wounded stand's return, all in the window."""
from cli.duchy import group
from cli.harness import pdf_text
from room import WindowCase

ONLY_MARCHES = ("cavalry_move=0 artillery_move=0 difficult_terrain=0 officer_check=0 sapper_task=0 staff_error=0 "
                "dress_line=0")

# The two stand 8 km apart, so the second infantry move brings contact.
START = ("piquet.options weather=none intelligence=none supply=none days_a_turn=7\n"
         "side.add name=Blue\nside.add name=Red\n"
         + group("Anhalt", "Blue", "5000,7500") + group("Daun", "Red", "13000,7500")
         + f"piquet.deck side=Blue {ONLY_MARCHES}\n")


class Campaign(WindowCase):
    def trace_a_road(self):
        self.window.click("Trace a Road")
        self.window.find("Done")
        for dx in (-280, 280):
            self.window.click_at(self.spot(dx, 0))
        self.window.click("Add the Road")
        self.window.click("Done")

    def march_into_contact(self):
        window = self.window
        window.click("Anhalt")
        window.click("Orders…")
        window.find("Give the Order")
        window.click_at(self.spot(200, 0))
        window.wait_for_text("by road")
        for button in ("Give the Order", "Begin the Campaign", "Play Card by Card", "Own Dice"):
            window.click(button)
        self.answer("Own Dice", "12 4")
        for button in ("Accept and Turn a Card", "March Anhalt"):
            window.click(button)
        window.wait_for_text("Anhalt marches 6.0 km")
        for button in ("Turn a Card", "March Anhalt"):
            window.click(button)

    def test_a_wounded_stand_returns_weeks_later(self):
        game = self.new("piquet", START)
        window = self.open(game)
        self.trace_a_road()
        self.march_into_contact()
        sheets = pdf_text(self.print_sheets("Accept and Print the Battle Sheets"))
        for text in ("COPY FOR BLUE", "COPY FOR RED", "Red Foot 1", "D6"):
            self.assertIn(text, sheets)

        window.click("Enter the Result")
        window.type_number("Red Foot 1: stands lost", "1")
        window.click("Blue won")
        window.click("Record the Result")
        # A 4 on the D20 is a wound, and the D4 gives two weeks.
        window.click("Own Dice")
        self.answer("Own Dice", "4 2")
        window.wait_for_text("15 April 1757")
        window.click("Accept")

        window.click("Run the Turn")
        window.wait_for_text("8 April 1757")
        window.click("Accept")
        window.wait_for_text("7 stands")
        window.click("Run the Turn")
        window.wait_for_text("Turn 3 ·")
        window.click("Accept")
        self.wait_until(lambda: not any("7 stands" in text for text in window.texts()), "the stand to return")
        self.assertEqual([unit["strength"] for unit in game.show()["units"]], [8, 8])
        self.assertIn("Red Foot 1", game.journal("--as", "Red")[-1])
        self.quit()
        game.run("check")
