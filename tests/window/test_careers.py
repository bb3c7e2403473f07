"""The scenario panel, and the career that it feeds."""
from cli.careers import CareerCase, career
from room import WindowCase


class Careers(WindowCase, CareerCase):
    def test_a_heroic_action_and_a_replacement(self):
        game = self.on_the_table("asl.retire character=Tull\n")
        window = self.open(game)
        window.activate(window.wait_for_text("Scenario Panel: "))
        window.click("Begin Turn 1")
        window.find("Next Turn")
        window.click("Rally troops")
        window.click("Own Dice")
        self.answer("Own Dice", "1 1 1 2 2")
        window.wait_for_text("One MMC rallies")
        window.wait_for_text("2 of 3 left")
        self.assertEqual(career(game, "Hale")["distinction"], 1)
        window.press_until_closed("Escape")

        window.click("Accept")
        window.activate("Replace Tull…")
        self.answer("Post a Replacement", "Nash")
        self.assertEqual(career(game, "Nash")["standing"], "on-his-way")
        self.quit()
