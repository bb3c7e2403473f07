"""The enemy's fabrication, written on the map."""
from cli.duchy import duchy
from room import WindowCase


class Fabrication(WindowCase):
    def test_a_place_is_clicked_and_a_strength_typed(self):
        game = self.new("piquet", duchy("intelligence=imperfect") + "piquet.spies side=Blue bonus=-9\n"
                        "piquet.turn-card side=Blue card=intelligence-report\npiquet.end-turn")
        before, = game.show()["intelligence"]["coups"]
        window = self.open(game)
        window.click(window.wait_for_text("False report for Blue"))
        window.find("Feed It to Them")
        window.click_at(self.spot(-100, 200))
        window.wait_for_text("Sudau")
        window.fill("Stands", "40", "spin button")
        window.click("Feed It to Them")
        window.wait_for_text("False report for Blue: 40 stands, Sudau")
        after, = game.show()["intelligence"]["coups"]
        self.assertNotEqual(after["at"], before["at"])
        self.assertEqual((after["at"], after["stands"]), ([7000, 14000], 40))
        self.quit()
