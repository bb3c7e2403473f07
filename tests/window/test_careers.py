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

    def test_a_withdrawn_element_and_the_dice_of_a_long_rest(self):
        window = self.open(self.company("""
            asl.set-health character=Moss hit_points=1
            asl.withdraw unit=Able reserves=true
            asl.roll-weather
            asl.gather-intelligence side=Blue recon=not-tried
            asl.gather-intelligence side=Red
            asl.march"""))
        window.wait_for_text("Withdrawn")
        width = window.box(window.find("Map"))[2]
        window.click("End the Operation")
        window.wait_for_text("The operation has ended")
        self.assertEqual(window.box(window.find("Map"))[2], width)
        self.quit()
