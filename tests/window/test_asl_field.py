"""Scouts are ticked off a list, and an objective is set from the map's menu."""
from cli import front
from room import WindowCase


class Field(WindowCase):
    def test_scouts_and_objectives(self):
        game = self.new("asl", """
            asl.quick-character side=Allies unit='3/514 Inf' name='Ames <i>' grade=o1
            asl.quick-character side=Allies unit='3/514 Inf' name=Boyd grade=e7
            asl.quick-character side=Allies unit='3/514 Inf' name=Cole grade=o4
            """ + front.CLEAR_WEATHER, sample=True)
        window = self.open(game)

        window.click_at(self.spot(200, 200), button=3)
        window.choose_from_menu(5)
        self.answer("Set an Objective", "Crossroads")
        self.wait_until(lambda: game.journal()[-1] == "Objective for Germans: Hold Crossroads to the end of day 5")

        window.find("Ames <i>", "check box")
        self.assertEqual(window.find_all("Cole", "check box"), [])
        window.click("Boyd", "check box")
        window.click("Gather Intelligence")
        window.find("Accept")
        scouts = [card["subject"] for card in game.json("journal")[-1]["rulings"] if card["ruling"] == "asl.recon"]
        self.assertEqual(scouts[1:], ["Boyd"])
        self.quit()
